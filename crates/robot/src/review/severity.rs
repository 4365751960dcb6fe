//! From what a move gives up to its loss. `docs/coach.md` says how these figures were set.

use super::{
    Reason,
    grade::{INACCURACY, MOST_LOSS},
};

/// Past a mistake, each further point of loss takes this much at least, however plain the fault.
const LEAST_ROWS_A_POINT: f32 = 1.2;

/// A move's shortfall in rows, from the least that any approach finds and that by the game's own
/// aim. The second adds a little, but too little to flag a clean move that another approach prefers.
pub(super) fn agreed(least: f32, by_main: f32) -> f32 {
    // A search of one move goes deeper than one of all, and so may make it seem better than the best.
    let least = least.max(by_main.min(0.0));
    least + (0.25 * (by_main - least)).min(0.8)
}

/// The loss of a move that is `shortfall` rows worse for this reason. The
/// plainer a fault is on the board, the less it has to cost before a coach speaks of it.
/// Plainest of all is a hole that the same piece would not have made one shift or turn away.
pub(super) fn severity(reason: Reason, shortfall: f32, is_near_miss: bool) -> f32 {
    let [inaccuracy, mistake] = match reason {
        Reason::TopsOut => return MOST_LOSS,
        Reason::Holes { count: 1, .. } => [0.7, 1.8],
        Reason::BlocksWell { .. } | Reason::Holes { .. } if is_near_miss => [0.35, 0.55],
        Reason::BlocksWell { .. } | Reason::Holes { .. } => [0.45, 0.85],
        Reason::MissesClear { clear } if clear.all_clear => [0.4, 0.75],
        Reason::MissesClear { .. } | Reason::Spends { .. } | Reason::Buries { .. } => [0.85, 2.6],
        Reason::EndsBackToBack | Reason::SmallClear { .. } => [1.2, 3.2],
        // Nobody stops a game for these, and near the top the search makes too much of them.
        _ => return (INACCURACY * shortfall / 1.3).min(0.95),
    };
    if shortfall < inaccuracy {
        INACCURACY * shortfall / inaccuracy
    } else if shortfall < mistake {
        INACCURACY + (1.0 - INACCURACY) * (shortfall - inaccuracy) / (mistake - inaccuracy)
    } else {
        (1.0 + (shortfall - mistake) / mistake.max(LEAST_ROWS_A_POINT)).min(MOST_LOSS)
    }
}

/// The loss of a sound move that the robot betters by `shortfall` rows, which is never an inaccuracy.
pub(super) fn slack(shortfall: f32) -> f32 {
    let share = 1.0 - (-2.0 * shortfall.max(0.0)).exp();
    ((INACCURACY - 0.01) * share.sqrt()).max(0.01)
}
