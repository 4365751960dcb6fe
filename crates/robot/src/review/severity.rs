//! From what a move gives up to its loss. `docs/coach.md` says how these figures were set.

use super::{
    Reason,
    grade::{INACCURACY, MOST_LOSS},
};

/// The loss of a move that is `shortfall` rows worse for this reason, by every approach. The
/// plainer a fault is on the board, the less it has to cost before a coach speaks of it.
pub(super) fn severity(reason: Reason, shortfall: f32) -> f32 {
    let [inaccuracy, mistake] = match reason {
        Reason::TopsOut => return MOST_LOSS,
        Reason::BlocksWell { .. } => [0.5, 0.9],
        Reason::Holes { count, better, .. } if count >= better + 2 => [0.5, 0.9],
        Reason::Holes { .. } => [0.8, 1.8],
        Reason::MissesClear { .. } | Reason::Spends { .. } | Reason::Buries { .. } => [1.0, 2.6],
        Reason::EndsBackToBack | Reason::SmallClear { .. } => [1.2, 3.2],
        // Nobody stops a game for these, and near the top the search makes too much of them.
        _ => return (INACCURACY * shortfall / 1.3).min(0.95),
    };
    if shortfall < inaccuracy {
        INACCURACY * shortfall / inaccuracy
    } else if shortfall < mistake {
        INACCURACY + (1.0 - INACCURACY) * (shortfall - inaccuracy) / (mistake - inaccuracy)
    } else {
        (shortfall / mistake).min(MOST_LOSS)
    }
}

/// The loss of a sound move that the robot betters by `shortfall` rows, which is never an inaccuracy.
pub(super) fn slack(shortfall: f32) -> f32 {
    let share = 1.0 - (-2.0 * shortfall.max(0.0)).exp();
    ((INACCURACY - 0.01) * share.sqrt()).max(0.01)
}
