//! The locked cells. Unlike a [`Board`], it may be of any of TETR.IO's heights, and takes garbage.

use ferromino_engine::{Board, Bounded, Piece, Size};

pub(super) const EMPTY: u8 = b'.';
pub(super) const GARBAGE: u8 = b'G';

/// The letters of a row's cells, as in [`Board::from_text`].
type Row = [u8; 32];

pub(super) struct Field {
    width: usize,
    /// That of the nearest [`Board`].
    size: Size,
    /// Floor first, hidden ones included.
    rows: Vec<Row>,
}

/// The rows that a piece completed.
#[derive(Clone, Copy)]
pub(super) struct Cleared {
    pub(super) lines: u8,
    pub(super) of_garbage: u8,
    pub(super) everything: bool,
}

impl Field {
    /// `width` is at most 32.
    pub(super) fn new(width: u8, height: u8, hidden_rows: u8) -> Field {
        Field {
            width: width.into(),
            size: Size { width: nearest(width.into()), height: nearest(height.into()) },
            rows: vec![[EMPTY; 32]; usize::from(height + hidden_rows)],
        }
    }

    /// The number of rows, hidden ones included.
    pub(super) fn ceiling(&self) -> i8 {
        self.rows.len() as i8
    }

    /// Whether the cell is filled or outside.
    pub(super) fn is_solid(&self, x: i8, y: i8) -> bool {
        x as usize >= self.width
            || self.rows.get(y as usize).is_none_or(|row| row[x as usize] != EMPTY)
    }

    pub(super) fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&(x, y)| !self.is_solid(x, y))
    }

    /// Locks a piece that fits.
    pub(super) fn place(&mut self, piece: Piece) -> Cleared {
        for (x, y) in piece.cells() {
            self.rows[y as usize][x as usize] = piece.shape.letter() as u8;
        }
        let ceiling = self.rows.len();
        let (mut lines, mut of_garbage) = (0, 0);
        for row in self.rows.extract_if(.., |row| !row[..self.width].contains(&EMPTY)) {
            lines += 1;
            of_garbage += u8::from(row.contains(&GARBAGE));
        }
        self.rows.resize(ceiling, [EMPTY; 32]);
        Cleared { lines, of_garbage, everything: lines > 0 && self.stack_height() == 0 }
    }

    /// Pushes a row of garbage in at the floor. The top row is lost.
    pub(super) fn raise(&mut self, hole: u8) {
        let mut row = [EMPTY; 32];
        row[..self.width].fill(GARBAGE);
        row[usize::from(hole)] = EMPTY;
        self.rows.pop();
        self.rows.insert(0, row);
    }

    fn stack_height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != [EMPTY; 32]).map_or(0, |y| y + 1)
    }

    /// The rows from the highest cell down.
    pub(super) fn stack(&self) -> impl Iterator<Item = &[u8]> {
        self.rows[..self.stack_height()].iter().rev().map(|row| &row[..self.width])
    }

    /// Whether the stack or the piece is above the nearest [`Board`], with its 20 hidden rows.
    pub(super) fn outgrows_board(&self, piece: Piece) -> bool {
        let rows = usize::from(self.size.height.get()) + 20;
        self.rows.len() > rows
            && (self.stack_height() > rows
                || piece.cells().iter().any(|&(_, y)| y as usize >= rows))
    }

    /// It is empty if the stack [outgrows](Field::outgrows_board) it.
    pub(super) fn board(&self) -> Board {
        Board::from_text(self.size, self.stack().flat_map(str::from_utf8))
            .unwrap_or_else(|_| Board::empty(self.size))
    }
}

/// Rounds a number, and brings it within limits.
pub(super) fn nearest<const MIN: u16, const MAX: u16>(value: f64) -> Bounded<MIN, MAX> {
    Bounded::new((value.round() as u16).clamp(MIN, MAX)).unwrap_or(Bounded::of::<MIN>())
}
