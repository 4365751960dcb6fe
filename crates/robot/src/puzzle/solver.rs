//! The proof: a depth-first search through every move that the bounds leave.

use std::collections::HashMap;

use ferromino_engine::Shape;

use super::{
    bounds::Bounds,
    goal::PuzzleGoalKind,
    problem::{Problem, State},
};
use crate::{outline::Spot, search::context::Step, vectors};

/// Finding a shape's resting places takes about as long as making this many moves.
const NODES_FOR_MOVE_GENERATION: u64 = 6;

/// The search stopped before it knew the answer.
pub(super) struct OutOfNodes;

pub(super) struct Solver<'a> {
    pub(super) problem: &'a Problem,
    bounds: Bounds<'a>,
    /// Whether a state has a way, by its fingerprint.
    known: HashMap<u64, bool>,
    /// The resting places of the states that are being searched, the deepest last.
    spots: Vec<Spot>,
    /// The work so far, in moves made.
    pub(super) nodes: u64,
    most_nodes: u64,
}

impl Solver<'_> {
    pub(super) fn new(problem: &Problem, most_nodes: u64) -> Solver<'_> {
        let (bounds, known) = (Bounds::of(problem), HashMap::new());
        Solver { problem, bounds, known, spots: Vec::new(), nodes: 0, most_nodes }
    }

    /// Counts work against the budget.
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), OutOfNodes> {
        self.nodes += nodes;
        if self.nodes > self.most_nodes { Err(OutOfNodes) } else { Ok(()) }
    }

    /// As [`Bounds::may_meet`].
    pub(super) fn may_meet(&mut self, state: &State) -> bool {
        self.bounds.may_meet(state)
    }

    /// Whether the goal is met, or can be with the pieces that are left.
    #[inline(always)]
    pub(super) fn has_way(&mut self, state: &State) -> Result<bool, OutOfNodes> {
        self.nodes += 1;
        Ok(self.problem.is_met(state) || (self.bounds.may_meet(state) && self.search(state)?))
    }

    fn search(&mut self, state: &State) -> Result<bool, OutOfNodes> {
        let fingerprint = state.fingerprint();
        if let Some(&has_way) = self.known.get(&fingerprint) {
            return Ok(has_way);
        }
        let mut has_way = false;
        for shape in self.problem.shapes(state) {
            has_way = has_way || self.has_way_by(state, shape)?;
        }
        self.known.insert(fingerprint, has_way);
        Ok(has_way)
    }

    /// Some moves that meet the goal from `state`.
    pub(super) fn way(&mut self, state: &State) -> Result<Option<Vec<Step>>, OutOfNodes> {
        if self.problem.is_met(state) {
            return Ok(Some(Vec::new()));
        }
        for step in self.problem.steps(state) {
            let next = self.problem.after(state, step);
            if self.has_way(&next)? {
                return Ok(self.way(&next)?.map(|rest| [vec![step], rest].concat()));
            }
        }
        Ok(None)
    }

    fn has_way_by(&mut self, state: &State, shape: Shape) -> Result<bool, OutOfNodes> {
        let (problem, goal) = (self.problem, self.problem.goal);
        let pieces = problem.pieces_left(state);
        let must_clear = match goal.kind {
            PuzzleGoalKind::TSpin => {
                let kept = if shape == pieces[0] { state.hold } else { pieces[0] };
                let has_later_t =
                    pieces.len() > 1 && (kept == Shape::T || pieces[1..].contains(&Shape::T));
                if shape != Shape::T && !has_later_t {
                    return Ok(false);
                }
                !has_later_t
            }
            PuzzleGoalKind::Combo => pieces.len() as u32 <= goal.amount,
            _ => pieces.len() == 1,
        };

        let first = self.spots.len();
        problem.find(state, shape, &mut self.spots);
        self.spend(NODES_FOR_MOVE_GENERATION)?;
        let has_way = vectors::with(
            problem.generator.vectors,
            #[inline(always)]
            || {
                for index in first..self.spots.len() {
                    let step = Step { shape, spot: self.spots[index] };
                    if (!must_clear || problem.clears(state, step))
                        && self.has_way(&problem.after(state, step))?
                    {
                        return Ok(true);
                    }
                }
                Ok(false)
            },
        );
        self.spots.truncate(first);
        has_way
    }
}
