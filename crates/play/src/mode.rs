//! The ways to play, and the rules that each one sets.

use std::str::FromStr;

use ferromino_engine::{Handling, Height, Kicks, Level, Rules, Size, Width};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Marathon,
    Zen,
}

#[derive(Debug, thiserror::Error)]
#[error("expected one of {}", Mode::ALL.map(Mode::name).join(", "))]
pub struct UnknownMode;

impl Mode {
    pub const ALL: [Mode; 2] = [Mode::Marathon, Mode::Zen];

    /// The mode's name in flags, in JSON and in the score database.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Marathon => "marathon",
            Mode::Zen => "zen",
        }
    }

    pub fn is_ranked(self) -> bool {
        self != Mode::Zen
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Mode, UnknownMode> {
        let named = |mode: &Mode| mode.name().eq_ignore_ascii_case(name.trim());
        Mode::ALL.into_iter().find(named).ok_or(UnknownMode)
    }
}

/// All that two games must share for their scores to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Category {
    pub mode: Mode,
    /// The lines that win the game, if any do.
    pub goal: Option<u32>,
    #[ts(type = "number")]
    pub width: Width,
    #[ts(type = "number")]
    pub height: Height,
    /// The start level.
    #[ts(type = "number")]
    pub level: Level,
    pub level_rises: bool,
}

/// All that decides a game before its first key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub category: Category,
    pub kicks: Kicks,
    pub handling: Handling,
    pub seed: u64,
}

impl Setup {
    pub(crate) fn rules(&self) -> Rules {
        let Category { mode, goal, width, height, level, level_rises } = self.category;
        Rules {
            size: Size { width, height },
            start_level: level,
            level_rises,
            kicks: self.kicks,
            gravity: true,
            line_goal: goal,
            forgiving: mode == Mode::Zen,
        }
    }
}
