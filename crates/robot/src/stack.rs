//! A board as the search keeps it: bits only, and cheap to copy.

use ferromino_engine::Board;

use crate::outline::{Outline, Spot};

/// The tallest board has 60 rows.
pub(crate) const ROWS: usize = 64;

#[derive(Clone, Copy)]
pub(crate) struct Stack {
    /// Floor first; bit x is column x.
    pub(crate) rows: [u32; ROWS],
    /// Every row from this one up is empty.
    pub(crate) height: u8,
    pub(crate) width: u8,
}

impl Stack {
    pub(crate) fn empty(width: u8) -> Stack {
        Stack { rows: [0; ROWS], height: 0, width }
    }

    pub(crate) fn of(board: &Board) -> Stack {
        let mut stack = Stack::empty(board.size().width.get() as u8);
        stack.rows[..board.rows().len()].copy_from_slice(board.rows());
        stack.height = board.stack_height() as u8;
        stack
    }

    #[inline(always)]
    pub(crate) fn full_row(&self) -> u32 {
        u32::MAX >> (32 - self.width)
    }

    #[inline(always)]
    pub(crate) fn used_rows(&self) -> &[u32] {
        &self.rows[..self.height.into()]
    }

    /// Locks a piece and removes the rows that it completes. Bit y of the result is set for row y.
    #[inline(always)]
    pub(crate) fn place(&mut self, outline: &Outline, spot: Spot) -> u64 {
        let (y, full_row) = (usize::from(spot.y), self.full_row());
        let mut full = 0;
        for (above, (row, cells)) in self.rows[y..y + 4].iter_mut().zip(outline.rows).enumerate() {
            *row |= cells << spot.x;
            full |= u64::from(*row == full_row) << above;
        }
        self.height = self.height.max(spot.y + outline.height);
        if full != 0 {
            self.remove_full_rows(y);
        }
        full << y
    }

    fn remove_full_rows(&mut self, from: usize) {
        let (mut kept, full_row) = (from, self.full_row());
        for y in from..self.height.into() {
            let row = std::mem::take(&mut self.rows[y]);
            if row != full_row {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        self.height = kept as u8;
    }

    /// Differs between two stacks, but for a chance too small to matter.
    #[inline(always)]
    pub(crate) fn fingerprint(&self, seed: u64) -> u64 {
        let pairs = &self.rows.as_chunks::<2>().0[..usize::from(self.height).div_ceil(2)];
        pairs.iter().fold(seed.wrapping_mul(0xD6E8_FEB8_6659_FD93), |print, &[low, high]| {
            let pair = u64::from(low) | u64::from(high) << 32;
            (print ^ pair).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29)
        })
    }
}
