//! The keys of a game.

use serde::Deserialize;
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Direction {
    Left,
    Right,
}

impl Direction {
    /// −1 or 1.
    pub fn columns(self) -> i8 {
        match self {
            Direction::Left => -1,
            Direction::Right => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Turn {
    Cw,
    Ccw,
    /// Half a turn.
    Flip,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Shift(Direction),
    Turn(Turn),
    Soft,
    Hard,
    Hold,
}

impl Key {
    pub const ALL: [Key; 8] = [
        Key::Shift(Direction::Left),
        Key::Shift(Direction::Right),
        Key::Soft,
        Key::Hard,
        Key::Turn(Turn::Cw),
        Key::Turn(Turn::Ccw),
        Key::Turn(Turn::Flip),
        Key::Hold,
    ];

    /// The key's place in [`Key::ALL`].
    pub fn index(self) -> u8 {
        match self {
            Key::Shift(direction) => direction as u8,
            Key::Soft => 2,
            Key::Hard => 3,
            Key::Turn(turn) => 4 + turn as u8,
            Key::Hold => 7,
        }
    }

    /// The key's name in scenarios.
    pub fn name(self) -> &'static str {
        ["left", "right", "soft", "hard", "cw", "ccw", "flip", "hold"][usize::from(self.index())]
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keys(u8);

impl Keys {
    pub fn contains(self, key: Key) -> bool {
        self.0 & 1 << key.index() != 0
    }

    /// Returns whether that changed anything: a press of a key already down does not.
    pub fn set(&mut self, key: Key, pressed: bool) -> bool {
        let changes = self.contains(key) != pressed;
        if changes {
            self.0 ^= 1 << key.index();
        }
        changes
    }
}
