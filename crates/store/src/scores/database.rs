//! Opening `scores.db`, and getting past a damaged one.

use std::{fs, path::Path};

use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::{Notice, ScoresError, damaged_files::set_aside};

/// A released schema never changes: add a step.
const STEPS: &[M] = &[M::up(include_str!("schema-1.sql"))];

#[derive(Clone, Copy)]
pub(super) enum Access {
    Read,
    Write,
}

/// Runs `job` in one transaction. Each job has its own connection, so it sees what another copy of
/// the game has written or replaced.
pub(super) fn transact<T>(
    path: &Path,
    access: Access,
    job: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> Result<T, ScoresError> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut connection = Connection::open(path)?;
    // A transaction that read first and wrote later would fail, not wait, beside another writer.
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    Migrations::from_slice(STEPS).to_latest(&mut connection)?;
    let transaction = match access {
        Access::Read => connection.transaction_with_behavior(TransactionBehavior::Deferred)?,
        Access::Write => connection.transaction()?,
    };
    let result = job(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

/// Like [`transact`], but sets a damaged database aside and runs `job` on a new one. Any other
/// failure gives `None` and a notice.
pub(super) fn transact_or_tell<T>(
    path: &Path,
    access: Access,
    notices: &mut Vec<Notice>,
    job: impl Fn(&Connection) -> rusqlite::Result<T>,
) -> Option<T> {
    let result = transact(path, access, &job).or_else(|error| match error {
        ScoresError::Damaged(problem) => {
            notices.push(Notice::damaged(path, problem, &set_aside(path)?));
            transact(path, access, &job)
        }
        other => Err(other),
    });
    result.map_err(|error| notices.push(Notice::not_saving(path, error))).ok()
}
