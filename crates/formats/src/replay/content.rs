//! What a replay holds, in any version.

use ferromino_engine::{Bounded, Handling, Rules};

use super::input_log::InputLog;

/// A game as its setup and its keys. Boards are not stored: they come from playing it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The mode's name.
    pub mode: String,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    /// A file is only read if [`Rules::allowed`] leaves them as they are.
    pub rules: Rules,
    /// It decides the pieces and the holes in garbage.
    pub seed: u64,
    /// The player's own board.
    pub track: Track,
    /// The terms of a versus game, and the opponent's side of it.
    pub rival: Option<(Versus, Track)>,
    /// The game time at which the recording stops.
    pub until_ms: u32,
    /// Reading does not check it: only playing the game again does.
    pub claim: Claim,
}

impl Replay {
    /// Of a replay's file name, without the dot.
    pub const EXTENSION: &str = "ferro";
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 64 << 20;
    /// The longest game that is read: 24 hours.
    pub const MAX_MS: u32 = 24 * 60 * 60 * 1000;
}

/// The terms of a game with two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus {
    /// The rounds that win the game.
    pub first_to: Bounded<1, 99>,
    /// The robot's level, or that whose pace an outside bot plays at. Between two people it means nothing.
    pub level: Bounded<1, 10>,
    /// Whether the opponent was another program. Which one is not stored.
    pub is_outside_bot: bool,
}

/// How many of the coming pieces are shown.
pub type Previews = Bounded<0, 6>;

/// What the player may change in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerConfig {
    /// The keys of a replay only give the same game with the same handling.
    pub handling: Handling,
    /// It changes no game, but a review judges by what the player could see.
    pub previews: Previews,
}

/// All that came to one board from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// As it was at the start.
    pub tuning: PlayerConfig,
    /// Every press and release.
    pub inputs: InputLog,
    /// In order of time.
    pub changes: Vec<Changed>,
}

/// A [`Change`] with its place among the inputs, which may share its millisecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed {
    /// On the game's clock.
    pub at_ms: u32,
    /// How many inputs came before it.
    pub after_inputs: u32,
    /// What happened then.
    pub change: Change,
}

/// What happens to a game other than by its keys and its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The player's settings become these.
    Retune(PlayerConfig),
    /// The robot has played or hinted.
    Help,
    /// An attack of this many rows arrives.
    Garbage(u8),
    /// The board stands still until the next round.
    RoundOver {
        /// Whether this board won the round.
        won: bool,
    },
    /// The board starts afresh, with new pieces.
    NextRound,
    /// The opponent gives the game up.
    Forfeit,
}

impl Track {
    /// A track with nothing on it yet.
    pub fn new(tuning: PlayerConfig) -> Track {
        Track { tuning, inputs: InputLog::default(), changes: Vec::new() }
    }

    /// No fewer than the track takes in a file.
    pub fn most_bytes(&self) -> usize {
        self.inputs.as_bytes().len() + 32 * (self.changes.len() + 1)
    }
}

/// How the game stood when the recording stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Claim {
    /// Points, over all rounds.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// The game's clock.
    pub ms: u32,
}
