//! The empty cells of the rows that an all-clear must fill, in one number.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hasher},
};

use ferromino_engine::{Board, Bounded};

use crate::{outline::Outline, stack::Stack};

/// The rows that an all-clear may take.
pub type AllClearRows = Bounded<1, 8>;

/// One bit for each empty cell, column by column from the left, each from the floor up. No row is
/// full, so these also tell how many rows are left.
pub(super) type Gaps = u128;

pub(super) type GapHashing = BuildHasherDefault<GapHasher>;
pub(super) type GapMap<T> = HashMap<Gaps, T, GapHashing>;

/// How a board's cells map to bits.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    width: u8,
    /// The bits of a column, and so the most rows: 8, or 4 on a board too wide for that.
    pub(super) stride: u8,
    /// The lowest bit of every column.
    floor: Gaps,
}

impl Grid {
    pub(super) fn of(board: &Board) -> Grid {
        let width = board.size().width.get() as u8;
        let stride = if width <= 16 { 8 } else { 4 };
        Grid { width, stride, floor: (0..width).fold(0, |floor, x| floor | 1 << (x * stride)) }
    }

    /// Those of the lowest `rows`, which must fit in a column.
    pub(super) fn gaps(self, board: &Board, rows: u8) -> Gaps {
        let cells = (0..self.width).flat_map(|x| (0..rows).map(move |y| (x, y)));
        let empty = cells.filter(|&(x, y)| board.rows()[usize::from(y)] >> x & 1 == 0);
        empty.fold(0, |gaps, (x, y)| gaps | 1 << (x * self.stride + y))
    }

    /// Each height up to `most` that could be cleared, lowest first, with its gaps.
    pub(super) fn targets(self, board: &Board, most: u8) -> impl Iterator<Item = (u8, Gaps)> {
        let heights = (board.stack_height() as u8).max(1)..=most.min(self.stride);
        let targets = heights.map(move |rows| (rows, self.gaps(board, rows)));
        targets.filter(move |&(_, gaps)| self.come_in_fours(gaps))
    }

    /// A piece's cells with its corner at the bottom left. It must be no taller than a column.
    pub(super) fn cells(self, outline: &Outline) -> u32 {
        outline.cells.iter().fold(0, |cells, &(x, y)| cells | 1 << (x * self.stride as i8 + y))
    }

    /// Bit y is set if row y has a gap.
    #[inline(always)]
    pub(super) fn open_rows(self, gaps: Gaps) -> u8 {
        let mut folded = gaps as u64 | (gaps >> 64) as u64;
        for by in [32, 16, 8] {
            folded |= folded >> by;
        }
        if self.stride == 8 { folded as u8 } else { (folded as u8 | folded as u8 >> 4) & 0xF }
    }

    /// Removes the rows that have no gap.
    #[inline(always)]
    pub(super) fn cleared(self, mut gaps: Gaps) -> Gaps {
        let mut open = u32::from(self.open_rows(gaps));
        while open & (open + 1) != 0 {
            let lower = open & !(open + 1);
            let below = self.floor * Gaps::from(lower);
            gaps = gaps & below | (gaps & !below) >> 1;
            open = lower | (open & !lower) >> 1;
        }
        gaps
    }

    /// Makes `stack` the board with these gaps. It must be empty above a column's height.
    #[inline(always)]
    pub(super) fn draw(self, gaps: Gaps, stack: &mut Stack) {
        let (open, full_row) = (self.open_rows(gaps), stack.full_row());
        stack.height = open.trailing_ones() as u8;
        for (y, row) in stack.rows[..8].iter_mut().enumerate() {
            *row = if open >> y & 1 == 0 { 0 } else { full_row & !self.row(gaps >> y) };
        }
    }

    /// The lowest bit of each column, side by side.
    #[inline(always)]
    fn row(self, gaps: Gaps) -> u32 {
        let bits = gaps & self.floor;
        if self.stride == 4 {
            return (0..self.width).fold(0, |row, x| row | ((bits >> (4 * x)) as u32 & 1) << x);
        }
        // The product gathers the lowest bits of eight bytes in the highest byte.
        let gather = |half: u64| (half.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
        gather(bits as u64) | gather((bits >> 64) as u64) << 8
    }

    /// No piece can lie across two columns that have no row empty in both, whichever rows clear
    /// first. So on each side of them the gaps must come in fours.
    #[inline(always)]
    pub(super) fn come_in_fours(self, gaps: Gaps) -> bool {
        let top = if self.stride == 8 { self.floor << 7 } else { self.floor << 3 };
        let under_top = top - self.floor;
        let columns_with = |bits: Gaps| (((bits & under_top) + under_top) | bits) & top;
        let mut borders = columns_with(gaps) & !columns_with(gaps & self.leftward(gaps));
        while borders != 0 {
            if !(gaps & (borders ^ (borders - 1))).count_ones().is_multiple_of(4) {
                return false;
            }
            borders &= borders - 1;
        }
        true
    }

    /// Compact gaps with no overhang are the likeliest to be filled, so they are tried first.
    #[inline(always)]
    pub(super) fn roughness(self, gaps: Gaps) -> u32 {
        let under_top_row = self.floor * Gaps::from(self.open_rows(gaps) >> 1);
        let runs = (gaps & !self.leftward(gaps)).count_ones();
        let overhangs = (gaps & under_top_row & !(gaps >> 1)).count_ones();
        2 * runs + 3 * overhangs
    }

    #[inline(always)]
    fn leftward(self, gaps: Gaps) -> Gaps {
        if self.stride == 8 { gaps >> 8 } else { gaps >> 4 }
    }
}

/// How many pieces fill the gaps.
#[inline(always)]
pub(super) fn pieces_for(gaps: Gaps) -> usize {
    gaps.count_ones() as usize / 4
}

/// One folded multiplication, since hashing is much of the search's time.
#[derive(Default)]
pub(super) struct GapHasher(u64);

impl Hasher for GapHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u128(byte.into());
        }
    }

    #[inline(always)]
    fn write_u128(&mut self, gaps: u128) {
        let low = gaps as u64 ^ self.0 ^ 0x243F_6A88_85A3_08D3;
        let product = u128::from(low) * u128::from((gaps >> 64) as u64 ^ 0x9E37_79B9_7F4A_7C15);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
