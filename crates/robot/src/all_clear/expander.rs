//! Working out a board's placements, for the graph. Each thread has an expander of its own.

use ferromino_engine::{Piece, Shape, SpinRule};

use super::{
    gaps::{Gaps, Grid, pieces_for},
    graph::{ENTRY_BYTES, GaveUp, Graph, NodeId, ROOT},
    tilings::{PieceSets, Tilings},
};
use crate::{Placement, Position, movegen::MoveGenerator, outline::Spot, stack::Stack, vectors};

pub(super) struct Expander<'a> {
    position: &'a Position,
    grid: Grid,
    generator: MoveGenerator,
    tilings: Tilings,
    stack: Stack,
    spots: Vec<Spot>,
    /// The boards that the spots leave, each after its roughness.
    boards: Vec<(u32, Gaps, PieceSets)>,
}

impl Expander<'_> {
    pub(super) fn new(position: &Position) -> Expander<'_> {
        let grid = Grid::of(&position.board);
        Expander {
            position,
            grid,
            generator: position.generator(SpinRule::None),
            tilings: Tilings::new(grid),
            stack: Stack::empty(position.rules.size.width.get() as u8),
            spots: Vec::new(),
            boards: Vec::new(),
        }
    }

    /// Adds the placements of a shape that leave a board which might be filled. Returns the index
    /// of their first edge, and how many there are.
    #[inline(never)]
    pub(super) fn expand(
        &mut self,
        graph: &Graph,
        id: NodeId,
        shape: Shape,
    ) -> Result<(usize, usize), GaveUp> {
        let (gaps, tiled) = (graph.gaps(id), self.tilings.len());
        vectors::with(
            self.generator.vectors,
            #[inline(always)]
            || {
                self.find_spots(gaps, id, shape);
                self.find_boards(gaps, shape);
            },
        );
        let boards = self.boards.iter().map(|&(_, gaps, sets)| (gaps, sets));
        graph.connect(graph.moves(id, shape), boards, (self.tilings.len() - tiled) * ENTRY_BYTES)
    }

    /// The placement that an edge stands for.
    pub(super) fn placement(
        &mut self,
        graph: &Graph,
        from: NodeId,
        shape: Shape,
        to: NodeId,
    ) -> Placement {
        let (before, after) = (graph.gaps(from), graph.gaps(to));
        self.find_spots(before, from, shape);
        let spot = self.spots.iter().find(|&&spot| self.after(before, shape, spot) == after);
        self.generator.placement(shape, *spot.expect("the edge came from one of these"))
    }

    /// The resting places that stay within the rows.
    #[inline(always)]
    fn find_spots(&mut self, gaps: Gaps, id: NodeId, shape: Shape) {
        self.spots.clear();
        let Some(start) = self.start(id, shape) else { return };
        self.grid.draw(gaps, &mut self.stack);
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
    fn find_boards(&mut self, gaps: Gaps, shape: Shape) {
        let pieces_left = pieces_for(gaps) - 1;
        self.boards.clear();
        for index in 0..self.spots.len() {
            let after = self.after(gaps, shape, self.spots[index]);
            let sets = self.tilings.of(after, pieces_left);
            if sets != PieceSets::NONE {
                self.boards.push((self.grid.roughness(after), after, sets));
            }
        }
        self.boards.sort_by_key(|&(roughness, ..)| roughness);
    }

    #[inline(always)]
    fn after(&self, gaps: Gaps, shape: Shape, spot: Spot) -> Gaps {
        let cells = Gaps::from(self.grid.cells(self.generator.outline(shape, spot)));
        self.grid.cleared(gaps ^ cells << (spot.x * self.grid.stride + spot.y))
    }
}
