//! Move generation: every resting place of a piece, by operations on the whole board at once.

/// Runs `$body` with the constant `$index` set to the shape's place in [`Shape::ALL`].
macro_rules! for_shape {
    ($shape:expr, $index:ident => $body:expr) => {
        for_shape!($shape, $index => $body, I O T S Z J L)
    };
    ($shape:expr, $index:ident => $body:expr, $($name:ident)*) => {
        match $shape {
            $(Shape::$name => { const $index: usize = Shape::$name as usize; $body })*
        }
    };
}

mod bitboard;
mod count;
mod flood;
mod stuck;

use fearless_simd::prelude::*;
use ferromino_engine::{Board, Facing, Kicks, Piece, Rotation, Shape, Spin, SpinRule};

use crate::{
    Movement, Placement,
    outline::{Outline, Outlines, Spot},
    placement::MoveRules,
    stack::{ROWS, Stack},
    vectors::{self, Vectors, WideVectors},
};
use bitboard::{Low, Tall, Whole};
use flood::{Start, Task, flood};

/// A piece that starts this far above the stack can get to every place just above it, in every facing.
const OPEN_SKY: u8 = 6;
/// Turning from further above the stack than this cannot touch it.
const SKY_ROWS: u8 = 2;
/// A piece that climbs this far has crossed the open sky, by steps of four rows at most, with room
/// to turn there. So nothing higher up, not even the ceiling, can change where it gets to.
const CLIMBING_ROWS: u8 = 2 * OPEN_SKY + 4;

/// Every resting place of a piece, in no set order. There is none if `start` does not fit.
pub fn placements(board: &Board, start: Piece, movement: Movement) -> Vec<Placement> {
    MoveGenerator::new(movement.into(), board.rows().len() as u8).placements(board, start)
}

/// As [`placements`], with the spins of any row in place of the movement's.
pub fn placements_under(
    spins: SpinRule,
    board: &Board,
    start: Piece,
    movement: Movement,
) -> Vec<Placement> {
    let movement = MoveRules { spins, ..movement.into() };
    MoveGenerator::new(movement, board.rows().len() as u8).placements(board, start)
}

pub(crate) struct MoveGenerator {
    pub(crate) vectors: Option<Vectors>,
    wide_vectors: Option<WideVectors>,
    movement: MoveRules,
    /// The board's rows, hidden ones included.
    rows: u8,
    outlines: &'static [Outlines; 7],
}

impl MoveGenerator {
    pub(crate) fn new(movement: MoveRules, rows: u8) -> MoveGenerator {
        let outlines = match movement.rotation {
            Rotation::Kicked(Kicks::Srs) => const { &Outlines::all(Rotation::Kicked(Kicks::Srs)) },
            Rotation::Kicked(Kicks::SrsPlus) => {
                const { &Outlines::all(Rotation::Kicked(Kicks::SrsPlus)) }
            }
            Rotation::Unkicked => const { &Outlines::all(Rotation::Unkicked) },
            Rotation::Classic => const { &Outlines::all(Rotation::Classic) },
        };
        MoveGenerator {
            vectors: vectors::detect(),
            wide_vectors: vectors::detect_wide(),
            movement,
            rows,
            outlines,
        }
    }

    /// Every resting place of `start`; none if it does not fit.
    pub(crate) fn placements(&self, board: &Board, start: Piece) -> Vec<Placement> {
        let mut spots = Vec::new();
        if board.fits(start) {
            self.find(&Stack::of(board), start, Some(&mut spots));
        }
        spots.into_iter().map(|spot| self.placement(start.shape, spot)).collect()
    }

    #[inline(always)]
    pub(crate) fn outline(&self, shape: Shape, spot: Spot) -> &Outline {
        &self.outlines[shape as usize].facings[usize::from(spot.facing) % 4]
    }

    pub(crate) fn placement(&self, shape: Shape, spot: Spot) -> Placement {
        let (facing, (x, y)) =
            (Facing::ALL[usize::from(spot.facing)], self.outline(shape, spot).origin);
        let piece = Piece { shape, facing, x: spot.x as i8 + x, y: spot.y as i8 + y };
        Placement { piece, spin: spot.spin }
    }

    /// For a piece between the walls and above the floor.
    #[inline(always)]
    pub(crate) fn spot(&self, Placement { piece, spin }: Placement) -> Spot {
        let (x, y) = self.outlines[piece.shape as usize].facings[piece.facing as usize].origin;
        Spot { facing: piece.facing as u8, x: (piece.x - x) as u8, y: (piece.y - y) as u8, spin }
    }

    /// Counts the resting places that `start` can get to, and adds them to `list`.
    #[inline(always)]
    pub(crate) fn find(
        &self,
        stack: &Stack,
        start: Piece,
        mut list: Option<&mut Vec<Spot>>,
    ) -> u32 {
        let spot = self.spot(Placement { piece: start, spin: Spin::None });
        let from = if self.is_in_sky(spot, stack.height) { Start::Sky } else { Start::At(spot) };
        let count = self.run(stack, start.shape, from, list.as_deref_mut());
        if let (SpinRule::AllMini, Some(list)) = (self.movement.spins, list) {
            let first = list.len() - count as usize;
            let outlines = &self.outlines[start.shape as usize];
            stuck::mark(&mut list[first..], spot, outlines, stack, self.rows);
        }
        count
    }

    /// SRS+ differs only for the I.
    #[inline(always)]
    fn has_srs_kicks(&self, shape: Shape) -> bool {
        match self.movement.rotation {
            Rotation::Kicked(kicks) => kicks == Kicks::Srs || shape != Shape::I,
            Rotation::Unkicked | Rotation::Classic => false,
        }
    }

    #[inline(always)]
    fn is_in_sky(&self, start: Spot, stack_height: u8) -> bool {
        start.y >= stack_height + OPEN_SKY
            && start.y + OPEN_SKY < self.rows
            && self.movement.rotation != Rotation::Classic
    }

    /// Lists the places that a shape gets to by being turned and shifted above the stack, and dropped.
    pub(crate) fn drops(&self, stack: &Stack, shape: Shape, list: &mut Vec<Spot>) {
        self.run(stack, shape, Start::Drop, Some(list));
    }

    #[inline(always)]
    fn run(&self, stack: &Stack, shape: Shape, start: Start, list: Option<&mut Vec<Spot>>) -> u32 {
        let (rows, full_row, movement) = (&stack.rows, stack.full_row(), self.movement);
        let task = &mut Task { rows, full_row, start, movement, list };
        let rows_needed = match start {
            // Between close walls, kicks can climb to the ceiling.
            Start::At(spot) if stack.width < 6 || self.rows < 32 => {
                let needed = spot.y.max(stack.height) + CLIMBING_ROWS;
                if needed <= self.rows { needed } else { u8::MAX }
            }
            Start::At(spot) => spot.y.max(stack.height) + OPEN_SKY + SKY_ROWS,
            Start::Drop | Start::Sky => stack.height + SKY_ROWS,
        };
        let outlines = &self.outlines[shape as usize];
        let vectors = if stack.width <= 16 { self.vectors } else { None };
        match (vectors, rows_needed) {
            (Some(vectors), ..=16) => match (self.has_srs_kicks(shape), self.wide_vectors) {
                (true, Some(wide)) => low_srs(wide, shape, task),
                (true, None) => low_srs(vectors, shape, task),
                (false, _) => low(vectors, outlines, task),
            },
            (Some(vectors), ..=32) => tall(vectors, outlines, task),
            _ => self.whole(outlines, task),
        }
    }

    #[inline(never)]
    fn whole(&self, outlines: &Outlines, task: &mut Task) -> u32 {
        let mut rows = *task.rows;
        let Task { full_row, start, movement, .. } = *task;
        if let Start::At(_) = start {
            rows[self.rows.into()..].fill(full_row);
        }
        let list = task.list.take();
        flood(
            Whole([0; ROWS]),
            outlines,
            &mut Task { rows: &rows, full_row, start, movement, list },
        )
    }
}

/// The usual rotation gets a copy of the search for each shape, with its kicks as constants.
#[inline(always)]
fn low_srs<S: Simd>(vectors: S, shape: Shape, task: &mut Task) -> u32 {
    for_shape!(shape, SHAPE => low_srs_of::<S, SHAPE>(vectors, task))
}

#[inline(never)]
fn low_srs_of<S: Simd, const SHAPE: usize>(vectors: S, task: &mut Task) -> u32 {
    vectors.vectorize(
        #[inline(always)]
        || {
            let outlines = const { &Outlines::of(Shape::ALL[SHAPE], Rotation::Kicked(Kicks::Srs)) };
            flood(Low::splat(vectors, 0), outlines, task)
        },
    )
}

#[inline(never)]
fn low(vectors: Vectors, outlines: &Outlines, task: &mut Task) -> u32 {
    vectors.vectorize(
        #[inline(always)]
        || flood(Low::splat(vectors, 0), outlines, task),
    )
}

#[inline(never)]
fn tall(vectors: Vectors, outlines: &Outlines, task: &mut Task) -> u32 {
    vectors.vectorize(
        #[inline(always)]
        || flood(Tall::splat(vectors, 0), outlines, task),
    )
}
