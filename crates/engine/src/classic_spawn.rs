//! Where Classic's pieces appear.

use crate::{Facing, Piece, Shape};

/// Flat side up.
pub(crate) const SPAWN_FACING: Facing = Facing::South;
pub(crate) const TOP_ROW: i8 = 19;

/// Where a [`Piece`]'s own origin lies, from the centre that this game turns it about.
pub(crate) fn origin_from_centre(shape: Shape) -> (i8, i8) {
    match shape {
        Shape::I => (-1, 1),
        Shape::O => (-1, -1),
        _ => (0, 0),
    }
}

pub(crate) fn spawn(shape: Shape) -> Piece {
    Piece { shape, facing: SPAWN_FACING, x: 5, y: TOP_ROW }.shifted(origin_from_centre(shape))
}
