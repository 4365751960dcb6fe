//! Turning a piece, and the offsets that it tries when it does not fit.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Board, Piece, Shape, Spin, SpinRule, Turn,
    piece::Facing::{self, East, North, South, West},
};

/// The kick table. The two differ only for I, whose kicks `srs+` makes mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub enum Kicks {
    /// The Super Rotation System of the guideline games.
    #[default]
    #[serde(rename = "srs")]
    Srs,
    /// SRS+, in which the I kicks alike to both sides.
    #[serde(rename = "srs+")]
    SrsPlus,
}

impl TryFrom<String> for Kicks {
    type Error = String;

    fn try_from(name: String) -> Result<Kicks, String> {
        match name.trim().to_ascii_lowercase().as_str() {
            "srs" => Ok(Kicks::Srs),
            "srs+" => Ok(Kicks::SrsPlus),
            _ => Err(format!("unknown kicks {name:?}, expected srs or srs+")),
        }
    }
}

type Offsets = &'static [(i8, i8)];

/// A turn that fitted.
pub struct Turned {
    /// In its new facing, after any kick.
    pub piece: Piece,
    /// What it counts as, should the piece lock without moving again.
    pub spin: Spin,
    pub(crate) kicked_up: bool,
}

/// How pieces turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    /// In place, or else by the first offset of this table that fits.
    Kicked(Kicks),
    /// Only in place.
    Unkicked,
    /// With no kicks, and only two ways up for I, S and Z.
    Classic,
}

impl Rotation {
    /// The facing after a turn, and the kicks that are tried in order if it does not fit in place.
    pub const fn attempts(self, shape: Shape, from: Facing, turn: Turn) -> (Facing, Offsets) {
        let to = from.after(turn);
        match (self, shape, from) {
            (Rotation::Kicked(kicks), ..) => (to, kicks.offsets(shape, from, to)),
            (Rotation::Classic, Shape::I | Shape::S | Shape::Z, South) => (East, &[]),
            (Rotation::Classic, Shape::I | Shape::S | Shape::Z, _) => (South, &[]),
            _ => (to, &[]),
        }
    }

    /// Turns the piece in place, or else by the first kick that fits. T-spins count.
    pub fn turn(
        self,
        piece: Piece,
        turn: Turn,
        board: &Board,
        may_kick_up: bool,
    ) -> Option<Turned> {
        self.turn_under(SpinRule::TSpins, piece, turn, board, may_kick_up)
    }

    /// As [`Rotation::turn`], with `spins` saying what the turn counts as.
    pub fn turn_under(
        self,
        spins: SpinRule,
        piece: Piece,
        turn: Turn,
        board: &Board,
        may_kick_up: bool,
    ) -> Option<Turned> {
        let (facing, offsets) = self.attempts(piece.shape, piece.facing, turn);
        let turned = Piece { facing, ..piece };
        let mut allowed = [(0, 0)].iter().chain(offsets).filter(|(_, y)| may_kick_up || *y <= 0);
        let kick = allowed.find(|&&by| board.fits(turned.shifted(by)))?;
        let (piece, used_last_kick) =
            (turned.shifted(*kick), turn != Turn::Flip && offsets.last() == Some(kick));
        let spin = spins.spin_of(piece, used_last_kick, board);
        Some(Turned { piece, spin, kicked_up: kick.1 > 0 })
    }
}

impl Kicks {
    const fn offsets(self, shape: Shape, from: Facing, to: Facing) -> Offsets {
        match (shape, self) {
            (Shape::I, Kicks::Srs) => i_offsets(from, to),
            (Shape::I, Kicks::SrsPlus) => mirrored_i_offsets(from, to),
            _ => common_offsets(from, to),
        }
    }
}

const fn common_offsets(from: Facing, to: Facing) -> Offsets {
    match (from, to) {
        (North, South) => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        (South, North) => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        (East, West) => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        (West, East) => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
        (East, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (West, _) => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
        (_, East) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (_, _) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
    }
}

const fn i_offsets(from: Facing, to: Facing) -> Offsets {
    match (from, to) {
        (North, East) | (West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (East, North) | (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (East, South) | (North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (South, East) | (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        // A half turn takes only the first of the other shapes' kicks.
        _ => common_offsets(from, to).split_at(1).0,
    }
}

const fn mirrored_i_offsets(from: Facing, to: Facing) -> Offsets {
    match (from, to) {
        (North, East) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (East, North) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (South, East) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        (West, South) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (North, West) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        _ => i_offsets(from, to),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const QUARTER_TURNS: [(Facing, Facing); 4] =
        [(North, East), (East, South), (South, West), (West, North)];

    fn mirrored(facing: Facing) -> Facing {
        [North, West, South, East][facing as usize]
    }

    #[test]
    fn an_srs_turn_back_tries_the_opposite_offsets() {
        for shape in [Shape::T, Shape::I] {
            for (from, to) in QUARTER_TURNS {
                let undone: Vec<_> =
                    Kicks::Srs.offsets(shape, from, to).iter().map(|(x, y)| (-x, -y)).collect();
                assert_eq!(Kicks::Srs.offsets(shape, to, from), undone, "{shape:?} {to:?}");
            }
        }
    }

    #[test]
    fn srs_plus_kicks_the_same_to_the_left_and_to_the_right() {
        for shape in [Shape::T, Shape::I] {
            for (from, to) in QUARTER_TURNS {
                let offsets = |from, to| Kicks::SrsPlus.offsets(shape, from, to);
                let flipped: Vec<_> = offsets(from, to).iter().map(|&(x, y)| (-x, y)).collect();
                assert_eq!(offsets(mirrored(from), mirrored(to)), flipped, "{shape:?} {from:?}");
            }
        }
    }
}
