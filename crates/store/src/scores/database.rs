//! Opening `scores.db`, and replacing a damaged one.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, ErrorCode, MAIN_DB, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{pages, rescue};
use crate::{
    Finding, Notice, ScoresError,
    damaged_files::keep_copy,
    findings::Findings,
    safe_file::{FileLock, behind_links, replace},
};

/// A released schema never changes: add a step.
const STEPS: &[M] = &[M::up(include_str!("schema-1.sql")), M::up(include_str!("schema-2.sql"))];

/// With the first two, a commit outlasts a power cut: macOS flushes the drive only for `fullfsync`,
/// and only `EXTRA` syncs the removal of the journal. The last leaves no deleted game for a rescue
/// to bring back.
const PRAGMAS: &str =
    "PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON;";

#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Write,
    /// A write that needs the tables of imports. Until the first, the first release can use the file.
    Import,
}

/// Each job has its own connection, so it sees what another copy of the game has written or
/// replaced, and a shared lock, so that nothing is replaced under it.
#[derive(Debug)]
pub(super) struct Database {
    pub(super) path: PathBuf,
    pub(super) findings: Findings,
}

impl Database {
    /// Runs `job` in one transaction.
    pub(super) fn transact<T>(
        &self,
        access: Access,
        job: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, ScoresError> {
        let _lock = FileLock::shared(&self.path)?;
        transact(&self.path, access, job)
    }

    /// The same, but a damaged database is first replaced by what can be read of it. Any other
    /// failure gives `None` and a notice.
    pub(super) fn transact_or_tell<T>(
        &self,
        access: Access,
        notices: &mut Vec<Notice>,
        job: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let mut result = self.transact(access, &job);
        if let Err(ScoresError::Damaged(_)) = result {
            result = self.rescue_for(notices, || transact(&self.path, access, &job));
        }
        result.map_err(|error| notices.push(Notice::not_saving(&self.path, error))).ok()
    }

    /// Checks every page, and replaces the database if it is damaged.
    pub(super) fn repair(&self, notices: &mut Vec<Notice>) {
        if let Err(error) = self.rescue_for(notices, || check(&connect(&self.path)?)) {
            notices.push(Notice::not_saving(&self.path, error));
        }
    }

    /// `attempt` runs before a rescue as well as after it: another copy may have been first.
    fn rescue_for<T>(
        &self,
        notices: &mut Vec<Notice>,
        attempt: impl Fn() -> Result<T, ScoresError>,
    ) -> Result<T, ScoresError> {
        let _lock = FileLock::exclusive(&self.path)?;
        match attempt() {
            Err(ScoresError::Damaged(problem)) => {
                let (kept, rescued) = replace_damaged(&self.path)?;
                notices.push(Notice::damaged(&self.path, problem, &kept));
                self.findings.add(rescued);
                attempt()
            }
            result => result,
        }
    }
}

fn connect(path: &Path) -> Result<Connection, ScoresError> {
    let mut connection = Connection::open(path)?;
    connection.execute_batch(PRAGMAS)?;
    // A transaction that read first and wrote later would fail, not wait, beside another writer.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    match version(&connection)? {
        0 => Migrations::from_slice(STEPS).to_version(&mut connection, 1)?,
        version if version > STEPS.len() => return Err(ScoresError::Newer),
        _ => {}
    }
    Ok(connection)
}

fn version(db: &Connection) -> rusqlite::Result<usize> {
    db.pragma_query_value(None, "user_version", |row| Ok(row.get::<_, i32>(0)? as usize))
}

fn transact<T>(
    path: &Path,
    access: Access,
    job: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> Result<T, ScoresError> {
    let mut connection = connect(path)?;
    if matches!(access, Access::Import) && version(&connection)? < STEPS.len() {
        // A damaged file is kept as it was found.
        check(&connection)?;
        Migrations::from_slice(STEPS).to_latest(&mut connection)?;
    }
    let transaction = match access {
        Access::Read => connection.transaction_with_behavior(TransactionBehavior::Deferred)?,
        Access::Write | Access::Import => connection.transaction()?,
    };
    let result = job(&transaction);
    // A table or column may be missing because it was renamed, or because the schema is damaged.
    if result.as_ref().is_err_and(is_plain_sql_error) {
        check(&transaction)?;
    }
    let result = result?;
    transaction.commit()?;
    Ok(result)
}

fn is_plain_sql_error(error: &rusqlite::Error) -> bool {
    matches!(error, rusqlite::Error::SqlInputError { .. })
        || error.sqlite_error_code() == Some(ErrorCode::Unknown)
}

fn check(db: &Connection) -> Result<(), ScoresError> {
    let verdict: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        return Ok(());
    }
    Err(ScoresError::Damaged(verdict.lines().last().unwrap_or_default().to_owned()))
}

/// Returns where the damaged file is kept, and what was rescued. It stays in place until the last
/// step, so after a kill or a failure the rescue simply starts again.
///
/// SQLite has rolled back any unfinished transaction by now, as it does before it reads a page.
fn replace_damaged(path: &Path) -> Result<(PathBuf, Finding), ScoresError> {
    let damaged = fs::read(path)?;
    if pages::user_version(&damaged).is_some_and(|version| version > STEPS.len()) {
        return Err(ScoresError::Newer);
    }
    let mut new = Connection::open_in_memory()?;
    new.pragma_update(None, "foreign_keys", false)?;
    Migrations::from_slice(STEPS).to_latest(&mut new)?;
    let rescued = rescue::carry_over(&damaged, &new)?;

    let kept = keep_copy(path, &damaged)?;
    move_journals(&behind_links(path), &kept)?;
    replace(path, &new.serialize(MAIN_DB)?)?;
    Ok((kept, rescued))
}

/// SQLite would play a journal that another program still has open into the new file.
fn move_journals(from: &Path, to: &Path) -> io::Result<()> {
    for ending in ["-journal", "-wal"] {
        let [mut from, mut to] = [from, to].map(Path::to_owned);
        from.as_mut_os_string().push(ending);
        to.as_mut_os_string().push(ending);
        if from.try_exists()? {
            fs::rename(from, to)?;
        }
    }
    Ok(())
}

#[test]
fn a_commit_is_flushed_to_the_drive() {
    let dir = tempfile::tempdir().unwrap();
    let db = connect(&dir.path().join("scores.db")).unwrap();
    let value = |name| db.pragma_query_value(None, name, |row| row.get::<_, u8>(0)).unwrap();
    assert_eq!([value("fullfsync"), value("synchronous")], [1, 3]);
}
