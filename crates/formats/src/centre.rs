//! Where other programs take the centre of a piece to be.

use ferromino_engine::{Facing, Shape};

/// Their I and O turn about one of their cells, which lies this far from a piece's origin.
pub(crate) fn centre(shape: Shape, facing: Facing) -> (i8, i8) {
    match shape {
        Shape::I => [(0, 0), (1, 0), (1, -1), (0, -1)][facing as usize],
        Shape::O => [(0, 0), (0, 1), (1, 1), (1, 0)][facing as usize],
        _ => (0, 0),
    }
}
