//! Why `scores.db` cannot be used.

use std::io;

use rusqlite::ErrorCode;
use rusqlite_migration::MigrationDefinitionError;

/// Why the score database cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ScoresError {
    /// It is corrupt, or is no database, in SQLite's words.
    #[error("{0}")]
    Damaged(String),
    /// A later version wrote it. It is left as it is.
    #[error("it was written by a newer version of Ferromino")]
    Newer,
    /// It is busy, cannot be reached or lacks a table or column, in the words of the system or of
    /// SQLite. It is left as it is.
    #[error("{0}")]
    Unavailable(String),
}

impl From<rusqlite::Error> for ScoresError {
    fn from(error: rusqlite::Error) -> ScoresError {
        let damaged = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)
        );
        match error {
            _ if damaged => ScoresError::Damaged(error.to_string()),
            rusqlite::Error::SqlInputError { msg, .. } => ScoresError::Unavailable(msg),
            _ => ScoresError::Unavailable(error.to_string()),
        }
    }
}

impl From<rusqlite_migration::Error> for ScoresError {
    fn from(error: rusqlite_migration::Error) -> ScoresError {
        use rusqlite_migration::Error::{MigrationDefinition, RusqliteError};
        match error {
            RusqliteError { err, .. } => err.into(),
            MigrationDefinition(MigrationDefinitionError::DatabaseTooFarAhead) => {
                ScoresError::Newer
            }
            other => ScoresError::Unavailable(other.to_string()),
        }
    }
}

impl From<io::Error> for ScoresError {
    fn from(error: io::Error) -> ScoresError {
        ScoresError::Unavailable(error.to_string())
    }
}
