//! What comes of reading one file.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    error::SkipReason,
    game::{GameKind, ImportedGame, Source},
};

/// A replay's games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedFile {
    /// The program that wrote it.
    pub source: Source,
    /// What its games were played for.
    pub kind: GameKind,
    /// In seconds since 1970. `None` if the file does not say.
    pub played_at: Option<i64>,
    /// In the file's order.
    pub games: Vec<Result<ImportedGame, Skipped>>,
}

/// A game that is left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Skipped {
    /// From 0, in the file's order.
    pub round: u32,
    /// The place among that round's games, from 0.
    pub player_index: u32,
    /// Any text. It is empty if the file names nobody.
    pub player: String,
    /// What to tell the player.
    pub why: SkipReason,
}

/// What an importer is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    /// Every game, without a film.
    Results,
    /// One round's games, each with its film.
    Films { round: u32 },
}

impl Wanted {
    pub(super) fn includes(self, round: u32) -> bool {
        self == Wanted::Results || self == Wanted::Films { round }
    }

    pub(super) fn films(self) -> bool {
        self != Wanted::Results
    }
}
