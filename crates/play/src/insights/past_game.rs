//! Stored games as Insights takes them, and sums over them.

use serde::Serialize;
use ts_rs::TS;

use super::digest::Digest;

/// A stored game that has been reviewed.
#[derive(Clone, Debug)]
pub struct PastGame {
    pub(super) id: i64,
    pub(super) played_at: i64,
    pub(super) digest: Digest,
}

/// A move that shows what an insight is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Example {
    /// The stored game's id.
    pub game: i64,
    /// The move's place in it, from 0.
    pub index: u32,
}

impl PastGame {
    /// `played_at` is in seconds since 1970, UTC.
    pub fn new(id: i64, played_at: i64, digest: Digest) -> PastGame {
        PastGame { id, played_at, digest }
    }

    pub(super) fn example(&self, index: u32) -> Example {
        Example { game: self.id, index }
    }
}

pub(super) fn count_moves(games: &[PastGame]) -> f64 {
    games.iter().map(|game| f64::from(game.digest.moves)).sum()
}

/// The games in up to `most` runs, whose lengths differ by one at most.
pub(super) fn stretches(games: &[PastGame], most: usize) -> impl Iterator<Item = &[PastGame]> {
    let count = games.len().min(most);
    (0..count).map(move |at| &games[at * games.len() / count..(at + 1) * games.len() / count])
}

pub(super) fn rounded(value: f64, decimals: i32) -> f64 {
    (value * 10f64.powi(decimals)).round() / 10f64.powi(decimals)
}
