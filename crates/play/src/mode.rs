//! The ways to play.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Marathon,
    Sprint,
    Ultra,
    Dig,
    /// One sprint a day, the same for everyone.
    Daily,
    Zen,
    Classic,
    Wide,
    Tower,
    Ladder,
    Custom,
    Versus,
    /// With undo and an editor, so it is never stored.
    Practice,
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    Points,
    /// Only games that reach the goal have a time to rank.
    Time,
    /// Only games that were won count, and the quicker leads.
    Wins,
}

#[derive(Debug, thiserror::Error)]
#[error("expected one of {}", Mode::ALL.map(Mode::name).join(", "))]
pub struct UnknownMode;

impl Mode {
    pub const ALL: [Mode; 13] = [
        Mode::Marathon,
        Mode::Sprint,
        Mode::Ultra,
        Mode::Dig,
        Mode::Daily,
        Mode::Zen,
        Mode::Classic,
        Mode::Wide,
        Mode::Tower,
        Mode::Ladder,
        Mode::Custom,
        Mode::Versus,
        Mode::Practice,
    ];

    /// The mode's name in flags, JSON, replays and the score database.
    pub fn name(self) -> &'static str {
        match self {
            Mode::Marathon => "marathon",
            Mode::Sprint => "sprint",
            Mode::Ultra => "ultra",
            Mode::Dig => "dig",
            Mode::Daily => "daily",
            Mode::Zen => "zen",
            Mode::Classic => "classic",
            Mode::Wide => "wide",
            Mode::Tower => "tower",
            Mode::Ladder => "ladder",
            Mode::Custom => "custom",
            Mode::Versus => "versus",
            Mode::Practice => "practice",
        }
    }

    /// `None` for a mode that has no table.
    pub fn ranking(self) -> Option<Ranking> {
        match self {
            Mode::Zen | Mode::Custom | Mode::Practice => None,
            Mode::Sprint | Mode::Dig | Mode::Daily => Some(Ranking::Time),
            Mode::Versus => Some(Ranking::Wins),
            _ => Some(Ranking::Points),
        }
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Mode, UnknownMode> {
        let named = |mode: &Mode| mode.name().eq_ignore_ascii_case(name.trim());
        Mode::ALL.into_iter().find(named).ok_or(UnknownMode)
    }
}
