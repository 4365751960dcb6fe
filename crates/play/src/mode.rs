//! The ways to play.

use std::str::FromStr;

use ferromino_formats::import::GameKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A way to play. [`crate::ModeOptions`] makes a game of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// 150 lines or endless, for points, getting faster.
    Marathon,
    /// A number of lines against the clock.
    Sprint,
    /// Two minutes, for points.
    Ultra,
    /// Rows of garbage against the clock.
    Dig,
    /// One sprint a day, the same for everyone.
    Daily,
    /// No end: a full board is emptied.
    Zen,
    /// The NES game.
    Classic,
    /// A Simple game on a wide board.
    Wide,
    /// A Simple game on a tall board.
    Tower,
    /// A Simple game whose speed climbs in steps.
    Ladder,
    /// The player's own rules.
    Custom,
    /// Rounds against an opponent, with garbage.
    Versus,
    /// With undo and an editor, so it is never stored.
    Practice,
}

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Ranking {
    /// The higher score leads.
    Points,
    /// Only games that reach the goal have a time to rank.
    Time,
    /// Only games that were won count, and the quicker leads.
    Wins,
}

/// A name that is no mode's. It displays as the list of those that are.
#[derive(Debug, thiserror::Error)]
#[error("expected one of {}", Mode::ALL.map(Mode::name).join(", "))]
pub struct UnknownMode;

impl Mode {
    /// Every mode, in a fixed order.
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

    /// The one that another program's game is judged as.
    pub fn nearest_to(kind: GameKind) -> Mode {
        match kind {
            GameKind::League | GameKind::Versus => Mode::Versus,
            GameKind::Sprint => Mode::Sprint,
            GameKind::Cheese => Mode::Dig,
            GameKind::Blitz | GameKind::Ultra => Mode::Ultra,
            _ => Mode::Custom,
        }
    }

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

    /// Whether a game is restarted all the time, however long it has run.
    pub(crate) fn is_restarted_freely(self) -> bool {
        matches!(self, Mode::Sprint | Mode::Dig | Mode::Daily | Mode::Practice)
    }
}

impl FromStr for Mode {
    type Err = UnknownMode;

    fn from_str(name: &str) -> Result<Mode, UnknownMode> {
        let named = |mode: &Mode| mode.name().eq_ignore_ascii_case(name.trim());
        Mode::ALL.into_iter().find(named).ok_or(UnknownMode)
    }
}
