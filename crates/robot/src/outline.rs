//! The engine's shapes and kicks, restated for a search that places a piece by the bottom left
//! corner of its bounding box. Facings that fill the same cells then have the same place.

use ferromino_engine::{Facing, Piece, Rotation, Shape, Spin};

use crate::placement::MoveRules;

/// A resting place, by the bottom left corner of the piece's bounding box.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Spot {
    pub(crate) facing: u8,
    pub(crate) x: u8,
    pub(crate) y: u8,
    pub(crate) spin: Spin,
}

/// A shape in one facing.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    /// From the corner.
    pub(crate) cells: [(i8, i8); 4],
    pub(crate) width: i8,
    pub(crate) height: u8,
    /// The cells again, as four rows from the lowest up.
    pub(crate) rows: [u32; 4],
    /// Where the piece's own `x` and `y` are, from the corner.
    pub(crate) origin: (i8, i8),
    /// In the order of [`MoveRules::TURNS`].
    pub(crate) turns: [Attempts; 3],
}

#[derive(Clone, Copy)]
pub(crate) struct Attempts {
    pub(crate) to: usize,
    /// How the corner moves in each attempt. Only the first `count` are real.
    pub(crate) moves: [(i8, i8); 6],
    pub(crate) count: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Outlines {
    pub(crate) shape: Shape,
    pub(crate) facings: [Outline; 4],
    /// Facings this far apart fill the same cells: 1 for O, 2 for I, S and Z, and 4 for the rest.
    pub(crate) distinct: usize,
}

impl Outlines {
    /// In the order of [`Shape::ALL`].
    pub(crate) const fn all(rotation: Rotation) -> [Outlines; 7] {
        let (mut all, mut index) = ([Outlines::of(Shape::I, rotation); 7], 1);
        while index < all.len() {
            all[index] = Outlines::of(Shape::ALL[index], rotation);
            index += 1;
        }
        all
    }

    pub(crate) const fn of(shape: Shape, rotation: Rotation) -> Outlines {
        let facings = [
            Outline::of(shape, Facing::North, rotation),
            Outline::of(shape, Facing::East, rotation),
            Outline::of(shape, Facing::South, rotation),
            Outline::of(shape, Facing::West, rotation),
        ];
        let distinct = match shape {
            Shape::O => 1,
            Shape::I | Shape::S | Shape::Z => 2,
            Shape::T | Shape::J | Shape::L => 4,
        };
        Outlines { shape, facings, distinct }
    }
}

impl Outline {
    const fn of(shape: Shape, facing: Facing, rotation: Rotation) -> Outline {
        let origin = origin(shape, facing);
        let cells = Piece { shape, facing, x: origin.0, y: origin.1 }.cells();
        let width = 1 - least([-cells[0].0, -cells[1].0, -cells[2].0, -cells[3].0]);
        let height = (1 - least([-cells[0].1, -cells[1].1, -cells[2].1, -cells[3].1])) as u8;
        let (mut rows, mut cell) = ([0; 4], 0);
        while cell < cells.len() {
            rows[cells[cell].1 as usize] |= 1 << cells[cell].0;
            cell += 1;
        }
        let mut turns = [Attempts { to: 0, moves: [(0, 0); 6], count: 0 }; 3];
        let mut index = 0;
        while index < turns.len() {
            let (to, kicks) = rotation.attempts(shape, facing, MoveRules::TURNS[index]);
            let turned = self::origin(shape, to);
            let mut moves = [(origin.0 - turned.0, origin.1 - turned.1); 6];
            let mut kick = 0;
            while kick < kicks.len() {
                moves[kick + 1] = (moves[0].0 + kicks[kick].0, moves[0].1 + kicks[kick].1);
                kick += 1;
            }
            turns[index] = Attempts { to: to as usize, moves, count: kicks.len() + 1 };
            index += 1;
        }
        Outline { cells, width, height, rows, origin, turns }
    }
}

const fn origin(shape: Shape, facing: Facing) -> (i8, i8) {
    let [a, b, c, d] = Piece { shape, facing, x: 0, y: 0 }.cells();
    (-least([a.0, b.0, c.0, d.0]), -least([a.1, b.1, c.1, d.1]))
}

const fn least([a, b, c, d]: [i8; 4]) -> i8 {
    let (first, second) = (if a < b { a } else { b }, if c < d { c } else { d });
    if first < second { first } else { second }
}
