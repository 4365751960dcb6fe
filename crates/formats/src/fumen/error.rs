//! Why a link cannot be read or written.

use serde::Serialize;
use ts_rs::TS;

/// Why a link cannot be read, or pages cannot be written as one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[ts(export)]
pub enum FumenError {
    /// The text has no version mark such as `v115@`.
    #[error("it is not a fumen link, expected one with v115@ in it")]
    NotALink,
    /// The mark has these three digits in place of a version that is read.
    #[error("it is a fumen link of version {0}, expected version {read}", read = if .0 == "110" { "115" } else { "115 or 110" })]
    OtherVersion(String),
    /// The data breaks the format, in the way described.
    #[error("the link is damaged: {0}")]
    Damaged(&'static str),
    /// The link is, or would be, over [`MAX_BYTES`](super::MAX_BYTES).
    #[error("the link is too large, expected at most 1 MB")]
    TooLarge,
    /// There are over [`MAX_PAGES`](super::MAX_PAGES).
    #[error("the link has too many pages, expected at most 10,000")]
    TooManyPages,
    /// A field or a piece to be written lies outside fumen's 10 × 23.
    #[error("a fumen board is 10 wide and 23 high, and this does not fit")]
    DoesNotFit,
}
