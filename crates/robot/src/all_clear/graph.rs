//! The boards on the way to an all-clear, and the placements that lead from one to another.
//! Each is worked out when it is first asked for, and kept for all queues.

use std::ops::Range;

use ferromino_engine::{Piece, Shape, SpinRule};

use super::{
    gaps::{GapMap, Gaps, Grid, pieces_for},
    tilings::{PieceSets, Tilings},
};
use crate::{Placement, Position, movegen::MoveGenerator, outline::Spot, stack::Stack, vectors};

/// A board's place in the graph.
pub(super) type NodeId = u32;

/// The board as it was given. Only there may the piece in play have moved, or hold be used up.
pub(super) const ROOT: NodeId = 0;

const UNKNOWN: u32 = u32::MAX;

struct Node {
    gaps: Gaps,
    by_shape: [Run; 7],
}

/// The edges of one board and shape.
#[derive(Clone, Copy)]
struct Run {
    first: u32,
    count: u16,
    /// So many of the first have led to an all-clear for some queue.
    proven: u16,
}

/// A placement, by the board that it leaves.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) to: NodeId,
    /// What could fill that board.
    pub(super) sets: PieceSets,
}

pub(super) struct Graph<'a> {
    position: &'a Position,
    grid: Grid,
    generator: MoveGenerator,
    tilings: Tilings,
    nodes: Vec<Node>,
    ids: GapMap<NodeId>,
    edges: Vec<Edge>,
    stack: Stack,
    spots: Vec<Spot>,
    found: Vec<(u32, Edge)>,
}

impl Graph<'_> {
    /// For filling `gaps` of the position's board.
    pub(super) fn new(position: &Position, gaps: Gaps) -> Graph<'_> {
        let grid = Grid::of(&position.board);
        Graph {
            position,
            grid,
            generator: position.generator(SpinRule::None),
            tilings: Tilings::new(grid),
            nodes: vec![Node::new(gaps)],
            ids: GapMap::default(),
            edges: Vec::new(),
            stack: Stack::empty(position.rules.size.width.get() as u8),
            spots: Vec::new(),
            found: Vec::new(),
        }
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// About how much memory it takes, which is also a measure of the work done.
    pub(super) fn bytes(&self) -> usize {
        152 * self.nodes.len() + 32 * self.edges.len() + 56 * self.tilings.len()
    }

    #[inline(always)]
    pub(super) fn edge(&self, index: usize) -> Edge {
        self.edges[index]
    }

    /// The indices of a shape's placements, the most promising first.
    #[inline(always)]
    pub(super) fn edges(&mut self, id: NodeId, shape: Shape) -> Range<usize> {
        if self.nodes[id as usize].by_shape[shape as usize].first == UNKNOWN {
            self.expand(id, shape);
        }
        let Run { first, count, .. } = self.nodes[id as usize].by_shape[shape as usize];
        first as usize..first as usize + usize::from(count)
    }

    /// Only those that have been promoted.
    #[inline(always)]
    pub(super) fn proven_edges(&self, id: NodeId, shape: Shape) -> Range<usize> {
        let Run { first, proven, .. } = self.nodes[id as usize].by_shape[shape as usize];
        first as usize..first as usize + usize::from(proven)
    }

    /// Puts first an edge that has led to an all-clear, as it may well do so for the next queue.
    #[inline(always)]
    pub(super) fn promote(&mut self, id: NodeId, shape: Shape, index: usize) {
        let run = &mut self.nodes[id as usize].by_shape[shape as usize];
        run.proven += u16::from(index >= run.first as usize + usize::from(run.proven));
        self.edges[run.first as usize..=index].rotate_right(1);
    }

    /// The placement that an edge stands for.
    pub(super) fn placement(&mut self, from: NodeId, shape: Shape, to: NodeId) -> Placement {
        self.find_spots(from, shape);
        let [before, after] = [from, to].map(|id| self.nodes[id as usize].gaps);
        let spot = self.spots.iter().find(|&&spot| self.after(before, shape, spot) == after);
        self.generator.placement(shape, *spot.expect("the edge came from one of these"))
    }

    #[inline(never)]
    fn expand(&mut self, id: NodeId, shape: Shape) {
        vectors::with(
            self.generator.vectors,
            #[inline(always)]
            || {
                self.find_spots(id, shape);
                self.add_edges(id, shape);
            },
        );
    }

    /// Lists in `spots` the resting places that stay within the rows.
    #[inline(always)]
    fn find_spots(&mut self, id: NodeId, shape: Shape) {
        self.spots.clear();
        let Some(start) = self.start(id, shape) else { return };
        self.grid.draw(self.nodes[id as usize].gaps, &mut self.stack);
        self.generator.find(&self.stack, start, Some(&mut self.spots));
        let (generator, rows) = (&self.generator, self.stack.height);
        self.spots.retain(|&spot| spot.y + generator.outline(shape, spot).height <= rows);
    }

    fn start(&self, id: NodeId, shape: Shape) -> Option<Piece> {
        let Position { piece, may_hold, rules, .. } = self.position;
        match id {
            ROOT if shape == piece.shape => Some(*piece),
            ROOT if !may_hold => None,
            _ => Some(rules.spawn(shape)),
        }
    }

    #[inline(always)]
    fn add_edges(&mut self, id: NodeId, shape: Shape) {
        let gaps = self.nodes[id as usize].gaps;
        let pieces_left = pieces_for(gaps) - 1;
        self.found.clear();
        for index in 0..self.spots.len() {
            let after = self.after(gaps, shape, self.spots[index]);
            let sets = self.tilings.of(after, pieces_left);
            if sets != PieceSets::NONE {
                let to = *self.ids.entry(after).or_insert_with(|| {
                    self.nodes.push(Node::new(after));
                    self.nodes.len() as NodeId - 1
                });
                self.found.push((self.grid.roughness(after), Edge { to, sets }));
            }
        }
        self.found.sort_by_key(|&(roughness, _)| roughness);
        self.nodes[id as usize].by_shape[shape as usize] =
            Run { first: self.edges.len() as u32, count: self.found.len() as u16, proven: 0 };
        self.edges.extend(self.found.iter().map(|&(_, edge)| edge));
    }

    #[inline(always)]
    fn after(&self, gaps: Gaps, shape: Shape, spot: Spot) -> Gaps {
        let cells = Gaps::from(self.grid.cells(self.generator.outline(shape, spot)));
        self.grid.cleared(gaps ^ cells << (spot.x * self.grid.stride + spot.y))
    }
}

impl Node {
    fn new(gaps: Gaps) -> Node {
        Node { gaps, by_shape: [Run { first: UNKNOWN, count: 0, proven: 0 }; 7] }
    }
}
