//! The beam search over the known pieces. Each depth gets an equal share of the budget, and spends it
//! on the best boards of the depth before.

use super::{
    budget::BudgetMeter,
    context::{SearchContext, Step},
};
use crate::{node::Node, outline::Spot, vectors};

/// The slots of the table that finds boards reached twice.
const SLOTS: usize = 1 << 15;

/// A sequence of steps, by its last one.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    fingerprint: u64,
    /// The discounted rewards on the way.
    pub(super) gained: f32,
    /// `gained`, and the discounted value of the board at the end.
    pub(crate) worth: f32,
    /// A place in the parents.
    parent: u32,
    pub(super) step: Step,
    pub(super) has_ended: bool,
}

/// A node whose steps were tried.
struct Parent {
    node: Node,
    depth: usize,
    /// `None` for the root.
    line: Option<Line>,
}

/// Kept from one search to the next only so that its memory is.
#[derive(Default)]
pub(crate) struct Beam {
    parents: Vec<Parent>,
    /// The deepest lines, best first once a depth is done.
    pub(crate) lines: Vec<Line>,
    children: Vec<Line>,
    /// For each slot, the last child whose fingerprint fell in it. A stale entry matches no child.
    slots: Vec<u32>,
    spots: Vec<Spot>,
    steps: Vec<Step>,
}

impl Beam {
    /// Judges each first step.
    pub(super) fn start(
        &mut self,
        context: &SearchContext,
        root: Node,
        steps: &[Step],
        meter: &mut BudgetMeter,
    ) {
        self.slots.resize(SLOTS, 0);
        self.parents.clear();
        self.children.clear();
        self.steps.clear();
        self.steps.extend(steps);
        self.branch(context, Parent { node: root, depth: 0, line: None }, meter);
        self.keep_best();
    }

    /// Makes the lines one step longer, until `until` of the budget is gone.
    pub(super) fn deepen(&mut self, context: &SearchContext, until: f32, meter: &mut BudgetMeter) {
        let mut has_branched = false;
        for index in 0..self.lines.len() {
            let line = self.lines[index];
            if has_branched && meter.used() >= until {
                break;
            }
            if line.has_ended {
                self.children.push(line);
                continue;
            }
            let (node, depth) = self.end_of(context, &line);
            context.steps(&node, context.queue[depth], &mut self.spots, &mut self.steps);
            self.branch(context, Parent { node, depth, line: Some(line) }, meter);
            has_branched = !self.children.is_empty();
        }
        if !self.children.is_empty() {
            self.keep_best();
        }
    }

    /// The node that a line leads to, and its depth.
    pub(crate) fn end_of(&self, context: &SearchContext, line: &Line) -> (Node, usize) {
        let Parent { mut node, depth, .. } = self.parents[line.parent as usize];
        context.take(&mut node, context.queue[depth], line.step);
        (node, depth + 1)
    }

    /// A line's steps, first to last.
    pub(crate) fn steps_of(&self, line: Line) -> Vec<Step> {
        let back =
            std::iter::successors(Some(line), |line| self.parents[line.parent as usize].line);
        let mut steps: Vec<_> = back.map(|line| line.step).collect();
        steps.reverse();
        steps
    }

    fn branch(&mut self, context: &SearchContext, parent: Parent, meter: &mut BudgetMeter) {
        let (dealt, outlook) = (context.queue[parent.depth], context.outlook(parent.depth + 1));
        let discount =
            (0..parent.depth).fold(1.0, |discount, _| discount * context.payoff.discount);
        let gained_before = parent.line.map_or(0.0, |line| line.gained);
        vectors::with(
            context.generator.vectors,
            #[inline(always)]
            || {
                for &step in &self.steps {
                    let mut node = parent.node;
                    let result = context.take(&mut node, dealt, step);
                    let gained = gained_before + discount * result.reward;
                    let fingerprint =
                        node.fingerprint(context.longest_run()) ^ u64::from(result.end.is_some());
                    let (parent, has_ended) = (self.parents.len() as u32, result.end.is_some());
                    let line = |worth| Line { fingerprint, gained, worth, parent, step, has_ended };

                    let slot = &mut self.slots[fingerprint as usize % SLOTS];
                    match self.children.get_mut(*slot as usize) {
                        Some(twin) if twin.fingerprint == fingerprint => {
                            if gained > twin.gained {
                                *twin = line(twin.worth - twin.gained + gained);
                            }
                        }
                        _ => {
                            let value = result.end.unwrap_or_else(|| context.value(&node, outlook));
                            *slot = self.children.len() as u32;
                            self.children
                                .push(line(gained + discount * context.payoff.discount * value));
                            meter.nodes += 1;
                        }
                    }
                }
            },
        );
        self.parents.push(parent);
    }

    /// A parent has dozens of children, so the next depth never gets past a small part of them.
    fn keep_best(&mut self) {
        let best_first = |a: &Line, b: &Line| b.worth.total_cmp(&a.worth);
        let kept = (self.children.len() / 12).max(1024);
        if kept < self.children.len() {
            self.children.select_nth_unstable_by(kept, best_first);
            self.children.truncate(kept);
        }
        self.children.sort_unstable_by(best_first);
        std::mem::swap(&mut self.lines, &mut self.children);
        self.children.clear();
    }
}
