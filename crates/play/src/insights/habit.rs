//! Which habit a weak move shows.

use ferromino_engine::{Clear, Shape, Spin};
use ferromino_robot::Reason;

use crate::{Habit, ReviewedMove};

impl Habit {
    /// `None` for a move that is not weak, or whose reason names nothing to work on.
    pub(crate) fn of(reviewed: &ReviewedMove) -> Option<Habit> {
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
