//! Why a link cannot be read or written.

use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[ts(export)]
pub enum FumenError {
    #[error("it is not a fumen link, expected one with v115@ in it")]
    NotALink,
    #[error("it is a fumen link of version {0}, expected version 115")]
    OtherVersion(String),
    #[error("the link is damaged: {0}")]
    Damaged(&'static str),
    #[error("the link is too large, expected at most 1 MB")]
    TooLarge,
    #[error("the link has too many pages, expected at most 10,000")]
    TooManyPages,
    #[error("a fumen board is 10 wide and 23 high, and this does not fit")]
    DoesNotFit,
}
