//! Spins of every piece. A shift or a fall can be undone, so only a turn leads to a place from which
//! a piece cannot move. Such places need no search of their own: they are found among the others.

use ferromino_engine::Spin;

use crate::{
    outline::{Outlines, Spot},
    stack::Stack,
};

/// Makes a mini of each resting place that is stuck and no spin yet, on a board of `rows` rows.
/// A piece that is stuck at `start` has not turned, so that place stays as it is.
#[inline(never)]
pub(super) fn mark(spots: &mut [Spot], start: Spot, outlines: &Outlines, stack: &Stack, rows: u8) {
    let start = Spot { facing: start.facing % outlines.distinct as u8, ..start };
    for spot in spots {
        let outline = &outlines.facings[usize::from(spot.facing)];
        let fits = |x: u8, y: u8| {
            let cells = &outline.rows[..outline.height.into()];
            x + outline.width as u8 <= stack.width
                && y + outline.height <= rows
                && cells.iter().zip(&stack.rows[y.into()..]).all(|(own, row)| own << x & row == 0)
        };
        let Spot { x, y, .. } = *spot;
        let can_move = fits(x, y + 1) || fits(x + 1, y) || (x > 0 && fits(x - 1, y));
        if !can_move && spot.spin == Spin::None && *spot != start {
            spot.spin = Spin::Mini;
        }
    }
}
