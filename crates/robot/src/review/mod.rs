//! Grading a placement against the robot's best. `docs/coach.md` explains the scale.

mod continuation;
mod grade;
mod reason;
mod surface;

use ferromino_engine::{Game, Key, Rulebook};

use crate::{
    Aim, Budget, InputPlanner, Placement, Position, Robot, Visibility, evaluator::Evaluator,
    search::context::SearchContext,
};
use continuation::Continuation;
pub(crate) use grade::accuracy_of_loss;
pub use grade::{COACH_VERSION, Grade, GradedMove, Strictness};
use grade::{INACCURACY, MOST_LOSS};
pub use reason::Reason;
use reason::explain;
use surface::Surface;

/// For the search among all placements. The played one and the best then get half as much each.
const NODES: u64 = 30_000;
/// Values this close come from lines that end alike.
const TIE: f32 = 0.05;
/// The robot's values assume its own skill at mending holes. For a person one costs this many
/// times as much, and is an inaccuracy at least unless it roofs a T-spin.
const NEEDLESS_HOLE: f32 = 3.0;

impl Robot {
    /// Judges what was `played` with the next piece of `game`, by what the player could see. The
    /// same game always gets the same answer.
    pub fn grade(
        &mut self,
        mut game: Game,
        visibility: Visibility,
        played: Placement,
    ) -> GradedMove {
        let dealt = game.piece().unwrap_or(played.piece).shape;
        // Without a preview, a first hold is a leap in the dark, so only what came of it is judged.
        if visibility.previews == 0 && game.held().is_none() && dealt != played.piece.shape {
            game.input(game.now(), Key::Hold, false);
            game.input(game.now(), Key::Hold, true);
        }
        let planner = InputPlanner::of_person(game);
        let compared = visibility.position(&planner).and_then(|position| {
            let choices = planner.choices_until(&position, &self.cancel);
            self.compare(&position, planner.rulebook(), choices, visibility.aim, played)
        });
        let (loss, best, reason) = compared.unwrap_or((0.0, vec![played], None));
        GradedMove::new(played, dealt, loss, best, reason)
    }

    /// The loss, the best line and the reason. `None` if there is nothing to compare.
    fn compare(
        &mut self,
        position: &Position,
        rulebook: &Rulebook,
        choices: Vec<Placement>,
        aim: Aim,
        played: Placement,
    ) -> Option<(f32, Vec<Placement>, Option<Reason>)> {
        if !position.board.fits(played.piece) {
            return None;
        }
        let generator = position.generator(rulebook.spins);
        let (context, root) = SearchContext::for_grading(position, rulebook, aim, &generator);
        let mut plan = |choices: &[Placement], nodes| {
            self.plan_on(&context, root, choices, Budget::Nodes(nodes))
        };
        let widest = plan(&choices, NODES)?;
        if widest.placements[0].outcome() == played.outcome() {
            return Some((0.0, widest.placements, None));
        }
        // A search of one move finds more after it than one that is shared, so both get their own.
        let (own, closer) =
            (plan(&[played], NODES / 2)?, plan(&widest.placements[..1], NODES / 2)?);
        let best = if closer.value > widest.value { closer } else { widest };

        let (after_played, after_best) = (
            Continuation::of(position, rulebook, &own.placements),
            Continuation::of(position, rulebook, &best.placements),
        );
        let before = Surface::of(&position.board);
        let is_needless = after_played.surface.count_new_holes(&before)
            > after_best.surface.count_new_holes(&before);
        let shortfall = (best.value - own.value) / unit(&context);
        let loss = if after_played.finish == Some(1) {
            0.0
        } else if after_played.tops_out && !after_best.tops_out {
            MOST_LOSS
        } else if let Some(least) = after_best.finish
            && matches!(aim, Aim::Survive | Aim::Dig)
        {
            // In sight of a race's end, all that counts is the pieces that it still takes.
            let pieces = after_played.finish.unwrap_or(own.placements.len() + 1);
            INACCURACY * pieces.saturating_sub(least) as f32
        } else if shortfall < -TIE || !is_needless {
            shortfall
        } else if after_played.spin_lines() >= 2 {
            NEEDLESS_HOLE * shortfall
        } else {
            (NEEDLESS_HOLE * shortfall).max(INACCURACY)
        };
        let loss = (100.0 * loss.clamp(0.0, MOST_LOSS)).round() / 100.0;
        Some(match Grade::of_loss(loss) {
            Grade::Best => (loss, own.placements, None),
            Grade::Good => (loss, best.placements, None),
            _ => {
                let reason = explain(position, rulebook, context.aim, &after_played, &after_best);
                (loss, best.placements, Some(reason))
            }
        })
    }
}

/// How much of an evaluator's value makes a mistake.
fn unit(context: &SearchContext) -> f32 {
    match (context.evaluator, context.aim) {
        (Evaluator::Linear(linear), _) => linear.cost_of_a_hole(),
        (_, Aim::Dig) => 3.0,
        (_, Aim::Quads) => 2.5,
        _ => 2.0,
    }
}
