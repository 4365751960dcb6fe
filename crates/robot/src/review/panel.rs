//! The sound ways to play a position, and what a move gives up by each.

use ferromino_engine::{RuleSet, Rulebook, SpinRule};

use crate::{
    Aim, Budget, Placement, Plan, Position, Robot, evaluator::Evaluator,
    search::context::SearchContext, specialty::Specialty,
};

/// For a search among all the choices, and for one after a single move, by the game's own aim.
/// The other approaches get half.
const NODES: [u64; 2] = [16_000, 12_000];
/// How many pieces ahead a good player works out, the one in play included.
pub(super) const FORESIGHT: usize = 3;
/// A lost game counts as this many rows, so that it does not drown the other depths.
const MOST_SHORTFALL: f32 = 12.0;

/// One sound way to play: what it is after, and the rules that it counts by.
#[derive(Clone, Copy)]
pub(super) struct Approach {
    aim: Aim,
    specialty: Option<Specialty>,
    rulebook: Rulebook,
    is_main: bool,
}

impl Approach {
    /// By the game's own aim and rules.
    pub(super) fn main(aim: Aim, rulebook: &Rulebook) -> Approach {
        Approach {
            aim,
            specialty: Specialty::of(aim, rulebook),
            rulebook: *rulebook,
            is_main: true,
        }
    }

    /// The others that a player may follow. Under league rules, T-spins alone come first.
    pub(super) fn others(self, position: &Position) -> Vec<Approach> {
        let plain = Rulebook::version_1(position.rules.set);
        let by = |aim| Approach { aim, specialty: None, rulebook: plain, is_main: false };
        let fours = Approach {
            specialty: Some(Specialty::Fours),
            rulebook: Specialty::Fours.rulebook(),
            ..by(Aim::Attack)
        };
        let is_usual =
            position.rules.set == RuleSet::Modern && position.rules.size.width.get() == 10;
        let mut others = match self.aim {
            Aim::Dig => return Vec::new(),
            Aim::Survive if is_usual => return vec![fours],
            Aim::Survive => return Vec::new(),
            Aim::Attack if is_usual && self.rulebook.spins != SpinRule::AllMini => vec![fours],
            Aim::Attack | Aim::Points if is_usual => vec![by(Aim::Attack), fours],
            _ => vec![by(Aim::Survive)],
        };
        if position.board.garbage_rows() > 0 {
            others.push(by(Aim::Dig));
        }
        for other in &mut others {
            other.rulebook.garbage_cap = self.rulebook.garbage_cap;
        }
        others
    }

    pub(super) fn is_league(self) -> bool {
        self.specialty == Some(Specialty::League)
    }
}

/// The best line after one of some first moves, valued in rows of attack or what is worth as much.
#[derive(Clone)]
pub(super) struct Outcome {
    pub(super) line: Vec<Placement>,
    /// The most that was found after one piece, after two, and so on.
    by_depth: Vec<f32>,
}

impl Outcome {
    /// How far it falls short of `best` once all the known pieces are placed.
    pub(super) fn shortfall(&self, best: &Outcome) -> f32 {
        self.shortfalls(best).last().unwrap_or_default()
    }

    /// What a person could have seen of that. It is a mean over the depths, since what shows at
    /// only one is mostly luck of the search, and it must show within their foresight too.
    pub(super) fn plain_shortfall(&self, best: &Outcome) -> f32 {
        let mean = |depths: usize| {
            let depths = depths.min(self.by_depth.len());
            self.shortfalls(best).take(depths).sum::<f32>() / depths as f32
        };
        mean(FORESIGHT).min(mean(usize::MAX))
    }

    fn shortfalls(&self, best: &Outcome) -> impl Iterator<Item = f32> {
        let pairs = best.by_depth.iter().zip(&self.by_depth);
        pairs.map(|(best, own)| (best - own).clamp(-MOST_SHORTFALL, MOST_SHORTFALL))
    }
}

impl Robot {
    /// `None` if there is no first move.
    pub(super) fn outcome(
        &mut self,
        position: &Position,
        approach: Approach,
        first: &[Placement],
    ) -> Option<Outcome> {
        let Approach { aim, specialty, rulebook, is_main } = approach;
        let generator = position.generator(rulebook.spins);
        let (context, root) =
            SearchContext::for_grading(position, &rulebook, aim, specialty, &generator);
        let nodes = NODES[usize::from(first.len() == 1)] / if is_main { 1 } else { 2 };
        let Plan { placements, .. } = self.plan_on(&context, root, first, Budget::Nodes(nodes))?;
        let by_depth = self.by_depth.iter().map(|value| value / row(&context)).collect();
        Some(Outcome { line: placements, by_depth })
    }
}

/// How much of an evaluator's value counts as a row of attack. A plain hole costs about two.
fn row(context: &SearchContext) -> f32 {
    match (context.evaluator, context.aim) {
        (Evaluator::Linear(linear), _) => linear.cost_of_a_hole() / 2.0,
        (_, Aim::Dig) => 1.5,
        (_, Aim::Quads) => 1.25,
        _ => 1.0,
    }
}
