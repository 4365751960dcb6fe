//! Recognising spins.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Board, Piece, Shape};

/// What a piece's last turn counts as when it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Spin {
    /// The last movement was no turn, or not one that the [`SpinRule`] counts.
    None,
    /// A T-spin with a corner open on the side that the T points to, or the spin of a stuck piece.
    Mini,
    /// A T-spin with both of those corners filled, or by a quarter turn's last kick.
    Full,
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SpinRule {
    /// No turn does.
    None,
    /// That of a T with three of its four corners filled.
    TSpins,
    /// Those, and as a mini that of any piece which then cannot move left, right, up or down.
    AllMini,
}

impl SpinRule {
    /// For a piece that has just turned. `used_last_kick` is only ever true of a quarter turn.
    pub(crate) fn spin_of(self, piece: Piece, used_last_kick: bool, board: &Board) -> Spin {
        let is_t_spin = self != SpinRule::None && piece.shape == Shape::T;
        let spin = if is_t_spin { by_corners(piece, used_last_kick, board) } else { Spin::None };
        if self == SpinRule::AllMini && spin == Spin::None && is_stuck(piece, board) {
            return Spin::Mini;
        }
        spin
    }
}

fn is_stuck(piece: Piece, board: &Board) -> bool {
    [(0, 1), (-1, 0), (1, 0), (0, -1)].into_iter().all(|by| !board.fits(piece.shifted(by)))
}

fn by_corners(piece: Piece, used_last_kick: bool, board: &Board) -> Spin {
    // Clockwise from the top left, so the first two are on the side that north points to.
    let mut corners =
        [(-1, 1), (1, 1), (1, -1), (-1, -1)].map(|(x, y)| board.is_solid(piece.x + x, piece.y + y));
    corners.rotate_left(piece.facing as usize);
    match corners {
        _ if corners.into_iter().filter(|&filled| filled).count() < 3 => Spin::None,
        [true, true, _, _] => Spin::Full,
        _ if used_last_kick => Spin::Full,
        _ => Spin::Mini,
    }
}
