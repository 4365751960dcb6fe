//! Getting the bytes of a file. An error's root cause is the problem alone, without the file's name.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};
use ferromino_formats::{Replay, import};
use ferromino_play::{Footage, Recording};
use ferromino_store::LibraryGame;

/// Reads a file, or stdin for `-`, stopping one byte past `limit` so that its parser can refuse it.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    Ok(bytes)
}

/// Plays an imported game again from its stored file: that game first, then the others of its round.
pub fn read_footage(game: &LibraryGame, file: &[u8]) -> Result<Vec<Footage>> {
    let round = import::read_round(file, game.round)?;
    Footage::of_round(round, game.player_index).context("this version cannot play that game again")
}

/// Reads a replay file, or stdin for `-`, and plays it through.
pub fn read_replay(path: &Path) -> Result<Recording> {
    Recording::from_bytes(&read(path, Replay::MAX_BYTES)?)
        .with_context(|| format!("cannot open {}", path.display()))
}
