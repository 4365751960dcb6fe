//! TETR.IO's `.ttr` and `.ttrm` files: a seed, options and key presses for each player's game.
//!
//! Times are in frames, 60 a second. The arithmetic is in `f64` and compares with no tolerance, as
//! the game's own does: an error of 1e-9 in key repeat is enough to move a piece.

mod end_record;
mod events;
mod falling;
mod field;
mod garbage;
mod json;
mod layout;
mod machine;
mod options;
mod random;
mod recording;
mod repeat;
mod rules;
mod scoring;
mod spin;

use layout::Layout;
use recording::Recording;

use super::{
    error::ImportError,
    file::{ImportedFile, Skipped, Wanted},
    game::{Ending, ImportedGame, Source},
    limits::{MAX_FILE_HOURS, MAX_FILE_PIECES},
};

pub(super) fn read(text: &str, wanted: Wanted) -> Result<ImportedFile, ImportError> {
    let layout = Layout::parse(text)?;
    let entries = layout.entries.iter().filter(|entry| wanted.includes(entry.round));
    let recordings: Vec<_> = entries.map(|entry| Recording::parse(entry, &layout)).collect();
    check_length(&recordings)?;
    let mut games: Vec<_> = recordings
        .into_iter()
        .map(|recording| recording.and_then(|recording| recording.play(wanted.films())))
        .collect();
    doubt_shared_wins(&mut games);
    let Layout { kind, played_at, .. } = layout;
    Ok(ImportedFile { source: Source::Tetrio, kind, played_at, games })
}

/// Bounds the time and the memory that playing a whole file takes.
fn check_length(recordings: &[Result<Recording, Skipped>]) -> Result<(), ImportError> {
    let frames: u32 = recordings.iter().flatten().map(Recording::frames).sum();
    let pieces: u32 = recordings.iter().flatten().map(Recording::pieces).sum();
    if frames > MAX_FILE_HOURS * 60 * events::FRAMES_A_MINUTE || pieces > MAX_FILE_PIECES {
        return Err(ImportError::TooLong { hours: MAX_FILE_HOURS, pieces: MAX_FILE_PIECES });
    }
    Ok(())
}

/// Old files mark a winner only by giving no reason for the end, which is also what they do for a
/// round that was broken off.
fn doubt_shared_wins(games: &mut [Result<ImportedGame, Skipped>]) {
    let mut winners: Vec<_> =
        games.iter_mut().flatten().filter(|game| game.ending == Ending::Won).collect();
    for round in winners.chunk_by_mut(|a, b| a.round == b.round).filter(|round| round.len() > 1) {
        for game in round {
            game.ending = Ending::Stopped;
        }
    }
}
