//! The seven shapes, and a shape at its place on the board. x runs right and y up.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Turn;

/// A tetromino, by the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub enum Shape {
    /// Four in a line.
    I,
    /// The square.
    O,
    /// Three in a line, with one on the middle.
    T,
    /// Two pairs, the upper one to the right.
    S,
    /// Two pairs, the upper one to the left.
    Z,
    /// Three in a line, with one on the left end.
    J,
    /// Three in a line, with one on the right end.
    L,
}

/// A character of a queue that is no shape's letter.
#[derive(Debug, thiserror::Error)]
#[error("has {0:?}, expected only I O T S Z J L")]
pub struct UnknownShape(char);

impl Shape {
    /// A seed's pieces are drawn from this, so the order never changes.
    pub const ALL: [Shape; 7] =
        [Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L];

    /// The capital that stands for the shape in boards and queues.
    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    /// The shape that it looks like in a mirror.
    #[must_use]
    pub fn mirrored(self) -> Shape {
        match self {
            Shape::S => Shape::Z,
            Shape::Z => Shape::S,
            Shape::J => Shape::L,
            Shape::L => Shape::J,
            Shape::I | Shape::O | Shape::T => self,
        }
    }

    /// Reads a shape's letter, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Shape> {
        Shape::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
    }

    /// Reads a queue such as `IOT`. Letter case and spaces do not matter.
    pub fn from_letters(letters: &str) -> Result<Vec<Shape>, UnknownShape> {
        let shape = |letter: char| {
            Shape::from_letter(letter).ok_or(UnknownShape(letter.to_ascii_uppercase()))
        };
        letters.chars().filter(|letter| !letter.is_whitespace()).map(shape).collect()
    }

    /// The shape's cells around its centre, facing north.
    const fn cells(self) -> [(i8, i8); 4] {
        match self {
            Shape::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Shape::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Shape::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Shape::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Shape::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
            Shape::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Shape::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        }
    }

    /// Where a cell goes in a clockwise turn. I turns about the corner of a cell, and O not at all.
    const fn turn_cell(self, (x, y): (i8, i8)) -> (i8, i8) {
        match self {
            Shape::O => (x, y),
            Shape::I => (y + 1, -x),
            _ => (y, -x),
        }
    }
}

/// A piece's rotation state, by where a T's stem points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    /// Flat side down, as Modern's pieces spawn.
    North,
    /// A quarter turn clockwise from north.
    East,
    /// Flat side up, as Classic's pieces spawn.
    South,
    /// A quarter turn anticlockwise from north.
    West,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];

    pub(crate) const fn after(self, turn: Turn) -> Facing {
        let quarters = match turn {
            Turn::Cw => 1,
            Turn::Flip => 2,
            Turn::Ccw => 3,
        };
        Facing::ALL[(self as usize + quarters) % 4]
    }
}

/// Cells by shape and facing.
static CELLS: [[[(i8, i8); 4]; 4]; 7] = {
    let mut table = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 4 {
        let (shape, facing) = (Shape::ALL[index / 4], index % 4);
        table[shape as usize][facing] = if facing == 0 {
            shape.cells()
        } else {
            let [a, b, c, d] = table[shape as usize][facing - 1];
            [shape.turn_cell(a), shape.turn_cell(b), shape.turn_cell(c), shape.turn_cell(d)]
        };
        index += 1;
    }
    table
};

/// A shape at a place, which need not fit on any board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Piece {
    /// Which of the seven it is.
    pub shape: Shape,
    /// How it is turned.
    pub facing: Facing,
    /// The column of the centre that the shape has when it faces north.
    pub x: i8,
    /// The row of that centre, from 0 at the floor.
    pub y: i8,
}

impl Piece {
    /// The four cells as (column, row).
    #[inline]
    pub const fn cells(self) -> [(i8, i8); 4] {
        let Piece { shape, facing, x, y } = self;
        let [a, b, c, d] = CELLS[shape as usize][facing as usize];
        [(x + a.0, y + a.1), (x + b.0, y + b.1), (x + c.0, y + c.1), (x + d.0, y + d.1)]
    }

    /// Moved right by `x` and up by `y`, whether or not it fits there.
    pub fn shifted(self, (x, y): (i8, i8)) -> Piece {
        Piece { x: self.x + x, y: self.y + y, ..self }
    }

    /// By column and then row, so the same for every facing that fills them.
    pub fn sorted_cells(self) -> [(i8, i8); 4] {
        let mut cells = self.cells();
        cells.sort_unstable();
        cells
    }

    /// One row down, whether or not it fits there.
    pub fn lower(self) -> Piece {
        self.shifted((0, -1))
    }

    pub(crate) fn lowest_row(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }
}
