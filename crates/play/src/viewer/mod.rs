//! Watching a game again: a replay of ours, or another program's.

mod imported;
mod own;
mod transport;

use ferromino_engine::{Bounded, Key, Keys};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Player, View, footage::ImportLabel};
pub use imported::ImportViewer;
pub use own::Viewer;

/// A speed in quarters: from 0.25 to 8 times real time.
type Quarters = Bounded<1, 32>;

/// What the player can ask of a replay.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Control {
    /// Play or pause. Playing from the end starts again.
    Play(bool),
    /// In quarters of real time.
    Speed(#[ts(type = "number")] Quarters),
    /// To this game time, or to the end.
    SeekMs(u32),
    /// Pause at the next lock, or at the one before.
    Step {
        /// False goes back.
        forward: bool,
    },
}

/// A moment of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReplayView {
    /// The boards, as a live game shows them.
    pub game: View,
    /// The names of the keys that are down, or were pressed since the last view.
    keys: Vec<&'static str>,
    playing: bool,
    speed_in_quarters: u16,
    total_ms: u32,
    /// The first seat's, in the whole game.
    pub total_pieces: u32,
    /// Whether the inputs give the result that the file states.
    verified: bool,
    /// For each board, if the game was not played here.
    imported: Vec<ImportLabel>,
    /// The left and the right one, if two people played.
    players: Option<[Player; 2]>,
}

fn key_names(down: Keys, tapped: Keys) -> Vec<&'static str> {
    let is_shown = |&key: &Key| down.contains(key) || tapped.contains(key);
    Key::ALL.into_iter().filter(is_shown).map(Key::name).collect()
}
