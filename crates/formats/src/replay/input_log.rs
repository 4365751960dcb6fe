//! The keys of a game, packed to about a byte and a half each.
//!
//! An input only says which key changed and how many milliseconds after the last one, since a key's
//! presses and releases must alternate. It is either `0ddddddd`, the same key again, or `1kkkdddd`
//! followed by the rest of the delay as a varint.

use ferromino_engine::{Key, Keys};

const OTHER_KEY: u8 = 0x80;

/// A key going down or up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Input {
    /// On the game's clock.
    pub at_ms: u32,
    /// The game's key, not the one on the keyboard.
    pub key: Key,
    /// False for a release.
    pub pressed: bool,
}

/// A place in an [`InputLog`]. The default is its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    offset: usize,
    inputs_before: u32,
    at_ms: u32,
    key_index: u8,
    down: Keys,
}

impl Cursor {
    /// How many inputs lie between the log's start and this place.
    pub fn inputs_before(self) -> u32 {
        self.inputs_before
    }
}

/// Inputs in order of time, packed. They can only be added at the end, and read forward.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct InputLog {
    bytes: Vec<u8>,
    end: Cursor,
}

impl InputLog {
    /// Adds an input, unless it leaves its key as it was. A time in the past counts as the latest.
    pub fn push(&mut self, Input { at_ms, key, pressed }: Input) {
        if self.end.down.contains(key) == pressed {
            return;
        }
        let delay = at_ms.saturating_sub(self.end.at_ms);
        if key.index() == self.end.key_index && delay < OTHER_KEY.into() {
            self.bytes.push(delay as u8);
        } else {
            self.bytes.push(OTHER_KEY | key.index() << 4 | delay as u8 & 0xF);
            postcard::to_io(&(delay >> 4), &mut self.bytes).expect("a Vec takes any bytes");
        }
        (_, self.end) = self.read(self.end).expect("an input was just written there");
    }

    /// The input at `cursor`, and the place after it.
    pub fn read(&self, cursor: Cursor) -> Option<(Input, Cursor)> {
        let (&first, rest) = self.bytes.get(cursor.offset..)?.split_first()?;
        let (key_index, delay, rest) = if first < OTHER_KEY {
            (cursor.key_index, first.into(), rest)
        } else {
            let (high, rest) = postcard::take_from_bytes::<u32>(rest).ok()?;
            (first >> 4 & 7, high.saturating_mul(16) | u32::from(first & 0xF), rest)
        };
        let (key, at_ms) = (Key::ALL[usize::from(key_index)], cursor.at_ms.saturating_add(delay));
        let mut down = cursor.down;
        let pressed = !down.contains(key);
        down.set(key, pressed);
        let offset = self.bytes.len() - rest.len();
        let after =
            Cursor { offset, inputs_before: cursor.inputs_before + 1, at_ms, key_index, down };
        Some((Input { at_ms, key, pressed }, after))
    }

    /// The number of inputs.
    pub fn count(&self) -> u32 {
        self.end.inputs_before
    }

    pub(super) fn last_ms(&self) -> u32 {
        self.end.at_ms
    }

    pub(super) fn as_bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// `None` if the bytes end inside an input.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<InputLog> {
        let mut log = InputLog { bytes: bytes.to_vec(), end: Cursor::default() };
        while log.end.offset < bytes.len() {
            (_, log.end) = log.read(log.end)?;
        }
        Some(log)
    }
}
