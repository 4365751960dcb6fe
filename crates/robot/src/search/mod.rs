//! Choosing a placement. `docs/robot.md` explains the method.

mod beam;
mod budget;
pub(crate) mod context;
mod expectimax;
pub(crate) mod payoff;

use ferromino_engine::Rulebook;

use crate::{
    Aim, CancelToken, ClassicHands, Placement, Position, evaluator::Evaluator,
    movegen::MoveGenerator, node::Node,
};
use beam::{Beam, Line};
pub use budget::Budget;
use budget::BudgetMeter;
use context::{SearchContext, Step};
use expectimax::Expectimax;

/// With more known steps than this, the whole budget goes to them.
const FEW_STEPS: usize = 3;
/// A search for survival may judge this many boards for each unit of risk, so it is quick while safe.
const NODES_FOR_RISK: f32 = 2e6;

/// The best sequence of placements that a search found.
#[derive(Clone, Debug)]
pub struct Plan {
    /// Never empty. A piece of another shape than the one in play comes by hold.
    pub placements: Vec<Placement>,
    /// In the aim's own unit. Only values from one position, aim and budget can be compared.
    pub value: f32,
}

/// A searcher. It remembers nothing from one position to the next.
#[derive(Default)]
pub struct Robot {
    pub(crate) beam: Beam,
    expectimax: Expectimax,
    /// Of the last search: the worth of its best line after each piece.
    pub(crate) by_depth: Vec<f32>,
    pub(crate) cancel: CancelToken,
    /// Those of the person whom it advises and grades.
    pub(crate) classic_hands: ClassicHands,
}

impl Robot {
    /// From now on its hints and grades in Classic ask no more than these hands can do.
    pub fn set_classic_hands(&mut self, hands: ClassicHands) {
        self.classic_hands = hands;
    }

    /// Runs `work`, whose searches all end early once `cancel` is cancelled. What they found by
    /// then is worthless, so that gives `None`.
    pub fn unless_cancelled<T>(
        &mut self,
        cancel: &CancelToken,
        work: impl FnOnce(&mut Robot) -> T,
    ) -> Option<T> {
        let before = std::mem::replace(&mut self.cancel, cancel.clone());
        let result = work(self);
        self.cancel = before;
        if cancel.is_cancelled() { None } else { Some(result) }
    }

    /// The best plan that starts with one of `choices`, which must be among [`Position::choices`].
    /// `None` if there are none. Clears count as in [`Rulebook::version_1`].
    pub fn plan(
        &mut self,
        position: &Position,
        choices: &[Placement],
        aim: Aim,
        budget: Budget,
    ) -> Option<Plan> {
        self.plan_under(position, &Rulebook::version_1(position.rules.set), choices, aim, budget)
    }

    /// As [`Robot::plan`], by any row. The choices must be among [`Position::choices_under`] it.
    pub fn plan_under(
        &mut self,
        position: &Position,
        rulebook: &Rulebook,
        choices: &[Placement],
        aim: Aim,
        budget: Budget,
    ) -> Option<Plan> {
        if !budget.is_ample() {
            return self.plan_as_coach(position, rulebook, choices, aim, budget);
        }
        let generator = position.generator(rulebook.spins);
        let (context, root) =
            SearchContext::for_strongest_play(position, rulebook, aim, &generator);
        self.plan_on(&context, root, choices, budget)
    }

    /// By the evaluator that grades, whatever the budget: a review must agree with a hint, and an
    /// opponent must keep its style at every skill.
    pub(crate) fn plan_as_coach(
        &mut self,
        position: &Position,
        rulebook: &Rulebook,
        choices: &[Placement],
        aim: Aim,
        budget: Budget,
    ) -> Option<Plan> {
        let generator = position.generator(rulebook.spins);
        let (context, root) = SearchContext::of(position, rulebook, aim, &generator);
        self.plan_on(&context, root, choices, budget)
    }

    pub(crate) fn plan_on(
        &mut self,
        context: &SearchContext,
        root: Node,
        choices: &[Placement],
        budget: Budget,
    ) -> Option<Plan> {
        let generator = context.generator;
        let best = self.search(context, root, &steps(generator, choices), budget)?;
        let steps = self.beam.steps_of(best).into_iter();
        let placements = steps.map(|step| generator.placement(step.shape, step.spot)).collect();
        Some(Plan { placements, value: best.worth })
    }

    /// The choices with what each is worth at a glance, best first. Of two that come to the same, one is left out.
    pub(crate) fn glance(
        &mut self,
        position: &Position,
        rulebook: &Rulebook,
        choices: &[Placement],
        aim: Aim,
    ) -> Vec<(Placement, f32)> {
        let generator = position.generator(rulebook.spins);
        let (context, root) = SearchContext::of(position, rulebook, aim, &generator);
        self.beam.start(
            &context,
            root,
            &steps(&generator, choices),
            &mut BudgetMeter::start(Budget::Nodes(0), &self.cancel),
        );
        let judged =
            |line: &Line| (generator.placement(line.step.shape, line.step.spot), line.worth);
        self.beam.lines.iter().map(judged).collect()
    }

    pub(crate) fn search(
        &mut self,
        context: &SearchContext,
        root: Node,
        first: &[Step],
        budget: Budget,
    ) -> Option<Line> {
        let meter = &mut BudgetMeter::start(budget, &self.cancel);
        self.beam.start(context, root, first, meter);
        self.by_depth.clear();
        self.note_depth();
        let uses_expectimax = context.queue.len() <= FEW_STEPS;
        let depths = context.queue.len() + usize::from(uses_expectimax);
        for depth in 1..context.queue.len() {
            let used = meter.used();
            self.beam.deepen(context, used + (1.0 - used) / (depths - depth) as f32, meter);
            self.note_depth();
        }
        if uses_expectimax {
            self.look_past_queue(context, meter);
            self.note_depth();
        }
        self.beam.lines.first().copied()
    }

    fn note_depth(&mut self) {
        self.by_depth.extend(self.beam.lines.first().map(|line| line.worth));
    }

    /// Looks ever more unknown pieces past the end of ever fewer of the best lines.
    fn look_past_queue(&mut self, context: &SearchContext, meter: &mut BudgetMeter) {
        for (pieces, most_lines) in [(1, 64), (2, 3), (3, 2)] {
            let Some(&Line { worth: best, .. }) = self.beam.lines.first() else { return };
            let close = self
                .beam
                .lines
                .iter()
                .take_while(|line| context.evaluator.is_close(best, line.worth));
            let contenders = close.take(most_lines).count();
            // Each unknown piece makes the work about ten times as much.
            let is_worth_it = match context.evaluator {
                Evaluator::Risk(_) => -best * NODES_FOR_RISK > 10f32.powi(pieces as i32 + 1),
                _ => pieces == 1,
            };
            let most_used = if pieces == 1 { 1.0 } else { 0.1 };
            if contenders < 2 || !is_worth_it || meter.used() >= most_used {
                return;
            }
            let mut done = 0;
            while done < contenders && (done < 2 || meter.used() < 1.0) {
                let line = self.beam.lines[done];
                if !line.has_ended {
                    let (node, depth) = self.beam.end_of(context, &line);
                    let discount =
                        (0..depth).fold(1.0, |discount, _| discount * context.payoff.discount);
                    let value = self.expectimax.value(context, &node, pieces, meter);
                    self.beam.lines[done].worth = line.gained + discount * value;
                }
                done += 1;
            }
            self.beam.lines.truncate(done);
            self.beam.lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        }
    }
}

fn steps(generator: &MoveGenerator, choices: &[Placement]) -> Vec<Step> {
    let step =
        |&choice: &Placement| Step { shape: choice.piece.shape, spot: generator.spot(choice) };
    choices.iter().map(step).collect()
}
