//! Choosing a placement. `docs/robot.md` explains the method.

mod beam;
mod budget;
mod chance;
pub(crate) mod node;

use crate::{Aim, Placement, Position, judge::Judge, placements, stack::Stack, tuned::Finder};
use beam::{Beam, Line};
pub use budget::Budget;
use budget::Meter;
use chance::Chance;
use node::{Node, Step, Terms};

/// With more known steps than this, the whole budget goes to them.
const FEW_STEPS: usize = 3;
/// A search for survival may judge this many boards for each unit of risk, so it is quick while safe.
const NODES_FOR_RISK: f32 = 2e6;

/// The best sequence of placements that a search found.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Never empty. A piece of another shape than the one in play comes by hold.
    pub placements: Vec<Placement>,
    /// In the aim's own unit. Only values from one position and aim can be compared.
    pub value: f32,
}

/// A searcher. It remembers nothing from one position to the next.
#[derive(Default)]
pub struct Robot {
    pub(crate) beam: Beam,
    chance: Chance,
}

impl Position {
    /// Every placement of the piece in play and of the one that hold would bring, at leisure.
    pub fn choices(&self) -> Vec<Placement> {
        let pieces = [self.piece].into_iter().chain(self.other_piece());
        pieces.flat_map(|piece| placements(&self.board, piece, self.movement())).collect()
    }

    /// Those of the piece in play that need no more than a straight drop from above the stack.
    pub fn drops(&self) -> Vec<Placement> {
        let (finder, shape, mut spots) = (self.finder(), self.piece.shape, Vec::new());
        finder.drops(&Stack::of(&self.board), shape, &mut spots);
        spots.into_iter().map(|spot| finder.placement(shape, spot)).collect()
    }

    pub(crate) fn finder(&self) -> Finder {
        Finder::new(self.movement(), self.board.rows().len() as u8)
    }
}

impl Robot {
    /// The best plan that starts with one of `choices`, which must be among [`Position::choices`].
    /// `None` if there are none.
    pub fn plan(
        &mut self,
        position: &Position,
        choices: &[Placement],
        aim: Aim,
        budget: Budget,
    ) -> Option<Plan> {
        let finder = position.finder();
        let (terms, root) = Terms::of(position, aim, &finder);
        self.plan_on(&terms, root, choices, budget)
    }

    pub(crate) fn plan_on(
        &mut self,
        terms: &Terms,
        root: Node,
        choices: &[Placement],
        budget: Budget,
    ) -> Option<Plan> {
        let finder = terms.finder;
        let best = self.search(terms, root, &steps(finder, choices), budget)?;
        let steps = self.beam.steps_of(best).into_iter();
        let placements = steps.map(|step| finder.placement(step.shape, step.spot)).collect();
        Some(Plan { placements, value: best.worth })
    }

    /// The choices with what each is worth at a glance, best first. Of two that come to the same, one is left out.
    pub(crate) fn glance(
        &mut self,
        position: &Position,
        choices: &[Placement],
        aim: Aim,
    ) -> Vec<(Placement, f32)> {
        let finder = position.finder();
        let (terms, root) = Terms::of(position, aim, &finder);
        self.beam.start(
            &terms,
            root,
            &steps(&finder, choices),
            &mut Meter::start(Budget::Nodes(0)),
        );
        let judged = |line: &Line| (finder.placement(line.step.shape, line.step.spot), line.worth);
        self.beam.lines.iter().map(judged).collect()
    }

    pub(crate) fn search(
        &mut self,
        terms: &Terms,
        root: Node,
        first: &[Step],
        budget: Budget,
    ) -> Option<Line> {
        let meter = &mut Meter::start(budget);
        self.beam.start(terms, root, first, meter);
        let takes_chances = terms.queue.len() <= FEW_STEPS;
        let depths = terms.queue.len() + usize::from(takes_chances);
        for depth in 1..terms.queue.len() {
            let used = meter.used();
            self.beam.deepen(terms, used + (1.0 - used) / (depths - depth) as f32, meter);
        }
        if takes_chances {
            self.take_chances(terms, meter);
        }
        self.beam.lines.first().copied()
    }

    /// Looks ever more unknown pieces past the end of ever fewer of the best lines.
    fn take_chances(&mut self, terms: &Terms, meter: &mut Meter) {
        for (pieces, most_lines) in [(1, 64), (2, 3), (3, 2)] {
            let Some(&Line { worth: best, .. }) = self.beam.lines.first() else { return };
            let close =
                self.beam.lines.iter().take_while(|line| terms.judge.is_close(best, line.worth));
            let contenders = close.take(most_lines).count();
            // Each unknown piece makes the work about ten times as much.
            let is_worth_it = match terms.judge {
                Judge::Risk(_) => -best * NODES_FOR_RISK > 10f32.powi(pieces as i32 + 1),
                _ => pieces == 1,
            };
            if contenders < 2 || !is_worth_it || meter.used() >= if pieces == 1 { 1.0 } else { 0.1 }
            {
                return;
            }
            let mut done = 0;
            while done < contenders && (done < 2 || meter.used() < 1.0) {
                let line = self.beam.lines[done];
                if !line.has_ended {
                    let (node, depth) = self.beam.end_of(terms, &line);
                    let discount =
                        (0..depth).fold(1.0, |discount, _| discount * terms.aim.discount());
                    let value = self.chance.value(terms, &node, pieces, meter);
                    self.beam.lines[done].worth = line.gained + discount * value;
                }
                done += 1;
            }
            self.beam.lines.truncate(done);
            self.beam.lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        }
    }
}

fn steps(finder: &Finder, choices: &[Placement]) -> Vec<Step> {
    let step = |&choice: &Placement| Step { shape: choice.piece.shape, spot: finder.spot(choice) };
    choices.iter().map(step).collect()
}
