//! Why a file cannot be read as a replay.

use serde::Serialize;
use ts_rs::TS;

/// Why a file is refused. Each message completes a sentence about the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum ReplayError {
    /// It does not begin as a replay does.
    #[error("it is not a Ferromino replay")]
    OtherFile,
    /// It ends before its header says that it should.
    #[error("it is cut short")]
    CutShort,
    /// A checksum or a value is wrong, in the way described.
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    /// Its header is sound, and names a version that this one does not know.
    #[error("it comes from a newer version of Ferromino")]
    Newer,
    /// It is over [`Replay::MAX_BYTES`](crate::Replay::MAX_BYTES).
    #[error("it is too large, expected at most 64 MB")]
    TooLarge,
    /// Its game is over [`Replay::MAX_MS`](crate::Replay::MAX_MS).
    #[error("it is too long, expected at most 24 hours")]
    TooLong,
}
