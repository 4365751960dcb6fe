//! The keys of a game.

use serde::Deserialize;
use ts_rs::TS;

/// The way that a piece shifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Direction {
    /// Toward column 0.
    Left,
    /// Away from column 0.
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

/// A rotation of the piece in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Turn {
    /// A quarter turn clockwise.
    Cw,
    /// A quarter turn anticlockwise.
    Ccw,
    /// Half a turn.
    Flip,
}

/// What a player can press, whichever real key or button is bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// Moves a column, and repeats while it is held.
    Shift(Direction),
    /// Turns once for each press.
    Turn(Turn),
    /// Soft drop: falls faster while it is held.
    Soft,
    /// Hard drop: lands and locks at once.
    Hard,
    /// Swaps the piece with the held one, or with the next if none is held.
    Hold,
}

impl Key {
    /// Replays store a key as its place in this, so the order never changes.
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
    /// Whether the key is in the set.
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
