//! One player's game from another program, as our own simulation of it came out.

use ferromino_engine::{Board, Handling, Tally};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::film::Film;

/// The program that a replay comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Source {
    /// A `.ttr` or `.ttrm` file.
    Tetrio,
    /// A replay's text or JSON.
    Jstris,
}

/// What a game was played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameKind {
    /// A ranked match.
    League,
    /// Any other game with opponents.
    Versus,
    /// Lines against the clock.
    Sprint,
    /// TETR.IO's two minutes for points.
    Blitz,
    /// Jstris's two minutes for points.
    Ultra,
    /// Garbage against the clock.
    Cheese,
    /// One perfect clear after another.
    AllClears,
    /// Anything else alone.
    Custom,
}

/// The nearest of the rules of attack that Ferromino can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attacks {
    /// T-spins only, with a combo table.
    Modern,
    /// TETR.IO's, with spins of every piece and surge.
    Surge,
    /// TETR.IO's earlier ones, with back-to-back chains.
    Chain,
}

/// How a player's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "ImportedEnding")]
#[non_exhaustive]
pub enum Ending {
    /// They outlasted the others.
    Won,
    /// Their own stack reached the top.
    ToppedOut,
    /// Garbage pushed it there.
    Buried,
    /// They reached the goal, or the time ran out.
    Finished,
    /// They gave up or were cut off, or the file does not say.
    Stopped,
}

/// A game that gave all that its file states.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ImportedGame {
    /// From 0, in the file's order.
    pub round: u32,
    /// The place among that round's games, from 0.
    pub player_index: u32,
    /// Any text. It is empty if the file names nobody.
    pub player: String,
    /// The same for the same game, however its file is written or named.
    pub fingerprint: u64,
    /// What it is judged by, and what practice from it is played by.
    pub attacks: Attacks,
    /// The player's, as near as ours can be set. `None` if the file does not say.
    pub handling: Option<Handling>,
    /// At the end.
    pub tally: Tally,
    /// The game's length.
    pub ms: u32,
    /// The last one.
    pub board: Board,
    /// How it ended.
    pub ending: Ending,
    /// Empty unless it was asked for.
    pub film: Film,
}
