//! Fumen's field, and where it puts a piece.

use ferromino_engine::{Facing, Piece, Shape};

use crate::centre::centre;

pub(super) const WIDTH: usize = 10;
/// The height of fumen's field, without the garbage row under its floor.
pub const ROWS: usize = 23;
pub(super) const CELLS: u32 = (WIDTH * (ROWS + 1)) as u32;
/// A cell's number is its place in this.
pub(super) const LETTERS: &str = ".ILOZTJSG";
pub(super) const SHAPES: [Shape; 7] =
    [Shape::I, Shape::L, Shape::O, Shape::Z, Shape::T, Shape::J, Shape::S];
pub(super) const FACINGS: [Facing; 4] = [Facing::South, Facing::East, Facing::North, Facing::West];

/// From the top down. The last row lies under the floor, and holds garbage that can rise.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Grid(pub(super) [[u8; WIDTH]; ROWS + 1]);

impl Grid {
    /// `None` unless the rows fit and have only known letters.
    pub(super) fn from_text(rows: &[String]) -> Option<Grid> {
        let mut grid = Grid::default();
        for (row, text) in grid.0[ROWS.checked_sub(rows.len())?..].iter_mut().zip(rows) {
            let cells: Option<Vec<u8>> =
                text.chars().map(|letter| Some(LETTERS.find(letter)? as u8)).collect();
            *row = cells?.try_into().ok()?;
        }
        Some(grid)
    }

    pub(super) fn to_text(self) -> Vec<String> {
        let rows = self.0[..ROWS].iter().skip_while(|row| **row == [0; WIDTH]);
        rows.map(|row| {
            row.iter().map(|&cell| char::from(LETTERS.as_bytes()[usize::from(cell)])).collect()
        })
        .collect()
    }

    /// Fills the cells of a piece that is between the walls, and removes every full row.
    pub(super) fn lock(&mut self, piece: Option<Piece>) {
        if let Some(piece) = piece {
            for (x, y) in piece.cells() {
                if let Some(row) = (ROWS - 1).checked_sub(y as usize) {
                    self.0[row][x as usize] = number_of(piece.shape) as u8;
                }
            }
        }
        for row in 0..ROWS {
            if !self.0[row].contains(&0) {
                self.0[..=row].rotate_right(1);
                self.0[0] = [0; WIDTH];
            }
        }
    }

    pub(super) fn rise(&mut self) {
        self.0.rotate_left(1);
        self.0[ROWS] = [0; WIDTH];
    }

    pub(super) fn mirror(&mut self) {
        for row in &mut self.0[..ROWS] {
            row.reverse();
        }
    }
}

pub(super) fn number_of(shape: Shape) -> u32 {
    SHAPES.iter().position(|&listed| listed == shape).map_or(0, |place| place as u32 + 1)
}

/// The cell that stands for a piece, from its origin. Facings that look alike mostly share theirs.
fn anchor(shape: Shape, facing: Facing) -> (i8, i8) {
    let (x, y) = centre(shape, facing);
    match (shape, facing) {
        (Shape::O, Facing::West) => (x - 1, y + 1),
        (Shape::O | Shape::I, Facing::South) | (Shape::Z, Facing::West) => (x - 1, y),
        (Shape::O | Shape::S | Shape::Z, Facing::North) | (Shape::I, Facing::West) => (x, y + 1),
        (Shape::S, Facing::East) => (x + 1, y),
        _ => (x, y),
    }
}

/// `None` if it would stick out through a wall or the floor.
pub(super) fn piece_at(shape: Shape, facing: Facing, cell: u32) -> Option<Piece> {
    let (right, up) = anchor(shape, facing);
    let (x, y) = ((cell % 10) as i8, ROWS as i8 - 1 - (cell / 10) as i8);
    let piece = Piece { shape, facing, x: x - right, y: y - up };
    piece.cells().iter().all(|&(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0).then_some(piece)
}

/// `None` unless the whole piece is inside the field.
pub(super) fn cell_of(piece: Piece) -> Option<u32> {
    let is_inside =
        |&(x, y): &(i8, i8)| (0..WIDTH as i8).contains(&x) && (0..ROWS as i8).contains(&y);
    let Piece { x, y, .. } = piece.shifted(anchor(piece.shape, piece.facing));
    piece.cells().iter().all(is_inside).then(|| (ROWS as u32 - 1 - y as u32) * 10 + x as u32)
}
