//! Expectimax past the known pieces: the average, over the shapes that may come, of the best step.

use ferromino_engine::Shape;

use super::{
    budget::BudgetMeter,
    context::{SearchContext, Step},
};
use crate::{node::Node, outline::Spot};

/// How many of a shape's best steps are looked at more deeply.
const STEPS_FOLLOWED: usize = 2;

#[derive(Default)]
pub(crate) struct Expectimax {
    spots: Vec<Spot>,
    steps: Vec<Step>,
}

impl Expectimax {
    /// The value of a node at the end of the queue, looking `pieces` ahead.
    pub(super) fn value(
        &mut self,
        context: &SearchContext,
        node: &Node,
        pieces: u32,
        meter: &mut BudgetMeter,
    ) -> f32 {
        let total: f32 = context
            .possible
            .iter()
            .map(|&shape| self.best(context, node, shape, pieces, meter))
            .sum();
        total / context.possible.len() as f32
    }

    fn best(
        &mut self,
        context: &SearchContext,
        node: &Node,
        dealt: Shape,
        pieces: u32,
        meter: &mut BudgetMeter,
    ) -> f32 {
        let (outlook, discount) = (context.outlook(usize::MAX), context.payoff.discount);
        context.steps(node, dealt, &mut self.spots, &mut self.steps);
        meter.nodes += self.steps.len() as u64;
        let mut best = [(discount * context.payoff.lost, None); STEPS_FOLLOWED];
        for &step in &self.steps {
            let mut after = *node;
            let result = context.take(&mut after, dealt, step);
            let value = result.end.unwrap_or_else(|| context.value(&after, outlook));
            let worth = result.reward + discount * value;
            if let Some(rank) = best.iter().position(|&(other, _)| worth > other) {
                best[rank..].rotate_right(1);
                best[rank] = (worth, if result.end.is_none() { Some(step) } else { None });
            }
        }
        let deeper = |(worth, step): (f32, Option<Step>)| {
            let Some(step) = step else { return worth };
            if pieces <= 1 {
                return worth;
            }
            let mut after = *node;
            context.take(&mut after, dealt, step).reward
                + discount * self.value(context, &after, pieces - 1, meter)
        };
        let first = best[0].0;
        best.into_iter()
            .filter(|&(worth, _)| context.evaluator.is_close(first, worth))
            .map(deeper)
            .fold(f32::MIN, f32::max)
    }
}
