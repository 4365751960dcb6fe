//! Sets of cells on the lowest rows of a board ten wide, where openers are built.

use ferromino_engine::{Facing, Piece, Shape};

use crate::stack::Stack;

pub(super) const WIDTH: usize = 10;
pub(super) const ROWS: usize = 12;
const FULL_ROW: u32 = (1 << WIDTH) - 1;

/// Bit `10 y + x` is column x of row y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Cells(u128);

impl Cells {
    /// Floor first. `None` if they reach too high.
    pub(super) fn of_rows(rows: impl IntoIterator<Item = u32>) -> Option<Cells> {
        let mut cells = 0;
        for (y, row) in rows.into_iter().enumerate().filter(|&(_, row)| row != 0) {
            if y >= ROWS {
                return None;
            }
            cells |= u128::from(row) << (WIDTH * y);
        }
        Some(Cells(cells))
    }

    /// `None` if any of it lies outside.
    pub(super) fn of_piece(piece: Piece) -> Option<Cells> {
        piece.cells().into_iter().try_fold(Cells(0), |cells, (x, y)| {
            let (x, y) = (usize::try_from(x).ok()?, usize::try_from(y).ok()?);
            if x < WIDTH && y < ROWS { Some(Cells(cells.0 | 1 << (WIDTH * y + x))) } else { None }
        })
    }

    /// Each way in which a shape lies within these cells and covers the first of them.
    pub(super) fn first_covers(self, shape: Shape) -> Vec<Cells> {
        let first = self.0.trailing_zeros() as usize;
        let (x, y) = ((first % WIDTH) as i8, (first / WIDTH) as i8);
        let mut covers = Vec::new();
        for facing in Facing::ALL {
            let piece = Piece { shape, facing, x, y };
            let (left, low) = piece.cells().into_iter().fold((x, i8::MAX), |lowest, cell| {
                if (cell.1, cell.0) < (lowest.1, lowest.0) { cell } else { lowest }
            });
            if let Some(cover) = Cells::of_piece(piece.shifted((x - left, y - low)))
                && self.contains(cover)
                && !covers.contains(&cover)
            {
                covers.push(cover);
            }
        }
        covers
    }

    /// As (column, row), from the floor up.
    pub(super) fn places(self) -> impl Iterator<Item = (i8, i8)> {
        let set = (0..WIDTH * ROWS).filter(move |bit| self.0 >> bit & 1 == 1);
        set.map(|bit| ((bit % WIDTH) as i8, (bit / WIDTH) as i8))
    }

    pub(super) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) fn contains(self, other: Cells) -> bool {
        self.0 & other.0 == other.0
    }

    pub(super) fn meets(self, other: Cells) -> bool {
        self.0 & other.0 != 0
    }

    pub(super) fn with(self, other: Cells) -> Cells {
        Cells(self.0 | other.0)
    }

    pub(super) fn without(self, other: Cells) -> Cells {
        Cells(self.0 & !other.0)
    }

    /// Bit y is set if row y is full.
    pub(super) fn full_rows(self) -> u32 {
        (0..).zip(self.rows()).map(|(y, row)| u32::from(row == FULL_ROW) << y).sum()
    }

    /// Once the rows whose bits are set have cleared.
    pub(super) fn after_clearing(self, cleared: u32) -> Cells {
        let kept = (0..).zip(self.rows()).filter(|(y, _)| cleared >> y & 1 == 0);
        Cells::of_rows(kept.map(|(_, row)| row)).unwrap_or_default()
    }

    pub(super) fn stack(self) -> Stack {
        let mut stack = Stack::empty(WIDTH as u8);
        for (y, row) in self.rows().enumerate().filter(|&(_, row)| row != 0) {
            (stack.rows[y], stack.height) = (row, y as u8 + 1);
        }
        stack
    }

    fn rows(self) -> impl Iterator<Item = u32> {
        (0..ROWS).map(move |y| (self.0 >> (WIDTH * y)) as u32 & FULL_ROW)
    }
}
