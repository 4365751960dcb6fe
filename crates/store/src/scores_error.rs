//! Why `scores.db` cannot be used.

use std::io;

use rusqlite::ErrorCode;
use rusqlite_migration::MigrationDefinitionError;

/// Why the score database cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum ScoresError {
    /// It is corrupt, or is not ours, in SQLite's words.
    #[error("{0}")]
    Damaged(String),
    /// A later version wrote it. It is left as it is.
    #[error("it was written by a newer version of Ferromino")]
    Newer,
    /// It is busy or cannot be reached, in the system's words.
    #[error("{0}")]
    Unavailable(String),
}

impl From<rusqlite::Error> for ScoresError {
    fn from(error: rusqlite::Error) -> ScoresError {
        // SQLite's plain error means that a table or column is missing: this is another database.
        let damaged = matches!(
            error.sqlite_error_code(),
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown)
        );
        match error {
            rusqlite::Error::SqlInputError { msg, .. } => ScoresError::Damaged(msg),
            _ if damaged => ScoresError::Damaged(error.to_string()),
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
            other => ScoresError::Damaged(other.to_string()),
        }
    }
}

impl From<io::Error> for ScoresError {
    fn from(error: io::Error) -> ScoresError {
        ScoresError::Unavailable(error.to_string())
    }
}
