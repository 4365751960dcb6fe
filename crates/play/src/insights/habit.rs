//! The habits that weak moves are sorted into.

use ferromino_engine::{Clear, Shape, Spin};
use ferromino_robot::Reason;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ReviewedMove;

/// A kind of weak move that a player can recognise and work on.
// Digests store a habit by its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Habit {
    /// A slip of the finger, whatever harm it did.
    Misdrops,
    /// Covering empty cells.
    Holes,
    /// Covering the well.
    BlockedWell,
    /// Building over a hole, or passing up a clear, while there is something to dig out.
    SlowDigging,
    /// Playing a T for nothing, where it could spin now or soon.
    WastedT,
    /// Passing up a slot for a spin, or spoiling one, with another piece.
    MissedSpins,
    /// Passing up a quad or an all-clear, or spending the I on nothing.
    MissedQuads,
    /// Clears that pay little, or break a back-to-back.
    SmallClears,
    /// Letting the stack grow higher than it need be.
    HighStack,
    /// Steps and gaps that few pieces fit.
    RoughStack,
}

impl Habit {
    /// `None` for a move that is not weak, or whose reason names nothing to work on.
    pub(super) fn of(reviewed: &ReviewedMove) -> Option<Habit> {
        let (played, has_garbage) =
            (reviewed.graded.played.piece.shape, reviewed.pressure.garbage > 0);
        let of_missed = |clear: Clear| match clear.spin {
            Spin::None if clear.lines == 4 || clear.all_clear => Habit::MissedQuads,
            Spin::None if has_garbage => Habit::SlowDigging,
            Spin::None => Habit::HighStack,
            _ if played == Shape::T => Habit::WastedT,
            _ => Habit::MissedSpins,
        };
        Some(match reviewed.graded.reason? {
            _ if reviewed.slip.is_some() => Habit::Misdrops,
            Reason::Holes { .. } => Habit::Holes,
            Reason::BlocksWell { .. } => Habit::BlockedWell,
            Reason::Buries { .. } => Habit::SlowDigging,
            Reason::MissesClear { clear } | Reason::MissesLater { clear, .. } => of_missed(clear),
            Reason::NoSpinSlot { .. } if played == Shape::T => Habit::WastedT,
            Reason::NoSpinSlot { .. } => Habit::MissedSpins,
            Reason::Spends { shape: Shape::T } => Habit::WastedT,
            Reason::Spends { .. } => Habit::MissedQuads,
            Reason::EndsBackToBack | Reason::SmallClear { .. } => Habit::SmallClears,
            Reason::TopsOut | Reason::Higher { .. } => Habit::HighStack,
            Reason::NoPlaceFor { .. } | Reason::DeepGap { .. } | Reason::Rougher => {
                Habit::RoughStack
            }
            Reason::Awkward => return None,
        })
    }
}
