//! Work that the app leaves to its caller, because it is too slow for the lock.

use std::sync::Arc;

use ferromino_formats::{ReplayFile, fumen::Page};
use ferromino_play::{
    GameRecord, GameReview, Outcome, PlayerConfig, Recording, SavedPractice, SeatId, Setup, Summary,
};
use ferromino_store::{Lesson, Name, SaveKey};

use crate::Visit;

/// Something to be done off the lock.
#[derive(Debug)]
pub enum Job {
    /// Write to a game's place in the database. Those of one key must be done in order.
    Store(SaveKey, Box<SaveJob>),
    /// Keep this as the last practice.
    KeepPractice(Box<SavedPractice>),
    /// Add this to the stored training. These must be done in order.
    Train(Outcome),
    /// Set the setting `learnt` to this.
    Learn(Vec<Lesson>),
    /// Load the review, pass it to [`App::open`](crate::App::open) with this visit, and grade it.
    Review(Visit, Reviewable),
}

/// What is to become of a game on disk.
#[derive(Debug)]
pub enum SaveJob {
    /// Keep it to be continued, in place of its last save.
    Save(ReplayFile),
    /// The same after a panic, so only if it can be continued: the last save may be the better.
    Rescue(ReplayFile),
    /// Drop its save.
    Discard,
    /// Store it under this name, and pass its standing to [`App::show_result`](crate::App::show_result).
    Finish(Box<Summary>, ReplayFile, Name),
}

/// A game that can be reviewed.
#[derive(Debug)]
pub struct Reviewable {
    pub(crate) source: Source,
    /// Its id, if it is a stored one.
    pub game: Option<i64>,
}

#[derive(Debug)]
pub(crate) enum Source {
    Watched(Arc<Recording>, SeatId),
    Record(GameRecord),
    Link(Box<(Setup, PlayerConfig)>, Arc<[Page]>),
    Played(Box<ReplayFile>, SeatId),
}

impl Reviewable {
    /// Plays the game through if need be, which takes time. `None` if no piece was placed.
    pub fn load(self) -> Option<GameReview> {
        let (recording, seat) = match self.source {
            Source::Record(record) => return GameReview::new(record.into()),
            Source::Link(game, pages) => {
                return GameReview::new(GameRecord::of_pages(game.0, game.1, &pages)?.into());
            }
            Source::Watched(recording, seat) => (recording, seat),
            Source::Played(replay, seat) => {
                (Recording::from_bytes(&replay.to_bytes()).ok()?.into(), seat)
            }
        };
        GameReview::new(recording.record(seat)?.into())
    }
}
