//! A replay: all that is needed to play a game again. `docs/replays.md` describes the format.

mod envelope;
mod input_log;
mod version_1;

use ferromino_engine::{Handling, Rules};

pub use input_log::{Cursor, Input, InputLog};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The player's settings, and each change to them. The first applies from the start.
    pub tunings: Vec<Retuning>,
    pub inputs: InputLog,
    /// The game time at which the recording stops.
    pub until_ms: u32,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retuning {
    pub at_ms: u32,
    /// How many inputs came before it.
    pub after_inputs: u32,
    pub handling: Handling,
    /// How many coming pieces the player could see.
    pub previews: u8,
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
