//! One bit for each place on a board, in three sizes: a low stack is searched in one vector register.

use std::{
    array::from_fn,
    ops::{BitAnd, BitOr, Not},
};

use fearless_simd::{prelude::*, u16x16, u16x32, u32x8, u32x16, u64x4, u64x8};

use crate::stack::ROWS;

/// 16 rows of up to 16 columns.
pub(super) type Low<S> = u16x16<S>;
/// 32 rows of up to 16 columns.
pub(super) type Tall<S> = u16x32<S>;

/// Any board, on any CPU.
#[derive(Clone, Copy)]
pub(super) struct Whole(pub(super) [u32; ROWS]);

pub(super) trait Bitboard:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const ROWS: i8;

    /// Another value of this type, from as many of the rows as fit.
    fn with_rows(self, rows: &[u32; ROWS]) -> Self;
    /// Another value of this type, with every row the same.
    fn with_each_row(self, row: u32) -> Self;
    /// Bits that leave are lost.
    fn rightward(self, by: i8) -> Self;
    /// `by` is from -4 to 4, or a power of two. Rows that come in at the top are those of `above`,
    /// whose rows are all the same; those that come in at the floor are empty.
    fn lowered(self, by: i8, above: Self) -> Self;
    fn any(self) -> bool;
    /// The bits that are set in all four.
    fn count(boards: [Self; 4]) -> u32;
    /// Visits the column and row of each bit that is set.
    fn each(self, visit: impl FnMut(u8, u8));
}

macro_rules! vector_bitboard {
    ($vector:ident, $rows:literal, $half:ident, $words:ident) => {
        impl<S: Simd> Bitboard for $vector<S> {
            const ROWS: i8 = $rows;

            #[inline(always)]
            fn with_rows(self, rows: &[u32; ROWS]) -> Self {
                let low = $half::from_slice(self.simd, &rows[..$rows / 2]);
                low.narrow($half::from_slice(self.simd, &rows[$rows / 2..$rows]))
            }

            #[inline(always)]
            fn with_each_row(self, row: u32) -> Self {
                Self::splat(self.simd, row as u16)
            }

            #[inline(always)]
            fn rightward(self, by: i8) -> Self {
                if by >= 0 { self << by as u32 } else { self >> -by as u32 }
            }

            #[inline(always)]
            fn lowered(self, by: i8, above: Self) -> Self {
                let floor = self.with_each_row(0);
                match by {
                    -4 => floor.slide::<{ $rows - 4 }>(self),
                    -3 => floor.slide::<{ $rows - 3 }>(self),
                    -2 => floor.slide::<{ $rows - 2 }>(self),
                    -1 => floor.slide::<{ $rows - 1 }>(self),
                    0 => self,
                    1 => self.slide::<1>(above),
                    2 => self.slide::<2>(above),
                    3 => self.slide::<3>(above),
                    4 => self.slide::<4>(above),
                    8 => self.slide::<8>(above),
                    _ => self.slide::<16>(above),
                }
            }

            #[inline(always)]
            fn any(self) -> bool {
                self.simd_eq(0).any_false()
            }

            #[inline(always)]
            fn count([a, b, c, d]: [Self; 4]) -> u32 {
                let ones = |board: Self| board.bitcast::<$words<S>>().count_ones();
                let words = (ones(a) + ones(b)) + (ones(c) + ones(d));
                words.to_array().iter().sum::<u64>() as u32
            }

            #[inline(always)]
            fn each(self, mut visit: impl FnMut(u8, u8)) {
                for (index, mut word) in (0..).zip(self.bitcast::<$words<S>>().to_array()) {
                    while word != 0 {
                        let bit = word.trailing_zeros() as u8;
                        visit(bit % 16, 4 * index + bit / 16);
                        word &= word - 1;
                    }
                }
            }
        }
    };
}
vector_bitboard!(Low, 16, u32x8, u64x4);
vector_bitboard!(Tall, 32, u32x16, u64x8);

impl Bitboard for Whole {
    const ROWS: i8 = ROWS as i8;

    fn with_rows(self, rows: &[u32; ROWS]) -> Whole {
        Whole(*rows)
    }

    fn with_each_row(self, row: u32) -> Whole {
        Whole([row; ROWS])
    }

    #[inline(never)]
    fn rightward(self, by: i8) -> Whole {
        let (left, right) = (by.max(0), (-by).max(0));
        Whole(from_fn(|y| self.0[y] << left >> right))
    }

    #[inline(never)]
    fn lowered(self, by: i8, above: Whole) -> Whole {
        let rows = usize::from(by.unsigned_abs());
        let mut moved = if by >= 0 { above.0 } else { [0; ROWS] };
        if by >= 0 {
            moved[..ROWS - rows].copy_from_slice(&self.0[rows..]);
        } else {
            moved[rows..].copy_from_slice(&self.0[..ROWS - rows]);
        }
        Whole(moved)
    }

    #[inline(never)]
    fn any(self) -> bool {
        self.0 != [0; ROWS]
    }

    #[inline(never)]
    fn count(boards: [Whole; 4]) -> u32 {
        boards.iter().flat_map(|board| &board.0).map(|row| row.count_ones()).sum()
    }

    fn each(self, mut visit: impl FnMut(u8, u8)) {
        for (y, mut row) in (0..).zip(self.0) {
            while row != 0 {
                visit(row.trailing_zeros() as u8, y);
                row &= row - 1;
            }
        }
    }
}

impl BitAnd for Whole {
    type Output = Whole;

    #[inline(never)]
    fn bitand(self, other: Whole) -> Whole {
        Whole(from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl BitOr for Whole {
    type Output = Whole;

    #[inline(never)]
    fn bitor(self, other: Whole) -> Whole {
        Whole(from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl Not for Whole {
    type Output = Whole;

    #[inline(never)]
    fn not(self) -> Whole {
        Whole(from_fn(|y| !self.0[y]))
    }
}
