//! What a replay holds, in any version.

use ferromino_engine::{Bounded, Handling, Rules};

use super::input_log::InputLog;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The mode's name.
    pub mode: String,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub rules: Rules,
    pub seed: u64,
    pub track: Track,
    /// The terms of a versus game, and the opponent's side of it.
    pub rival: Option<(Versus, Track)>,
    /// The game time at which the recording stops.
    pub until_ms: u32,
    pub claim: Claim,
}

impl Replay {
    pub const EXTENSION: &str = "ferro";
    pub const MAX_BYTES: usize = 64 << 20;
    pub const MAX_MS: u32 = 24 * 60 * 60 * 1000;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Versus {
    /// The rounds that win the game.
    pub first_to: Bounded<1, 99>,
    /// The robot's level, or that whose pace an outside bot plays at.
    pub level: Bounded<1, 10>,
    pub is_outside_bot: bool,
}

/// How many of the coming pieces are shown.
pub type Previews = Bounded<0, 6>;

/// What the player may change in the middle of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerConfig {
    pub handling: Handling,
    pub previews: Previews,
}

/// All that came to one board from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    /// As it was at the start.
    pub tuning: PlayerConfig,
    pub inputs: InputLog,
    pub changes: Vec<Changed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Changed {
    pub at_ms: u32,
    /// How many inputs came before it.
    pub after_inputs: u32,
    pub change: Change,
}

/// What happens to a game other than by its keys and its clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Retune(PlayerConfig),
    /// The robot has played or hinted.
    Help,
    /// An attack of this many rows arrives.
    Garbage(u8),
    /// The board stands still until the next round.
    RoundOver {
        won: bool,
    },
    NextRound,
    /// The opponent gives the game up.
    Forfeit,
}

impl Track {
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
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub ms: u32,
}
