//! Counting every way to place a queue of pieces: a test of the tuned search, and its benchmark.

use ferromino_engine::{Board, Kicks, Rotation, Shape, Size};

use crate::{
    Movement,
    tuned::{
        CEILING_ROWS,
        bits::{Bits, Large, Words},
        grid::{Grid, Masks},
        outline::Outlines,
        search::{Found, SKY_ROWS, Start, is_in_sky, search},
    },
};

const WIDTH: u32 = 10;
const ROWS: u32 = 40;
/// Where a piece's own centre starts, facing north.
const START: (u32, u32) = (4, 19);
/// Holds the whole board and its ceiling.
type Whole = Large<7>;

/// Entry `i` of the result is the number of ways to place the first `i + 1` pieces, with lines
/// cleared between them. `progress` hears what share of the work is done.
///
/// # Panics
/// If the board is not 10 × 20.
pub fn perft(
    board: &Board,
    queue: &[Shape],
    movement: Movement,
    progress: &mut dyn FnMut(f64),
) -> Vec<u64> {
    assert_eq!(board.size(), Size::default());
    let mut counter = Counter {
        masks: (Masks::new(WIDTH), Masks::new(WIDTH), Masks::new(WIDTH), Masks::new(WIDTH)),
        outlines: queue.iter().map(|&shape| Outlines::of(shape, movement.rotation)).collect(),
        movement,
        counts: vec![0; queue.len()],
        progress,
        first_moves_done: 0,
    };
    if !queue.is_empty() {
        let stack = Grid { width: WIDTH, masks: &counter.masks.3 }.pack(board.rows());
        counter.visit(stack, 0);
    }
    counter.counts
}

struct Counter<'a> {
    masks: (Masks<u64>, Masks<u128>, Masks<Words<3>>, Masks<Whole>),
    /// One for each piece of the queue.
    outlines: Vec<Outlines>,
    movement: Movement,
    counts: Vec<u64>,
    progress: &'a mut dyn FnMut(f64),
    first_moves_done: u32,
}

/// A size of integer that the counter has masks for.
trait Tier: Bits {
    fn grid<'a>(counter: &'a Counter) -> Grid<'a, Self>;
}

macro_rules! tier {
    ($bits:ty, $field:tt) => {
        impl Tier for $bits {
            #[inline(always)]
            fn grid<'a>(counter: &'a Counter) -> Grid<'a, Self> {
                Grid { width: WIDTH, masks: &counter.masks.$field }
            }
        }
    };
}
tier!(u64, 0);
tier!(u128, 1);
tier!(Words<3>, 2);
tier!(Whole, 3);

impl Counter<'_> {
    /// Goes on in the smallest integer that has room for the search and the piece.
    #[inline(always)]
    fn visit<B: Bits>(&mut self, stack: B, depth: usize) {
        let height = stack.length().div_ceil(WIDTH);
        let is_last = depth + 1 == self.counts.len();
        match height + if is_last { SKY_ROWS } else { 4 } {
            _ if !is_in_sky(START.1, height, self.movement) => {
                self.place_from_start(stack.resized(), depth)
            }
            ..=6 => self.place_from_sky::<u64>(stack.resized(), depth),
            7..=12 => self.place_from_sky::<u128>(stack.resized(), depth),
            _ => self.place_from_sky::<Words<3>>(stack.resized(), depth),
        }
    }

    /// On a low stack, the usual rotation gets a copy of the search for each shape, with its kicks as constants.
    fn place_from_sky<B: Tier>(&mut self, stack: B, depth: usize) {
        let outlines = &self.outlines[depth];
        let found = match (self.movement.rotation, outlines.shape) {
            _ if B::BITS > 128 => self.search_any(stack, outlines, Start::Sky),
            (Rotation::Kicked(Kicks::Srs), Shape::I) => self.search_srs::<B, 0>(stack),
            (Rotation::Kicked(_), Shape::O) => self.search_srs::<B, 1>(stack),
            (Rotation::Kicked(_), Shape::T) => self.search_srs::<B, 2>(stack),
            (Rotation::Kicked(_), Shape::S) => self.search_srs::<B, 3>(stack),
            (Rotation::Kicked(_), Shape::Z) => self.search_srs::<B, 4>(stack),
            (Rotation::Kicked(_), Shape::J) => self.search_srs::<B, 5>(stack),
            (Rotation::Kicked(_), Shape::L) => self.search_srs::<B, 6>(stack),
            _ => self.search_any(stack, outlines, Start::Sky),
        };
        self.place(stack, &found, depth);
    }

    #[inline(never)]
    fn place_from_start(&mut self, stack: Whole, depth: usize) {
        let outlines = &self.outlines[depth];
        let (x, y) = outlines.facings[0].origin;
        let start =
            Start::At { facing: 0, place: (START.1 - y as u32) * WIDTH + START.0 - x as u32 };
        let ceiling = Whole::of((1 << (WIDTH * CEILING_ROWS)) - 1).up(WIDTH * ROWS);
        let found = self.search_any(stack | ceiling, outlines, start);
        self.place(stack, &found, depth);
    }

    #[inline(never)]
    fn search_srs<B: Tier, const SHAPE: usize>(&self, stack: B) -> Found<B> {
        let outlines = const { &Outlines::of(Shape::ALL[SHAPE], Rotation::Kicked(Kicks::Srs)) };
        search(B::grid(self), stack, outlines, Start::Sky, self.movement)
    }

    #[inline(never)]
    fn search_any<B: Tier>(&self, stack: B, outlines: &Outlines, start: Start) -> Found<B> {
        search(B::grid(self), stack, outlines, start, self.movement)
    }

    #[inline(always)]
    fn place<B: Tier>(&mut self, stack: B, found: &Found<B>, depth: usize) {
        let count =
            |&[a, b, c, d]: &[B; 4]| u64::from(a.count() + b.count() + c.count() + d.count());
        self.counts[depth] += count(&found.plain);
        if let Some([minis, fulls]) = &found.spins {
            self.counts[depth] += count(minis) + count(fulls);
        }
        if depth + 1 == self.counts.len() {
            return;
        }
        let kinds = [&found.plain].into_iter().chain(found.spins.iter().flatten());
        for (facing, places) in kinds.flat_map(|by_facing| by_facing.iter().enumerate()) {
            let cells = self.outlines[depth].facings[facing].cells;
            let piece = B::of(cells.iter().map(|&(x, y)| 1 << (y as u32 * WIDTH + x as u32)).sum());
            places.each(|place| {
                self.visit(B::grid(self).cleared(stack | piece.up(place)), depth + 1);
                if depth == 0 {
                    self.first_moves_done += 1;
                    (self.progress)(f64::from(self.first_moves_done) / self.counts[0] as f64);
                }
            });
        }
    }
}
