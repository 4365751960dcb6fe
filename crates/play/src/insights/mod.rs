//! What many reviewed games have in common. `docs/insights.md` explains each figure.

mod costliest;
mod digest;
mod finesse;
mod habit;
mod past_game;
mod place;
mod rounds;

use serde::Serialize;
use ts_rs::TS;

pub use costliest::{HabitInsight, Trend};
pub use digest::Digest;
pub use finesse::{FinesseInsight, PieceFinesse, PlaceFinesse};
pub use past_game::{Example, PastGame};
use past_game::{count_moves, rounded, stretches};
pub use rounds::{LossInsight, OpenerInsight};

/// With fewer games or fewer pieces than these, one bad game decides what is said.
const ENOUGH: (usize, f64) = (5, 200.0);
const MOST_POINTS: usize = 100;

/// What one person's games add up to. Only their own moves count.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Insights {
    /// How many games they are about.
    pub games: usize,
    /// The moves in those.
    pub pieces: u64,
    /// False if the games are too few to tell.
    pub is_enough: bool,
    /// The mean of the moves. `None` if there are none.
    pub accuracy: Option<f64>,
    /// Over all of them.
    pub pieces_per_second: f64,
    /// Up to 100 points, the oldest first.
    pub over_time: Vec<ProgressPoint>,
    /// The three that cost most, the costliest first.
    pub habits: Vec<HabitInsight>,
    /// The most used first.
    pub openers: Vec<OpenerInsight>,
    /// How rounds were lost, the most common way first.
    pub losses: Vec<LossInsight>,
    /// Of the games whose keys were judged.
    pub finesse: FinesseInsight,
}

/// One game, or several in a row.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ProgressPoint {
    /// The id of the last one.
    pub game: i64,
    /// Of the last one, in seconds since 1970, UTC.
    pub played_at: i64,
    /// How many.
    pub games: usize,
    /// The mean of their moves.
    pub accuracy: f64,
    /// Over all of them.
    pub pieces_per_second: f64,
}

impl Insights {
    /// The games may come in any order.
    pub fn of(mut games: Vec<PastGame>) -> Insights {
        games.retain(|game| game.digest.moves > 0);
        games.sort_by_key(|game| (game.played_at, game.id));
        let whole = stretches(&games, 1).next().map(ProgressPoint::of);
        Insights {
            games: games.len(),
            pieces: count_moves(&games) as u64,
            is_enough: games.len() >= ENOUGH.0 && count_moves(&games) >= ENOUGH.1,
            accuracy: whole.map(|whole| whole.accuracy),
            pieces_per_second: whole.map_or(0.0, |whole| whole.pieces_per_second),
            over_time: stretches(&games, MOST_POINTS).map(ProgressPoint::of).collect(),
            habits: costliest::habits(&games),
            openers: rounds::openers(&games),
            losses: rounds::losses(&games),
            finesse: FinesseInsight::of(&games),
        }
    }
}

impl ProgressPoint {
    /// There must be a game.
    fn of(games: &[PastGame]) -> ProgressPoint {
        let (mut accuracies, mut ms) = (0.0, 0.0);
        for PastGame { digest, .. } in games {
            accuracies += digest.accuracy.unwrap_or_default() * f64::from(digest.moves);
            ms += f64::from(digest.ms);
        }
        let (moves, last) = (count_moves(games), &games[games.len() - 1]);
        ProgressPoint {
            game: last.id,
            played_at: last.played_at,
            games: games.len(),
            accuracy: rounded(accuracies / moves, 1),
            pieces_per_second: if ms > 0.0 { rounded(1000.0 * moves / ms, 2) } else { 0.0 },
        }
    }
}
