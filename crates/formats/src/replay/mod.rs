//! A replay: all that is needed to play a game again. `docs/replays.md` describes the format.

mod content;
mod envelope;
mod error;
mod file;
mod input_log;
mod player;
mod version_1;
mod version_2;

pub use content::{Change, Changed, Claim, PlayerConfig, Previews, Replay, Track, Versus};
pub use error::ReplayError;
pub use file::{OpponentTerms, ReplayFile};
pub use input_log::{Cursor, Input, InputLog};
pub use player::{Handicap, Player};

impl ReplayFile {
    /// The file, in the earliest version that can hold it. The same game always gives the same bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        if self.fits_version_1() {
            self.game.to_bytes()
        } else {
            envelope::seal(2, &version_2::encode(self))
        }
    }

    /// Reads a replay of any version. The memory that it takes is in line with the size of `bytes`.
    pub fn from_bytes(bytes: &[u8]) -> Result<ReplayFile, ReplayError> {
        match open(bytes)? {
            (1, body) => Ok(ReplayFile::new(version_1::decode(body)?, Default::default())),
            (2, body) => version_2::decode(body),
            _ => Err(ReplayError::Newer),
        }
    }
}

impl Replay {
    /// The file, in version 1. The same replay always gives the same bytes.
    pub fn to_bytes(&self) -> Vec<u8> {
        envelope::seal(1, &version_1::encode(self))
    }

    /// Reads a replay of version 1, and refuses a later one as newer: see [`ReplayFile::from_bytes`].
    pub fn from_bytes(bytes: &[u8]) -> Result<Replay, ReplayError> {
        match open(bytes)? {
            (1, body) => version_1::decode(body),
            _ => Err(ReplayError::Newer),
        }
    }
}

/// Gives the version and the body.
fn open(bytes: &[u8]) -> Result<(u16, &[u8]), ReplayError> {
    if bytes.len() > Replay::MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    envelope::open(bytes)
}
