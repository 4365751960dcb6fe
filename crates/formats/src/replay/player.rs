//! One of two people at one screen.

use ferromino_engine::{Bounded, GarbageRows};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What holds the stronger of two people back. The default holds nobody back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Handicap {
    /// How much of their attack arrives, once it has cancelled their own waiting garbage in full.
    /// Parts of a row add up until the round ends.
    #[ts(type = "number")]
    pub attack_percent: Bounded<0, 100>,
    /// Those that their board has at the start of each round, in place of the rules' own.
    #[ts(type = "number")]
    pub garbage_rows: GarbageRows,
}

impl Default for Handicap {
    fn default() -> Handicap {
        Handicap { attack_percent: Bounded::of::<100>(), garbage_rows: Bounded::of::<0>() }
    }
}

/// One side of a match between two people.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Player {
    name: String,
    handicap: Handicap,
}

impl Player {
    /// The most characters that a name has.
    pub const MAX_NAME_CHARS: usize = 40;

    /// A longer name is cut to [`Player::MAX_NAME_CHARS`].
    pub fn new(name: &str, handicap: Handicap) -> Player {
        Player { name: name.chars().take(Player::MAX_NAME_CHARS).collect(), handicap }
    }

    /// As typed, and empty if none was.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The keys of their board only give the same game with it.
    pub fn handicap(&self) -> Handicap {
        self.handicap
    }
}
