//! Every finished game with its replay, and the games in progress.

mod best_sprint;
mod catalog;
mod database;
mod games;
mod imports;
mod instance_lock;
mod library;
mod pages;
mod rescue;
mod saves;
mod tally;

use std::{path::Path, sync::OnceLock};

use ferromino_play::{Category, Match, Mode, Summary};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Finding, Name, Notice, ScoresError, findings::Findings};
pub use catalog::Origin;
pub(crate) use catalog::StoredGame;
use database::{
    Access::{Read, Write},
    Database,
};
use instance_lock::InstanceLock;
pub(crate) use library::ReadFile;
pub use library::{LibraryPage, Listed};

const GAMES_A_PAGE: usize = 100;

/// Names a game in progress. Each game picks one at random.
pub type SaveKey = u32;

/// A stored game. `ferromino-cli scores` prints these keys, so they are public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Entry {
    /// Grows with each game, and is never used again.
    pub id: i64,
    /// The table that it belongs in.
    #[serde(flatten)]
    pub category: Category,
    /// The player's, as typed.
    pub name: String,
    /// In points.
    pub score: i64,
    /// Those cleared.
    pub lines: u32,
    /// The game time.
    pub ms: u32,
    /// Those placed.
    pub pieces: u32,
    /// In rows.
    pub attack: u32,
    /// Presses of play keys.
    pub keys: u32,
    /// Whether it has a place in its table.
    pub ranked: bool,
    /// Seconds since 1970, UTC.
    pub played_at: i64,
}

/// Which games to list.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Filter {
    /// Every game.
    All,
    /// Those of one mode, with any setup.
    Mode(Mode),
    /// Those of one table, ranked or not.
    Category(Category),
}

/// Up to 100 games of the history.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct HistoryPage {
    /// Newest first.
    pub games: Vec<Entry>,
    /// If there are older games, the id that they come before.
    pub older: Option<i64>,
}

/// Where a game stands that has just been stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Standing {
    /// The stored game's.
    pub id: i64,
    /// From 1, which is a new best; `None` if the game is not ranked.
    pub place: Option<u32>,
    /// The best of the other games in its category.
    pub best_other: Option<Entry>,
}

/// The player's record against one level of the robot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct Wins {
    /// The robot's.
    pub level: u16,
    /// Without the robot's help.
    pub wins: u32,
}

/// The score database. Any number of programs may use it at once.
///
/// A method that takes `notices` and meets damage keeps the damaged file, carries all that can be
/// read of it into a new one, and goes on there. [`Scores::take_findings`] gives the counts.
#[derive(Debug)]
pub struct Scores {
    db: Database,
    instance: OnceLock<InstanceLock>,
}

impl Scores {
    /// Touches no file until it is used.
    pub fn in_dir(dir: &Path) -> Scores {
        let db = Database { path: dir.join("scores.db"), findings: Findings::default() };
        Scores { db, instance: OnceLock::new() }
    }

    /// That of `scores.db`.
    pub fn path(&self) -> &Path {
        &self.db.path
    }

    /// Stores a game with its replay and drops its save, in one transaction. When this returns
    /// `Some`, all that is on disk.
    pub fn finish(
        &self,
        key: SaveKey,
        game: &Summary,
        replay: &[u8],
        name: &Name,
        notices: &mut Vec<Notice>,
    ) -> Option<Standing> {
        self.db.transact_or_tell(Write, notices, |db| {
            saves::remove(db, key)?;
            games::add(db, game, replay, name, &self.db.findings)
        })
    }

    /// Changes the player's name on a stored game.
    pub fn rename(&self, id: i64, name: &Name, notices: &mut Vec<Notice>) {
        self.db.transact_or_tell(Write, notices, |db| games::rename(db, id, name));
    }

    /// Removes a game and its replay for good, or an imported game, or a whole import.
    pub fn delete(&self, id: i64, notices: &mut Vec<Notice>) {
        self.db.transact_or_tell(Write, notices, |db| {
            games::delete(db, id)?;
            imports::delete(db, id)
        });
    }

    /// The categories of a mode that have a game, the most recently played first.
    pub fn categories(&self, mode: Mode, notices: &mut Vec<Notice>) -> Vec<Category> {
        self.db
            .transact_or_tell(Read, notices, |db| games::categories(db, mode, &self.db.findings))
            .unwrap_or_default()
    }

    /// The ten best games of a category, best first. Of equal games, the earlier leads.
    pub fn table(&self, category: &Category, notices: &mut Vec<Notice>) -> Vec<Entry> {
        self.db
            .transact_or_tell(Read, notices, |db| games::best(db, category, 10, &self.db.findings))
            .unwrap_or_default()
    }

    /// For each level that has been beaten, from the lowest.
    pub fn wins(&self, notices: &mut Vec<Notice>) -> Vec<Wins> {
        self.db.transact_or_tell(Read, notices, games::wins).unwrap_or_default()
    }

    /// A page of the games with an id below `before`, newest first.
    pub fn history(&self, filter: Filter, before: i64, notices: &mut Vec<Notice>) -> HistoryPage {
        let one_more =
            |db: &Connection| games::list(db, filter, before, GAMES_A_PAGE + 1, &self.db.findings);
        let mut games = self.db.transact_or_tell(Read, notices, one_more).unwrap_or_default();
        let older = games.get(GAMES_A_PAGE).map(|game| game.id + 1);
        games.truncate(GAMES_A_PAGE);
        HistoryPage { games, older }
    }

    /// Every game that passes the filter, newest first. A missing or damaged database is left as it is.
    pub fn list(&self, filter: Filter) -> Result<Vec<Entry>, ScoresError> {
        self.read_if_there(|db| games::list(db, filter, i64::MAX, usize::MAX, &self.db.findings))
    }

    /// `None` if there is no such game. A missing or damaged database is left as it is.
    pub fn replay(&self, id: i64) -> Result<Option<Vec<u8>>, ScoresError> {
        match self.read_if_there(|db| Ok((games::replay(db, id)?, games::exists(db, id)?)))? {
            (None, true) => Err(ScoresError::Unavailable(format!("game {id} has lost its replay"))),
            (replay, _) => Ok(replay),
        }
    }

    /// Looks for damage in the whole file, and rescues it if there is any. It is for after
    /// [`Scores::list`] or [`Scores::replay`] has given [`ScoresError::Damaged`].
    pub fn repair(&self, notices: &mut Vec<Notice>) {
        self.db.repair(notices);
    }

    /// What the calls since the last one have rescued or left out. A game is reported only once.
    pub fn take_findings(&self) -> Vec<Finding> {
        self.db.findings.take()
    }

    /// Saves a game in progress, in place of its last save. Returns whether that worked.
    pub fn save(&self, key: SaveKey, replay: &[u8], notices: &mut Vec<Notice>) -> bool {
        self.db
            .transact_or_tell(Write, notices, |db| {
                saves::put(db, key, self.instance().number, replay)
            })
            .is_some()
    }

    /// Returns whether that worked.
    pub fn discard(&self, key: SaveKey, notices: &mut Vec<Notice>) -> bool {
        self.db.transact_or_tell(Write, notices, |db| saves::remove(db, key)).is_some()
    }

    /// The latest games in progress, paused, but for those that another running copy saved.
    pub fn saved_matches(&self, notices: &mut Vec<Notice>) -> Vec<(SaveKey, Match)> {
        let is_in_use = |instance| self.instance().is_anothers(&self.db.path, instance);
        self.db
            .transact_or_tell(Read, notices, |db| saves::latest(db, is_in_use))
            .unwrap_or_default()
    }

    fn instance(&self) -> &InstanceLock {
        self.instance.get_or_init(|| InstanceLock::take(&self.db.path))
    }

    fn read_if_there<T: Default>(
        &self,
        job: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ScoresError> {
        if self.db.path.try_exists()? { self.db.transact(Read, job) } else { Ok(T::default()) }
    }
}
