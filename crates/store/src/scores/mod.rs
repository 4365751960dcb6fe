//! Every finished game, and the top ten of each category.

mod database;
mod queries;

use std::path::{Path, PathBuf};

use ferromino_play::{Category, Mode, Summary};
use serde::Serialize;
use ts_rs::TS;

use crate::{Name, Notice};
pub use database::ScoresError;
use database::{transact, transact_or_tell};

/// A stored game. `ferromino-cli scores` prints these keys, so they are public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Entry {
    pub id: i64,
    #[serde(flatten)]
    pub category: Category,
    pub name: String,
    pub score: i64,
    pub lines: u32,
    pub ms: i64,
    pub pieces: u32,
    pub ranked: bool,
    /// Seconds since 1970, UTC.
    pub played_at: i64,
}

/// The ten best games of a category, best first. Of equal games, the earlier leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Table {
    pub category: Category,
    pub entries: Vec<Entry>,
}

/// Where a game stands that has just been stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Standing {
    pub id: i64,
    /// From 1, which is a new best; `None` if the game is not ranked.
    pub place: Option<u32>,
    /// The best of the other games in its category.
    pub best_other: Option<i64>,
}

/// The score database. Any number of programs may use it at once.
#[derive(Clone, Debug)]
pub struct Scores {
    path: PathBuf,
}

impl Scores {
    pub fn in_dir(dir: &Path) -> Scores {
        Scores { path: dir.join("scores.db") }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Stores a game. When this returns `Some`, the game is on disk.
    pub fn add(&self, game: &Summary, name: &Name, notices: &mut Vec<Notice>) -> Option<Standing> {
        transact_or_tell(&self.path, notices, |db| queries::add(db, game, name))
    }

    pub fn rename(&self, id: i64, name: &Name, notices: &mut Vec<Notice>) {
        transact_or_tell(&self.path, notices, |db| queries::rename(db, id, name));
    }

    pub fn delete(&self, id: i64, notices: &mut Vec<Notice>) {
        transact_or_tell(&self.path, notices, |db| queries::delete(db, id));
    }

    /// The table of every category that has a ranked game.
    pub fn tables(&self, notices: &mut Vec<Notice>) -> Vec<Table> {
        transact_or_tell(&self.path, notices, queries::tables).unwrap_or_default()
    }

    /// Every game, or every game of one mode, newest first. A missing or damaged database is left
    /// as it is.
    pub fn list(&self, mode: Option<Mode>) -> Result<Vec<Entry>, ScoresError> {
        if self.path.try_exists()? {
            transact(&self.path, |db| queries::list(db, mode))
        } else {
            Ok(Vec::new())
        }
    }
}
