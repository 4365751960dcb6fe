//! A replay: all that is needed to play a game again. `docs/replays.md` describes the format.

mod content;
mod envelope;
mod error;
mod input_log;
mod version_1;

use ferromino_engine::Rulebook;

pub use content::{Change, Changed, Claim, PlayerConfig, Previews, Replay, Track, Versus};
pub use error::ReplayError;
pub use input_log::{Cursor, Input, InputLog};

impl Replay {
    /// The row of the table of rules that the replay's version names. Played by any other, its
    /// inputs give another game.
    pub fn rulebook(&self) -> Rulebook {
        Rulebook::version_1(self.rules.set)
    }

    /// The file, in version 1. The same replay always gives the same bytes.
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
