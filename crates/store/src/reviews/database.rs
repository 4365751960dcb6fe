//! `reviews.db` and its SQL. All that it holds can be made again, so a damaged one is thrown away.

use std::{collections::HashMap, fs, path::PathBuf};

use ferromino_robot::COACH_VERSION;
use rusqlite::{Connection, OptionalExtension, Result, params, params_from_iter};

use crate::{
    ScoresError,
    safe_file::{FileLock, behind_links},
    scores::StoredGame,
};

const VERSION: i32 = 1;

/// What a list needs of a review.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Outline {
    /// The player's own.
    pub(super) moves: u32,
    pub(super) accuracy: Option<f64>,
}

/// A review as it is stored.
pub(super) struct Packed {
    pub(super) outline: Outline,
    pub(super) digest: Vec<u8>,
    pub(super) grades: Vec<u8>,
}

/// The reviews by this version of the coach.
#[derive(Default)]
pub(super) struct Outlines(HashMap<i64, (i64, Outline)>);

impl Outlines {
    pub(super) fn of(&self, game: &StoredGame) -> Option<Outline> {
        let &(stamp, outline) = self.0.get(&game.id)?;
        if stamp == game.stamp { Some(outline) } else { None }
    }
}

/// Each job has its own connection and a shared lock, as in `scores.db`.
#[derive(Debug)]
pub(super) struct Database {
    pub(super) path: PathBuf,
}

impl Database {
    /// Of every game.
    pub(super) fn outlines(&self) -> Result<Outlines, ScoresError> {
        self.use_if_there(|db| {
            let mut outlines = Outlines::default();
            add_outlines(db, None, &mut outlines)?;
            Ok(outlines)
        })
    }

    pub(super) fn outlines_of(&self, ids: &[i64]) -> Result<Outlines, ScoresError> {
        self.use_if_there(|db| {
            let mut outlines = Outlines::default();
            for &id in ids {
                add_outlines(db, Some(id), &mut outlines)?;
            }
            Ok(outlines)
        })
    }

    /// Reads each digest with an id from `first` to `last`.
    pub(super) fn digests<T>(
        &self,
        (first, last): (i64, i64),
        read: impl Fn(i64, &[u8]) -> Option<T>,
    ) -> Result<Vec<T>, ScoresError> {
        self.use_if_there(|db| {
            let mut query =
                db.prepare("SELECT game, digest FROM reviews WHERE game BETWEEN ? AND ?")?;
            let (mut rows, mut found) = (query.query([first, last])?, Vec::new());
            while let Some(row) = rows.next()? {
                found.extend(read(row.get(0)?, row.get_ref(1)?.as_blob().unwrap_or_default()));
            }
            Ok(found)
        })
    }

    pub(super) fn grades(&self, game: &StoredGame) -> Result<Option<Vec<u8>>, ScoresError> {
        let query = "SELECT bytes FROM reviews JOIN grades USING (game)
                     WHERE game = ? AND stamp = ? AND coach = ?";
        self.use_if_there(|db| {
            db.query_one(query, params![game.id, game.stamp, COACH_VERSION], |row| row.get(0))
                .optional()
        })
    }

    /// In place of the game's last review. `None` marks it as one that cannot be reviewed.
    pub(super) fn put(
        &self,
        game: &StoredGame,
        review: Option<&Packed>,
    ) -> Result<(), ScoresError> {
        let Outline { moves, accuracy } = review.map(|it| it.outline).unwrap_or_default();
        let digest = review.map(|it| &it.digest);
        self.transact(|db| {
            remove(db, game.id)?;
            db.execute(
                "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?)",
                params![game.id, game.stamp, COACH_VERSION, moves, accuracy, digest],
            )?;
            if let Some(review) = review {
                db.execute("INSERT INTO grades VALUES (?, ?)", params![game.id, review.grades])?;
            }
            Ok(())
        })
    }

    /// The games with a review by any version of the coach.
    pub(super) fn ids(&self) -> Result<Vec<i64>, ScoresError> {
        self.use_if_there(|db| {
            db.prepare("SELECT game FROM reviews")?.query_map([], |row| row.get(0))?.collect()
        })
    }

    pub(super) fn remove(&self, ids: &[i64]) -> Result<(), ScoresError> {
        self.use_if_there(|db| ids.iter().try_for_each(|&id| remove(db, id)))
    }

    fn use_if_there<T: Default>(
        &self,
        job: impl Fn(&Connection) -> Result<T>,
    ) -> Result<T, ScoresError> {
        if self.path.try_exists()? { self.transact(job) } else { Ok(T::default()) }
    }

    /// Runs `job` in one transaction. One that writes must do so first: after a read it would fail
    /// beside another writer, and not wait.
    fn transact<T>(&self, job: impl Fn(&Connection) -> Result<T>) -> Result<T, ScoresError> {
        let attempt = || {
            let mut connection = self.connect()?;
            let transaction = connection.transaction()?;
            let result = job(&transaction).map_err(as_damage)?;
            transaction.commit()?;
            Ok(result)
        };
        let first = FileLock::shared(&self.path).map(|_lock| attempt())?;
        if !matches!(first, Err(ScoresError::Damaged(_))) {
            return first;
        }
        let _lock = FileLock::exclusive(&self.path)?;
        // Another program may have been first.
        match attempt() {
            Err(ScoresError::Damaged(_)) => {
                fs::remove_file(behind_links(&self.path))?;
                attempt()
            }
            second => second,
        }
    }

    fn connect(&self) -> Result<Connection, ScoresError> {
        let connection = Connection::open(&self.path)?;
        match connection.pragma_query_value(None, "user_version", |row| row.get::<_, i32>(0))? {
            VERSION => {}
            ..VERSION => connection.execute_batch(include_str!("schema-1.sql"))?,
            _ => return Err(ScoresError::Newer),
        }
        Ok(connection)
    }
}

/// A missing table or a value of the wrong kind is as good a cause to start anew as corruption.
fn as_damage(error: rusqlite::Error) -> ScoresError {
    match error.sqlite_error_code() {
        None | Some(rusqlite::ErrorCode::Unknown) => ScoresError::Damaged(error.to_string()),
        Some(_) => error.into(),
    }
}

fn add_outlines(db: &Connection, id: Option<i64>, outlines: &mut Outlines) -> Result<()> {
    let with_id = if id.is_some() { "AND game = ?" } else { "" };
    let mut query = db.prepare_cached(&format!(
        "SELECT game, stamp, moves, accuracy FROM reviews WHERE coach = {COACH_VERSION} {with_id}"
    ))?;
    let mut rows = query.query(params_from_iter(id))?;
    while let Some(row) = rows.next()? {
        let outline = Outline { moves: row.get(2)?, accuracy: row.get(3)? };
        outlines.0.insert(row.get(0)?, (row.get(1)?, outline));
    }
    Ok(())
}

fn remove(db: &Connection, id: i64) -> Result<()> {
    db.prepare_cached("DELETE FROM reviews WHERE game = ?")?.execute([id])?;
    db.prepare_cached("DELETE FROM grades WHERE game = ?")?.execute([id])?;
    Ok(())
}
