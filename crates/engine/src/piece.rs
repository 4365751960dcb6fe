//! The seven shapes, and a shape at its place on the board. x runs right and y up.

use serde::Serialize;
use ts_rs::TS;

use crate::Turn;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub enum Shape {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Shape {
    pub const ALL: [Shape; 7] =
        [Shape::I, Shape::O, Shape::T, Shape::S, Shape::Z, Shape::J, Shape::L];

    pub fn letter(self) -> char {
        char::from(b"IOTSZJL"[self as usize])
    }

    /// Reads a shape's letter, in either case.
    pub fn from_letter(letter: char) -> Option<Shape> {
        Shape::ALL.into_iter().find(|shape| shape.letter().eq_ignore_ascii_case(&letter))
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Facing {
    North,
    East,
    South,
    West,
}

impl Facing {
    pub(crate) const ALL: [Facing; 4] = [Facing::North, Facing::East, Facing::South, Facing::West];

    pub(crate) fn after(self, turn: Turn) -> Facing {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub shape: Shape,
    pub(crate) facing: Facing,
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl Piece {
    /// The four cells as (column, row).
    pub fn cells(self) -> [(i8, i8); 4] {
        CELLS[self.shape as usize][self.facing as usize].map(|(x, y)| (self.x + x, self.y + y))
    }

    pub(crate) fn shifted(self, (x, y): (i8, i8)) -> Piece {
        Piece { x: self.x + x, y: self.y + y, ..self }
    }

    pub(crate) fn lower(self) -> Piece {
        self.shifted((0, -1))
    }

    pub(crate) fn lowest_row(self) -> i8 {
        self.cells().into_iter().fold(i8::MAX, |lowest, (_, y)| lowest.min(y))
    }
}
