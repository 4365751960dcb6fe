//! The stack of locked cells.

use crate::{Bounded, Piece, Shape};

/// A board's columns. A row fits in a `u32`.
pub type Width = Bounded<4, 32>;
/// A board's visible rows. Twenty hidden ones lie above them.
pub type Height = Bounded<8, 40>;

const HIDDEN_ROWS: usize = 20;
const MAX_COLUMNS: usize = Width::LIMITS[1] as usize;
const MAX_ROWS: usize = Height::LIMITS[1] as usize + HIDDEN_ROWS;
const EMPTY: u8 = b'.';
const GARBAGE: char = 'G';

/// The visible part of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// In columns.
    pub width: Width,
    /// In rows, without the hidden ones.
    pub height: Height,
}

impl Default for Size {
    fn default() -> Size {
        Size { width: Width::of::<10>(), height: Height::of::<20>() }
    }
}

/// Why rows of text are not a board. Rows count from 1, at the top.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// There are more rows than the board has.
    #[error("{rows} rows are too many, expected at most {limit}")]
    TooTall {
        /// How many were given, blank lines aside.
        rows: usize,
        /// How many the board takes.
        limit: usize,
    },
    /// A row is shorter or longer than the board is wide.
    #[error("row {row} has {cells} cells, expected {width}")]
    WrongWidth {
        /// The first such row.
        row: usize,
        /// Its length in characters.
        cells: usize,
        /// The length that it should have.
        width: Width,
    },
    /// A character stands for no kind of cell.
    #[error("row {row} has {letter:?}, expected . or one of G I O T S Z J L")]
    UnknownCell {
        /// The first row that has one.
        row: usize,
        /// The character, as a capital.
        letter: char,
    },
    /// A row has no gap, so play would have cleared it.
    #[error("row {row} is full, expected at least one empty cell")]
    FullRow {
        /// The first such row.
        row: usize,
    },
}

/// The rows that a piece completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cleared {
    /// Bit y is set for row y.
    pub(crate) rows: u64,
    pub(crate) of_garbage: u32,
}

impl Cleared {
    pub(crate) fn lines(self) -> u8 {
        self.rows.count_ones() as u8
    }
}

/// The locked cells, hidden rows included, each with the letter of what filled it. No row is full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    /// Floor first; bit x is column x.
    rows: [u32; MAX_ROWS],
    /// The letter of each cell of `rows`.
    letters: [[u8; MAX_COLUMNS]; MAX_ROWS],
}

impl Board {
    /// A board with no cell filled.
    pub fn empty(size: Size) -> Board {
        Board { size, rows: [0; MAX_ROWS], letters: [[EMPTY; MAX_COLUMNS]; MAX_ROWS] }
    }

    /// Reads rows of text, top row first and the last on the floor: `.` is empty, `G` is garbage,
    /// and a shape's letter is a cell of that shape. Letter case, outer spaces and blank lines
    /// do not matter.
    pub fn from_text<'a>(
        size: Size,
        rows: impl IntoIterator<Item = &'a str>,
    ) -> Result<Board, BoardError> {
        let rows: Vec<_> = rows.into_iter().map(str::trim).filter(|row| !row.is_empty()).collect();
        let mut board = Board::empty(size);
        if rows.len() > board.ceiling() {
            return Err(BoardError::TooTall { rows: rows.len(), limit: board.ceiling() });
        }
        for (row, text) in (1..).zip(&rows) {
            let y = rows.len() - row;
            let cells = text.chars().count();
            if cells != board.columns() {
                return Err(BoardError::WrongWidth { row, cells, width: size.width });
            }
            for (x, letter) in text.chars().map(|letter| letter.to_ascii_uppercase()).enumerate() {
                if letter == GARBAGE || Shape::from_letter(letter).is_some() {
                    board.fill(x, y, letter);
                } else if letter != char::from(EMPTY) {
                    return Err(BoardError::UnknownCell { row, letter });
                }
            }
            if board.rows[y] == board.full_row() {
                return Err(BoardError::FullRow { row });
            }
        }
        Ok(board)
    }

    /// The form that [`Board::from_text`] reads, with no empty rows on top.
    pub fn to_text(&self) -> Vec<String> {
        let text = |row: &[u8; MAX_COLUMNS]| {
            row[..self.columns()].iter().copied().map(char::from).collect()
        };
        self.letters[..self.stack_height()].iter().rev().map(text).collect()
    }

    /// The visible part, which never changes.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Every row from the floor up, hidden ones included. Bit x is column x.
    pub fn rows(&self) -> &[u32] {
        &self.rows[..self.ceiling()]
    }

    /// The rows up to the highest cell.
    pub fn stack_height(&self) -> usize {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |y| y + 1)
    }

    /// How many rows, from the floor up, hold garbage.
    pub fn garbage_rows(&self) -> usize {
        self.letters.iter().take_while(|row| row.contains(&(GARBAGE as u8))).count()
    }

    /// Locks a piece that fits. Returns how many lines that clears.
    pub fn lock(&mut self, piece: Piece) -> u8 {
        self.place(piece.shape, piece.cells()).lines()
    }

    /// Whether every cell of the piece is empty and on the board, hidden rows included.
    pub fn fits(&self, piece: Piece) -> bool {
        piece
            .cells()
            .into_iter()
            .all(|(x, y)| (y as usize) < self.ceiling() && !self.is_solid(x, y))
    }

    /// Where the piece comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        while self.fits(piece.lower()) {
            piece.y -= 1;
        }
        piece
    }

    /// Whether the cell is filled, a wall or the floor.
    pub(crate) fn is_solid(&self, x: i8, y: i8) -> bool {
        y < 0
            || x as usize >= self.columns()
            || self.rows.get(y as usize).is_some_and(|row| row >> x & 1 != 0)
    }

    /// Whether no cell is filled, as after an all-clear.
    pub fn is_empty(&self) -> bool {
        self.rows.iter().all(|&row| row == 0)
    }

    /// Fills empty cells with a shape's letter, and removes the rows that this completes.
    pub(crate) fn place(
        &mut self,
        shape: Shape,
        cells: impl IntoIterator<Item = (i8, i8)>,
    ) -> Cleared {
        let mut cleared = Cleared { rows: 0, of_garbage: 0 };
        for (x, y) in cells {
            self.fill(x as usize, y as usize, shape.letter());
            cleared.rows |= u64::from(self.rows[y as usize] == self.full_row()) << y;
        }
        let mut remaining = cleared.rows;
        while let Some(y) = remaining.checked_ilog2() {
            cleared.of_garbage += u32::from(self.letters[y as usize].contains(&(GARBAGE as u8)));
            self.remove_row(y as usize);
            remaining ^= 1 << y;
        }
        cleared
    }

    /// Pushes a row of garbage in from below. Returns whether that pushed a cell off the top.
    #[must_use]
    pub(crate) fn raise(&mut self, hole: usize) -> bool {
        let top = self.ceiling() - 1;
        let overflows = self.rows[top] != 0;
        self.rows.copy_within(..top, 1);
        self.letters.copy_within(..top, 1);
        self.rows[0] = 0;
        self.letters[0] = [EMPTY; MAX_COLUMNS];
        for x in 0..self.columns() {
            if x != hole {
                self.fill(x, 0, GARBAGE);
            }
        }
        overflows
    }

    fn fill(&mut self, x: usize, y: usize, letter: char) {
        self.rows[y] |= 1 << x;
        self.letters[y][x] = letter as u8;
    }

    fn remove_row(&mut self, y: usize) {
        let top = self.ceiling() - 1;
        self.rows.copy_within(y + 1..=top, y);
        self.letters.copy_within(y + 1..=top, y);
        self.rows[top] = 0;
        self.letters[top] = [EMPTY; MAX_COLUMNS];
    }

    pub(crate) fn columns(&self) -> usize {
        self.size.width.get().into()
    }

    /// The number of rows, hidden ones included.
    fn ceiling(&self) -> usize {
        usize::from(self.size.height.get()) + HIDDEN_ROWS
    }

    fn full_row(&self) -> u32 {
        u32::MAX >> (MAX_COLUMNS - self.columns())
    }
}
