//! A whole board in one integer: bit `y * width + x` is the cell (x, y).

use super::bits::Bits;

/// The masks for one width and size of integer.
pub(crate) struct Masks<B> {
    /// Entry `n` has the first `n` columns set.
    first_columns: [B; 33],
}

impl<B: Bits> Masks<B> {
    pub(crate) fn new(width: u32) -> Masks<B> {
        let column =
            (0..B::BITS.div_ceil(width)).fold(B::ZERO, |column, y| column | B::of(1).up(y * width));
        let mut first_columns = [B::ZERO; 33];
        for x in 0..width as usize {
            first_columns[x + 1] = first_columns[x] | column.up(x as u32);
        }
        Masks { first_columns }
    }
}

/// The width is passed beside the masks so that, where it is a constant, every shift is one too.
#[derive(Clone, Copy)]
pub(crate) struct Grid<'a, B> {
    pub(crate) width: u32,
    pub(crate) masks: &'a Masks<B>,
}

impl<B: Bits> Grid<'_, B> {
    /// The rows from the floor up, as far as they fit.
    pub(crate) fn pack(self, rows: &[u32]) -> B {
        (0..).zip(rows).fold(B::ZERO, |bits, (y, &row)| bits | B::of(row.into()).up(y * self.width))
    }

    /// The columns from `first` to `last`, as far as they are on the board.
    #[inline(always)]
    pub(crate) fn columns(self, first: i8, last: i8) -> B {
        let first_columns =
            |count: i8| self.masks.first_columns[count.clamp(0, self.width as i8) as usize];
        if first > 0 {
            first_columns(last + 1) & !first_columns(first)
        } else {
            first_columns(last + 1)
        }
    }

    /// Moves every bit. One that crosses a wall comes back at the other, so callers mask those out.
    #[inline(always)]
    pub(crate) fn moved(self, bits: B, (x, y): (i8, i8)) -> B {
        let by = i32::from(y) * self.width as i32 + i32::from(x);
        if by >= 0 { bits.up(by as u32) } else { bits.down(-by as u32) }
    }

    /// The places from which a step `by` ends on no bit of `blocked`, above the floor, and with
    /// `width` columns left before the right wall. Above its last bit, a board is empty.
    #[inline(always)]
    pub(crate) fn clear_after(self, blocked: B, (x, y): (i8, i8), width: i8) -> B {
        let clear =
            if y < 0 { self.moved(!blocked, (-x, -y)) } else { !self.moved(blocked, (-x, -y)) };
        clear & self.columns(-x, self.width as i8 - width - x)
    }

    /// The bits, and all that is under them.
    #[inline(always)]
    pub(crate) fn shadow(self, mut bits: B) -> B {
        for doubling in 0..7 {
            if self.width << doubling < B::BITS {
                bits = bits | bits.down(self.width << doubling);
            }
        }
        bits
    }

    /// The stack with its full rows removed.
    #[inline(always)]
    pub(crate) fn cleared(self, mut stack: B) -> B {
        let (mut runs, mut length) = (stack, 1);
        while length < self.width {
            let more = length.min(self.width - length);
            (runs, length) = (runs & runs.down(more), length + more);
        }
        let mut removed = 0;
        (runs & self.columns(0, 0)).each(|start| {
            let above = (!B::ZERO).up(start - removed);
            stack = stack & !above | stack.down(self.width) & above;
            removed += self.width;
        });
        stack
    }
}
