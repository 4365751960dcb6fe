//! Jstris's board. It differs from ours at the top: nothing above the visible rows blocks a piece,
//! and only one row there keeps its cells.
//!
//! A [`Board`] cannot have a full row, so solid rows count as floor. Row 0 is the first above them.

use ferromino_engine::{Board, Piece, Size};

use crate::import::error::SkipReason;

pub(super) const COLUMNS: usize = 10;
/// Bit x is column x.
pub(super) const FULL_ROW: u16 = (1 << COLUMNS) - 1;
const VISIBLE_ROWS: usize = 20;
const EMPTY: char = '.';
const GARBAGE: char = 'G';

type Row = [char; COLUMNS];

/// The rows that a lock removed.
pub(super) struct Cleared {
    pub(super) lines: u8,
    pub(super) of_garbage: u32,
}

pub(super) struct Matrix {
    /// Floor first: the visible rows, and the one above them. None is full.
    rows: Vec<Row>,
}

impl Matrix {
    pub(super) fn new() -> Matrix {
        Matrix { rows: vec![[EMPTY; COLUMNS]; VISIBLE_ROWS + 1] }
    }

    /// The first row that is not visible.
    pub(super) fn top(&self) -> i8 {
        self.rows.len() as i8 - 1
    }

    /// Whether the cell is a wall, the floor or a locked one.
    pub(super) fn is_filled(&self, x: i8, y: i8) -> bool {
        is_outside(x, y) || self.rows.get(y as usize).is_some_and(|row| row[x as usize] != EMPTY)
    }

    pub(super) fn fits(&self, piece: Piece) -> bool {
        let blocks = |(x, y)| if y < self.top() { self.is_filled(x, y) } else { is_outside(x, y) };
        !piece.cells().into_iter().any(blocks)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.rows.iter().all(|row| *row == [EMPTY; COLUMNS])
    }

    /// Whether a cell lies above the visible rows.
    pub(super) fn overflows(&self) -> bool {
        self.rows.last() != Some(&[EMPTY; COLUMNS])
    }

    /// `piece` fits.
    pub(super) fn lock(&mut self, piece: Piece) -> Result<Cleared, SkipReason> {
        for (x, y) in piece.cells() {
            if let Some(row) = self.rows.get_mut(y as usize) {
                row[x as usize] = piece.shape.letter();
            }
        }
        let is_full = |row: &Row| !row.contains(&EMPTY);
        // Whether Jstris clears such a row, and when, is not known.
        if self.rows.last().is_some_and(is_full) {
            return Err(SkipReason::UnsupportedRules("a full row above the board".into()));
        }
        let height = self.rows.len();
        let mut cleared = Cleared { lines: 0, of_garbage: 0 };
        for row in self.rows.extract_if(.., |row| is_full(row)) {
            cleared.lines += 1;
            cleared.of_garbage += u32::from(row.contains(&GARBAGE));
        }
        self.rows.resize(height, [EMPTY; COLUMNS]);
        Ok(cleared)
    }

    /// Pushes garbage in from below. `cells` has bit x set for column x, and is not a full row.
    pub(super) fn raise(&mut self, rows: u8, cells: u16) {
        let row = std::array::from_fn(|x| if cells >> x & 1 == 1 { GARBAGE } else { EMPTY });
        for _ in 0..rows {
            self.rows.rotate_right(1);
            self.rows[0] = row;
        }
    }

    /// Lets a solid row in, which brings the top one row nearer to the floor.
    pub(super) fn raise_floor(&mut self) {
        if self.top() > 0 {
            self.rows.pop();
        }
    }

    pub(super) fn board(&self) -> Board {
        let rows: Vec<String> = self.rows.iter().rev().map(String::from_iter).collect();
        Board::from_text(Size::default(), rows.iter().map(String::as_str))
            .expect("a matrix has a board's width and letters, and no full row")
    }
}

fn is_outside(x: i8, y: i8) -> bool {
    y < 0 || !(0..COLUMNS as i8).contains(&x)
}
