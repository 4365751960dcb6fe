//! Other games' replays, played again from their keys. Their timing stays in here.

mod content;
mod error;
mod file;
mod film;
mod game;
mod jstris;
mod limits;
mod recorder;
mod tetrio;

use content::Content;
pub use error::{Figure, ImportError, SkipReason};
use file::Wanted;
pub use file::{ImportedFile, Skipped};
pub use film::{Film, Frame, Locked, Stage};
pub use game::{Attacks, Ending, GameKind, ImportedGame, Source};
pub use limits::{
    MAX_BYTES, MAX_EVENTS, MAX_FILE_HOURS, MAX_FILE_PIECES, MAX_GAMES, MAX_JSTRIS_BYTES,
    MAX_JSTRIS_RISES, MAX_MINUTES, MAX_PIECES, MAX_UNPACKED_BYTES,
};

/// Plays every game of a replay, and keeps no film. The kind of file is told from its content.
pub fn read(bytes: &[u8]) -> Result<ImportedFile, ImportError> {
    read_games(bytes, Wanted::Results)
}

/// Plays only one round's games, with their films. A round that the file lacks has no games.
pub fn read_round(bytes: &[u8], round: u32) -> Result<ImportedFile, ImportError> {
    read_games(bytes, Wanted::Films { round })
}

fn read_games(bytes: &[u8], wanted: Wanted) -> Result<ImportedFile, ImportError> {
    let bytes = content::unpack(bytes)?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.trim();
    match Content::of(text)? {
        Content::Tetrio => tetrio::read(text, wanted),
        Content::Jstris => jstris::read(text, wanted),
    }
}
