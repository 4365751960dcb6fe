//! Turning a piece, and the offsets that it tries when it does not fit.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Board, Piece, Shape, Turn,
    piece::Facing::{self, East, North, South, West},
};

/// The kick table. The two differ only for I, whose kicks `srs+` makes mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "String")]
pub enum Kicks {
    #[default]
    #[serde(rename = "srs")]
    Srs,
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
pub(crate) struct Turned {
    pub(crate) piece: Piece,
    pub(crate) kicked_up: bool,
    /// A quarter turn that needed the last kick of its list.
    pub(crate) used_last_kick: bool,
}

/// Turns the piece in place, or else by the first kick that fits.
pub(crate) fn turn(
    piece: Piece,
    turn: Turn,
    board: &Board,
    kicks: Option<Kicks>,
    may_kick_up: bool,
) -> Option<Turned> {
    let turned = Piece { facing: piece.facing.after(turn), ..piece };
    let offsets =
        kicks.map_or(&[][..], |kicks| kicks.offsets(piece.shape, piece.facing, turned.facing));
    let mut allowed = [(0, 0)].iter().chain(offsets).filter(|(_, y)| may_kick_up || *y <= 0);
    let kick = allowed.find(|&&by| board.fits(turned.shifted(by)))?;
    Some(Turned {
        piece: turned.shifted(*kick),
        kicked_up: kick.1 > 0,
        used_last_kick: turn != Turn::Flip && offsets.last() == Some(kick),
    })
}

impl Kicks {
    fn offsets(self, shape: Shape, from: Facing, to: Facing) -> Offsets {
        match (shape, self) {
            (Shape::I, Kicks::Srs) => i_offsets(from, to),
            (Shape::I, Kicks::SrsPlus) => mirrored_i_offsets(from, to),
            _ => common_offsets(from, to),
        }
    }
}

fn common_offsets(from: Facing, to: Facing) -> Offsets {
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

fn i_offsets(from: Facing, to: Facing) -> Offsets {
    match (from, to) {
        (North, East) | (West, South) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (East, North) | (South, West) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (East, South) | (North, West) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (South, East) | (West, North) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        // A half turn takes only the first of the other shapes' kicks.
        _ => &common_offsets(from, to)[..1],
    }
}

fn mirrored_i_offsets(from: Facing, to: Facing) -> Offsets {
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
