//! Why a file cannot be read as a replay.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum ReplayError {
    #[error("it is not a Ferromino replay")]
    OtherFile,
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
    #[error("it comes from a newer version of Ferromino")]
    Newer,
    #[error("it is too large, expected at most 64 MB")]
    TooLarge,
    #[error("it is too long, expected at most 24 hours")]
    TooLong,
}
