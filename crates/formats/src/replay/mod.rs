//! A replay: all that is needed to play a game again. `docs/replays.md` describes the format.

mod envelope;
mod input_log;
mod version_1;

use ferromino_engine::{Bounded, Handling, Rulebook, Rules};
use serde::Serialize;
use ts_rs::TS;

pub use input_log::{Cursor, Input, InputLog};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum ReplayError {
    #[error("it is not a Ferromino replay")]
    OtherFile,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("it comes from a newer version of Ferromino")]
    Newer,
    #[error("it is too large, expected at most 64 MB")]
    TooLarge,
    #[error("it is too long, expected at most 24 hours")]
    TooLong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The mode's name.
    pub mode: String,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub rules: Rules,
    pub seed: u64,
    pub track: Track,
    /// The terms of a versus game, and the opponent's side of it.
    pub rival: Option<(Versus, Track)>,
    /// The game time at which the recording stops.
    pub until_ms: u32,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus {
    /// The rounds that win the game.
    pub first_to: Bounded<1, 99>,
    /// The robot's level, or that whose pace an outside bot plays at.
    pub level: Bounded<1, 10>,
    pub is_outside_bot: bool,
}

/// How many of the coming pieces are shown.
pub type Previews = Bounded<0, 6>;

/// What the player may change in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerConfig {
    pub handling: Handling,
    pub previews: Previews,
}

/// All that came to one board from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// As it was at the start.
    pub tuning: PlayerConfig,
    pub inputs: InputLog,
    pub changes: Vec<Changed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed {
    pub at_ms: u32,
    /// How many inputs came before it.
    pub after_inputs: u32,
    pub change: Change,
}

/// What happens to a game other than by its keys and its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Retune(PlayerConfig),
    /// The robot has played or hinted.
    Help,
    /// An attack of this many rows arrives.
    Garbage(u8),
    /// The board stands still until the next round.
    RoundOver {
        won: bool,
    },
    NextRound,
    /// The opponent gives the game up.
    Forfeit,
}

impl Track {
    pub fn new(tuning: PlayerConfig) -> Track {
        Track { tuning, inputs: InputLog::default(), changes: Vec::new() }
    }

    /// No fewer than the track takes in a file.
    pub fn most_bytes(&self) -> usize {
        self.inputs.as_bytes().len() + 32 * (self.changes.len() + 1)
    }
}

/// How the game stood when the recording stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Claim {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub ms: u32,
}

impl Replay {
    pub const EXTENSION: &str = "ferro";
    pub const MAX_BYTES: usize = 64 << 20;
    pub const MAX_MS: u32 = 24 * 60 * 60 * 1000;

    /// The row of the table of rules that the replay's version names. Played by any other, its
    /// inputs give another game.
    pub fn rulebook(&self) -> Rulebook {
        Rulebook::version_1(self.rules.set)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(1, &version_1::encode(self))
    }

    /// Reads a replay. The memory that it takes is in line with the size of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
        if bytes.len() > Replay::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        match envelope::open(bytes)? {
            (1, body) => version_1::decode(body),
            _ => Err(ReplayError::Newer),
        }
    }
}
