//! What each of two people at one screen has set for themselves.

use ferromino_engine::Handling;
use ferromino_play::{Handicap, Player, PlayerConfig};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::keys::PieceBindings;
use crate::{Name, Settings};

/// The settings of both sides of a match between two people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TwoPlayers {
    left: PlayerSettings,
    right: PlayerSettings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
struct PlayerSettings {
    name: Name,
    handicap: Handicap,
    handling: Handling,
    keys: PieceBindings,
    pad: PieceBindings,
}

impl Default for TwoPlayers {
    fn default() -> TwoPlayers {
        let with_keys = |keys| PlayerSettings {
            name: Name::default(),
            handicap: Handicap::default(),
            handling: Handling::default(),
            keys,
            pad: PieceBindings::of_pad(),
        };
        TwoPlayers {
            left: with_keys(PieceBindings::of_left_keys()),
            right: with_keys(PieceBindings::of_right_keys()),
        }
    }
}

/// Each method gives the left player's first.
impl TwoPlayers {
    /// Their names and handicaps.
    pub fn players(&self) -> [Player; 2] {
        self.both().map(|it| Player::new(it.name.as_str(), it.handicap))
    }

    /// What their keys of the keyboard do.
    pub fn keys(&self) -> [&PieceBindings; 2] {
        self.both().map(|it| &it.keys)
    }

    /// What the controls of their pads do.
    pub fn pads(&self) -> [&PieceBindings; 2] {
        self.both().map(|it| &it.pad)
    }

    pub(super) fn is_default(&self) -> bool {
        *self == TwoPlayers::default()
    }

    fn both(&self) -> [&PlayerSettings; 2] {
        [&self.left, &self.right]
    }
}

impl Settings {
    /// Those for a match between two people.
    pub fn two_players(&self) -> &TwoPlayers {
        &self.two_players
    }

    /// The handling of each of them, the left one first. Both see the same previews.
    pub fn two_player_configs(&self) -> [PlayerConfig; 2] {
        let previews = self.previews;
        self.two_players.both().map(|it| PlayerConfig { handling: it.handling, previews })
    }
}
