//! Counting a piece's places on many boards that differ by one piece. Each board is made in a
//! vector register and searched there, which saves writing it out and reading it back.

use fearless_simd::prelude::*;
use ferromino_engine::{Kicks, Piece, Rotation, Shape, Spin};

use super::{
    MoveGenerator, SKY_ROWS,
    bitboard::{Bitboard, Low},
    flood::{Start, Task, flood_on},
};
use crate::{
    Placement,
    outline::{Outlines, Spot},
    stack::Stack,
};

const SRS: Rotation = Rotation::Kicked(Kicks::Srs);
const LOW_ROWS: usize = 16;

/// For each shape and facing, its rows with [`LOW_ROWS`] empty ones under them. A window on that
/// is a board with the piece in any row.
const PADDED: [[[u16; 2 * LOW_ROWS]; 4]; 7] = {
    let (outlines, mut padded) = (Outlines::all(SRS), [[[0; 2 * LOW_ROWS]; 4]; 7]);
    let mut index = 0;
    while index < 7 * 4 * 4 {
        let (shape, facing, row) = (index / 16, index / 4 % 4, index % 4);
        padded[shape][facing][LOW_ROWS + row] = outlines[shape].facings[facing].rows[row] as u16;
        index += 1;
    }
    padded
};

struct Siblings<'a> {
    generator: &'a MoveGenerator,
    stack: &'a Stack,
    shape: Shape,
    spots: &'a [Spot],
    next: Piece,
}

impl MoveGenerator {
    /// The sum, over the `spots` of `shape`, of the resting places that `next` has once it is locked there.
    pub(crate) fn count_after_each(
        &self,
        stack: &Stack,
        shape: Shape,
        spots: &[Spot],
        next: Piece,
    ) -> u64 {
        let siblings = Siblings { generator: self, stack, shape, spots, next };
        let fits = stack.width <= 16 && self.has_srs_kicks(next.shape);
        match (self.wide_vectors, self.vectors) {
            (Some(wide), _) if fits => siblings.count(wide),
            (_, Some(vectors)) if fits => siblings.count(vectors),
            _ => spots.iter().map(|&spot| siblings.count_plainly(spot)).sum(),
        }
    }
}

impl Siblings<'_> {
    fn count<S: Simd>(&self, vectors: S) -> u64 {
        for_shape!(self.next.shape, SHAPE => self.count_for::<S, SHAPE>(vectors))
    }

    #[inline(never)]
    fn count_for<S: Simd, const SHAPE: usize>(&self, vectors: S) -> u64 {
        let &Siblings { generator, stack, shape, spots, next } = self;
        let start = generator.spot(Placement { piece: next, spin: Spin::None });
        vectors.vectorize(
            #[inline(always)]
            || {
                let outlines = const { &Outlines::of(Shape::ALL[SHAPE], SRS) };
                let (rows, full_row, movement) =
                    (&stack.rows, stack.full_row(), generator.movement);
                let task = &mut Task { rows, full_row, start: Start::Sky, movement, list: None };
                let none = Low::splat(vectors, 0);
                let (before, mut count) = (none.with_rows(rows), 0);
                for &spot in spots {
                    let height = stack.height.max(spot.y + generator.outline(shape, spot).height);
                    let is_low = usize::from(height + SKY_ROWS) <= LOW_ROWS;
                    if is_low && generator.is_in_sky(start, height) {
                        let padded = &PADDED[shape as usize][usize::from(spot.facing) % 4];
                        let window = &padded[LOW_ROWS - usize::from(spot.y)..][..LOW_ROWS];
                        let after = before | Low::from_slice(vectors, window) << u32::from(spot.x);
                        if after.simd_eq(full_row as u16).all_false() {
                            count += u64::from(flood_on(none, after, outlines, task));
                            continue;
                        }
                    }
                    count += self.count_plainly(spot);
                }
                count
            },
        )
    }

    /// For any board, also one on which lines clear.
    #[inline(never)]
    fn count_plainly(&self, spot: Spot) -> u64 {
        let mut after = *self.stack;
        after.place(self.generator.outline(self.shape, spot), spot);
        self.generator.find(&after, self.next, None).into()
    }
}
