//! What is decided before a game's first key.

use ferromino_engine::{Bounded, Goal, Handling, Rules};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Mode;

/// How many of the coming pieces are shown.
pub type Previews = Bounded<0, 6>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub rules: Rules,
    pub seed: u64,
}

/// What the player may change in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tuning {
    pub handling: Handling,
    pub previews: Previews,
}

/// All that two games must share for their results to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Category {
    pub mode: Mode,
    /// Lines, garbage rows or seconds, as the mode counts. Custom games are never compared, and have none.
    pub goal: Option<u16>,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub width: u16,
    pub height: u16,
    /// The start level.
    pub level: u16,
    pub level_rises: bool,
}

impl Setup {
    pub fn category(&self) -> Category {
        let Setup { mode, day, rules, .. } = *self;
        let goal = rules.goal.filter(|_| mode != Mode::Custom);
        Category {
            mode,
            goal: goal
                .map(|(Goal::Lines(amount) | Goal::Seconds(amount) | Goal::Dig(amount))| amount),
            day,
            width: rules.size.width.get(),
            height: rules.size.height.get(),
            level: rules.start_level,
            level_rises: rules.level_rises,
        }
    }
}
