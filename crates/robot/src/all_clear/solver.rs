//! Whether a queue can fill the gaps, by a depth-first search of every reachable placement.
//!
//! With hold, the piece in play and the held one are alike: either is placed, and the other is the
//! spare for the next move. What is learnt of a board depends only on the spare and the end of the
//! queue, so queues that end alike are quickest one after the other.

use std::sync::Arc;

use ferromino_engine::Shape;

use super::{
    expander::Expander,
    gaps::pieces_for,
    graph::{GaveUp, Graph, NodeId, ROOT},
    tilings::PieceSets,
};
use crate::{CancelToken, Placement, Position};

/// With this many pieces to go, a look at what has worked before costs less than growing the graph.
const PROVEN_FIRST_FROM: usize = 4;

/// The pieces that are yet to be dealt at some depth.
#[derive(Clone, Copy)]
struct Tail {
    /// The first of them. `None` past the end of the queue.
    dealt: Option<Shape>,
    /// Changes whenever they do, and is never 0.
    version: u32,
    all: PieceSets,
    all_but_one: PieceSets,
}

/// What a board has come to with one version of its tail. There is a bit for each spare.
#[derive(Clone, Copy, Default)]
struct Memo {
    version: u32,
    solved: u8,
    /// By the proven placements alone, and by all.
    failed: [u8; 2],
    /// For each shape, the edge that last led to an all-clear, with any tail.
    latest: [u8; 7],
}

pub(super) struct Solver<'a> {
    graph: Arc<Graph>,
    expander: Expander<'a>,
    has_hold: bool,
    /// Whether the queue is a piece longer than the gaps take, so that one stays in hold.
    has_extra: bool,
    first_spare: Option<Shape>,
    /// As it is while hold is empty. The piece in play is tried first, so that a line holds less.
    is_spare_in_play: bool,
    /// By the pieces that are left to place.
    tails: Vec<Tail>,
    memos: Vec<Memo>,
    /// How many more boards it may visit, over all queues.
    steps: u64,
    cancel: &'a CancelToken,
}

impl<'a> Solver<'a> {
    /// For a graph whose root is some gaps of the position's board. Its previews are not looked at.
    pub(super) fn new(
        position: &'a Position,
        graph: Arc<Graph>,
        has_hold: bool,
        steps: u64,
        cancel: &'a CancelToken,
    ) -> Solver<'a> {
        let end = Tail {
            dealt: None,
            version: 1,
            all: PieceSets::EMPTY_SET,
            all_but_one: PieceSets::NONE,
        };
        Solver {
            expander: Expander::new(position),
            has_hold,
            has_extra: false,
            first_spare: None,
            is_spare_in_play: position.held.is_none(),
            tails: vec![end; pieces_for(graph.gaps(ROOT)) + 1],
            graph,
            memos: Vec::new(),
            steps,
            cancel,
        }
    }

    /// Sets the queue, which begins with the held piece if there is one. It has enough pieces, and
    /// as many as the queue before it.
    pub(super) fn deal(&mut self, queue: &[Shape]) {
        let (pieces, skipped) = (self.tails.len() - 1, usize::from(self.has_hold));
        self.first_spare = if self.has_hold { Some(queue[0]) } else { None };
        self.has_extra = self.has_hold && queue.len() > pieces;
        let mut has_changed = false;
        for left in 1..=pieces {
            let (later, dealt) =
                (self.tails[left - 1], queue.get(skipped + pieces - left).copied());
            has_changed |= dealt != self.tails[left].dealt;
            if let (true, Some(shape)) = (has_changed, dealt) {
                self.tails[left] = Tail {
                    dealt,
                    version: self.tails[left].version + 1,
                    all: later.all.each_with(shape),
                    all_but_one: later.all_but_one.each_with(shape).or(later.all),
                };
            }
        }
    }

    /// Whether the queue can fill the gaps.
    pub(super) fn solves(&mut self) -> Result<bool, GaveUp> {
        self.fills::<true>(ROOT, self.tails.len() - 1, self.first_spare)
    }

    /// The boards that a first piece of this shape can leave, without those that are plainly lost.
    pub(super) fn first_moves(&mut self, shape: Shape) -> Result<Vec<NodeId>, GaveUp> {
        let (first, count) = match self.graph.moves(ROOT, shape).edges() {
            Some(edges) => edges,
            None => self.expander.expand(&self.graph, ROOT, shape)?,
        };
        let mut boards = Vec::new();
        for edge in in_order(self.graph.moves(ROOT, shape).proven(), 0, count) {
            let to = self.graph.edge(first + edge).to;
            if !boards.contains(&to) {
                boards.push(to);
            }
        }
        Ok(boards)
    }

    pub(super) fn first_placement(&mut self, shape: Shape, to: NodeId) -> Placement {
        self.expander.placement(&self.graph, ROOT, shape, to)
    }

    /// Whether the queue can fill the gaps after one of the first moves of a shape that it offers.
    pub(super) fn solves_after(&mut self, shape: Shape, to: NodeId) -> Result<bool, GaveUp> {
        let left = self.tails.len() - 1;
        let dealt = self.tails[left].dealt;
        let kept = if dealt == Some(shape) { self.first_spare } else { dealt };
        self.fills::<true>(to, left - 1, kept)
    }

    /// A way for the queue to fill the gaps, if it has one.
    pub(super) fn line(&mut self) -> Result<Option<Vec<Placement>>, GaveUp> {
        if !self.solves()? {
            return Ok(None);
        }
        let (mut line, mut id, mut spare) = (Vec::new(), ROOT, self.first_spare);
        for left in (1..self.tails.len()).rev() {
            let (shape, to, kept) =
                self.step::<true>(id, left, spare)?.expect("the board was solved");
            line.push(self.expander.placement(&self.graph, id, shape, to));
            (id, spare) = (to, kept);
        }
        Ok(Some(line))
    }

    /// With `ANY_EDGE` false, only by placements that have solved other queues.
    #[inline(always)]
    fn fills<const ANY_EDGE: bool>(
        &mut self,
        id: NodeId,
        left: usize,
        spare: Option<Shape>,
    ) -> Result<bool, GaveUp> {
        if left == 0 {
            return Ok(true);
        }
        let (version, bit) = (self.tails[left].version, 1 << spare.map_or(7, |shape| shape as u8));
        if id as usize >= self.memos.len() {
            self.memos.resize(id as usize + 256, Memo::default());
        }
        let memo = &mut self.memos[id as usize];
        if memo.version != version {
            *memo = Memo { version, latest: memo.latest, ..Memo::default() };
        } else if (memo.solved | memo.failed[usize::from(ANY_EDGE)]) & bit != 0 {
            return Ok(memo.solved & bit != 0);
        }
        let tries_proven_first = ANY_EDGE && left >= PROVEN_FIRST_FROM;
        let is_solved = (tries_proven_first && self.step::<false>(id, left, spare)?.is_some())
            || self.step::<ANY_EDGE>(id, left, spare)?.is_some();
        let memo = &mut self.memos[id as usize];
        if is_solved {
            memo.solved |= bit;
        } else {
            memo.failed[0] |= bit;
            memo.failed[usize::from(ANY_EDGE)] |= bit;
        }
        Ok(is_solved)
    }

    /// A move that leads to the all-clear: its shape, the board after it, and the next spare.
    fn step<const ANY_EDGE: bool>(
        &mut self,
        id: NodeId,
        left: usize,
        spare: Option<Shape>,
    ) -> Result<Option<(Shape, NodeId, Option<Shape>)>, GaveUp> {
        if self.steps == 0 || self.cancel.is_cancelled() {
            return Err(GaveUp);
        }
        self.steps -= 1;
        let dealt = self.tails[left].dealt;
        let swapped = if spare == dealt { None } else { spare };
        let mut orders = [(dealt, spare), (swapped, dealt)];
        if self.is_spare_in_play {
            orders.reverse();
        }
        for (shape, kept) in orders {
            let Some(shape) = shape else { continue };
            let moves = self.graph.moves(id, shape);
            let proven = moves.proven();
            let (first, count) = match moves.edges() {
                Some((first, count)) => (first, if ANY_EDGE { count } else { 0 }),
                None if ANY_EDGE => self.expander.expand(&self.graph, id, shape)?,
                None => continue,
            };
            let latest = self.memos[id as usize].latest[shape as usize];
            let at_hand = self.at_hand(left - 1, kept);
            for index in in_order(proven, latest, count) {
                let edge = self.graph.edge(first + index);
                if edge.sets.may_meet(at_hand) && self.fills::<ANY_EDGE>(edge.to, left - 1, kept)? {
                    self.graph.moves(id, shape).prove(index);
                    self.memos[id as usize].latest[shape as usize] = index as u8;
                    return Ok(Some((shape, edge.to, kept)));
                }
            }
        }
        Ok(None)
    }

    /// The sets of pieces that could be the last `left` to be placed.
    #[inline(always)]
    fn at_hand(&self, left: usize, spare: Option<Shape>) -> PieceSets {
        let Tail { all, all_but_one, .. } = self.tails[left];
        match spare {
            Some(spare) if self.has_extra => all_but_one.each_with(spare).or(all),
            Some(spare) => all.each_with(spare),
            None => all,
        }
    }
}

/// The edges whose bits are set in `proven`, from `latest` on and round again. Then come the
/// others below `count`.
#[inline(always)]
fn in_order(proven: u64, latest: u8, count: usize) -> impl Iterator<Item = usize> {
    let (mut bits, mut others) = (proven.rotate_right(latest.into()), 0..count);
    std::iter::from_fn(move || {
        if bits == 0 {
            return others.find(|&edge| edge >= 64 || proven >> edge & 1 == 0);
        }
        let edge = (bits.trailing_zeros() as usize + usize::from(latest)) % 64;
        bits &= bits - 1;
        Some(edge)
    })
}

/// Whether hold can be used, now or from the next piece on.
pub(super) fn has_hold(position: &Position) -> bool {
    position.may_hold || position.held.is_some()
}
