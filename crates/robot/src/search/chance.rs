//! The search past the known pieces: the average, over the shapes that may come, of the best step.

use ferromino_engine::Shape;

use super::{
    budget::Meter,
    node::{Node, Step, Terms},
};
use crate::tuned::Spot;

/// How many of a shape's best steps are looked at more deeply.
const STEPS_FOLLOWED: usize = 2;

#[derive(Default)]
pub(crate) struct Chance {
    spots: Vec<Spot>,
    steps: Vec<Step>,
}

impl Chance {
    /// The value of a node at the end of the queue, looking `pieces` ahead.
    pub(super) fn value(
        &mut self,
        terms: &Terms,
        node: &Node,
        pieces: u32,
        meter: &mut Meter,
    ) -> f32 {
        let total: f32 =
            terms.possible.iter().map(|&shape| self.best(terms, node, shape, pieces, meter)).sum();
        total / terms.possible.len() as f32
    }

    fn best(
        &mut self,
        terms: &Terms,
        node: &Node,
        dealt: Shape,
        pieces: u32,
        meter: &mut Meter,
    ) -> f32 {
        let (outlook, discount) = (terms.outlook(usize::MAX), terms.aim.discount());
        terms.steps(node, dealt, &mut self.spots, &mut self.steps);
        meter.nodes += self.steps.len() as u64;
        let mut best = [(discount * terms.judge.lost(), None); STEPS_FOLLOWED];
        for &step in &self.steps {
            let mut after = *node;
            let taken = terms.take(&mut after, dealt, step);
            let value = taken.end.unwrap_or_else(|| terms.value(&after, outlook));
            let worth = taken.reward + discount * value;
            if let Some(rank) = best.iter().position(|&(other, _)| worth > other) {
                best[rank..].rotate_right(1);
                best[rank] = (worth, taken.end.is_none().then_some(step));
            }
        }
        let deeper = |(worth, step): (f32, Option<Step>)| {
            let Some(step) = step.filter(|_| pieces > 1) else { return worth };
            let mut after = *node;
            terms.take(&mut after, dealt, step).reward
                + discount * self.value(terms, &after, pieces - 1, meter)
        };
        let first = best[0].0;
        best.into_iter()
            .filter(|&(worth, _)| terms.judge.is_close(first, worth))
            .map(deeper)
            .fold(f32::MIN, f32::max)
    }
}
