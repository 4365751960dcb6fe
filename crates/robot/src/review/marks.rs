//! The cells that show a reason on the board.

use ferromino_engine::{Board, Piece};

use super::{Reason, comparison::Comparison, surface::Surface};

impl Comparison<'_> {
    /// For a reason that holds. Rows count as on the board before the move.
    pub(super) fn marks(&self, reason: Reason) -> Vec<(i8, i8)> {
        let Comparison { position, before, played, better, .. } = self;
        let board = &position.board;
        match reason {
            Reason::Holes { .. } | Reason::BlocksWell { .. } => played.covered(),
            Reason::Buries { column } => {
                let top = Surface::top_hole(board, column - 1);
                Vec::from_iter(top.map(|y| (column as i8 - 1, y as i8)))
            }
            Reason::NoSpinSlot { .. } => {
                let slot = better.spin_slot().map(|(slot, _)| slot.piece);
                slot.map_or(Vec::new(), |slot| before_clearing(board, better.piece(), slot.cells()))
            }
            Reason::MissesLater { pieces: 2, .. } => {
                before_clearing(board, better.piece(), better.line[1].piece.cells())
            }
            Reason::DeepGap { column } => {
                let (x, heights) = (column - 1, &played.surface.heights);
                let beside = [x.wrapping_sub(1), x + 1].map(|x| heights.get(x).copied());
                let rim = beside.into_iter().flatten().min().unwrap_or(before.heights[x]);
                let gap = (heights[x]..rim).map(|y| (x as i8, y as i8));
                before_clearing(board, played.piece(), gap)
            }
            _ => Vec::new(),
        }
    }
}

/// Where cells of the board that `piece` leaves were, before the rows that it fills cleared.
fn before_clearing(
    board: &Board,
    piece: Piece,
    cells: impl IntoIterator<Item = (i8, i8)>,
) -> Vec<(i8, i8)> {
    let filled = Surface::rows_filled(board, piece);
    let row_before = |y: i8| filled.iter().fold(y, |y, &row| y + i8::from(row <= y));
    cells.into_iter().map(|(x, y)| (x, row_before(y))).collect()
}
