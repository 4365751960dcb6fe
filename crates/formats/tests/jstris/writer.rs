//! Writes replays as Jstris does.

use std::collections::HashMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use ferromino_formats::import::{self, ImportedGame, SkipReason};
use serde_json::{Value, json};

pub(crate) const SPRINT: u32 = 1 << 16;
pub(crate) const PRACTICE: u32 = 2 << 16;
pub(crate) const CHEESE: u32 = 3 << 16;
pub(crate) const SURVIVAL: u32 = 4 << 16;
pub(crate) const ULTRA: u32 = 5 << 16;
pub(crate) const PC_MODE: u32 = 8 << 16;
pub(crate) const LIVE: u32 = 100 << 16;

/// Deals `ITOSLJZ SZLJOIT`.
pub(crate) const I_FIRST: &str = "s81";
/// Deals `TIZOSJL OLISJTZ`.
pub(crate) const T_FIRST: &str = "s3";
/// 1 March 2025, at noon.
pub(crate) const START_MS: i64 = 1_740_830_400_000;
/// Between actions.
const STEP_MS: u32 = 100;

/// A replay so far. The game ends at its last action, unless `gameEnd` is set.
#[derive(Clone)]
pub(crate) struct Writer {
    config: Value,
    bits: Vec<bool>,
    ms: u32,
}

impl Writer {
    pub(crate) fn new(m: u32, seed: &str) -> Writer {
        let config =
            json!({"v": 3.3, "softDropId": 4, "gameStart": START_MS, "seed": seed, "m": m});
        Writer { config, bits: Vec::new(), ms: 0 }
    }

    pub(crate) fn set(mut self, key: &str, value: impl Into<Value>) -> Writer {
        self.config[key] = value.into();
        self
    }

    pub(crate) fn lasting(self, ms: i64) -> Writer {
        self.set("gameEnd", START_MS + ms)
    }

    /// Any action, `wait` ms after the last. A field is a value and its width.
    pub(crate) fn action(mut self, wait: u32, code: u32, fields: &[(u32, u32)]) -> Writer {
        self.ms += wait;
        for &(value, width) in [(self.ms % 4094, 12), (code, 4)].iter().chain(fields) {
            self.bits.extend((0..width).rev().map(|place| value >> place & 1 == 1));
        }
        self
    }

    /// Actions by name. `<<` and `>>` go to the wall, and `<.` and `>.` are repeats.
    pub(crate) fn keys(self, names: &str) -> Writer {
        const NAMES: [&str; 11] =
            ["<", ">", "<<", ">>", "ccw", "cw", "flip", "hard", "soft", "fall", "hold"];
        names.split_whitespace().fold(self, |writer, name| match name {
            "<." | ">." => writer.action(STEP_MS, 14, &[(u32::from(name == ">."), 1)]),
            "solid" => writer.action(STEP_MS, 12, &[]),
            _ => {
                let code = NAMES.iter().position(|&known| known == name).unwrap();
                writer.action(STEP_MS, code as u32, &[])
            }
        })
    }

    pub(crate) fn garbage(self, rows: u32, hole: u32) -> Writer {
        self.action(0, 11, &[(rows, 5), (hole, 4)])
    }

    /// Garbage with a wide hole.
    pub(crate) fn gap(self, rows: u32, first: u32, width: u32) -> Writer {
        self.action(0, 15, &[(5, 4), (rows, 5), (first, 4), (width, 3), (0, 1)])
    }

    /// The same with holes and cells swapped.
    pub(crate) fn ledge(self, rows: u32, first: u32, width: u32) -> Writer {
        self.action(0, 15, &[(5, 4), (rows, 5), (first, 4), (width, 3), (1, 1)])
    }

    pub(crate) fn waiting(self, rows: u32) -> Writer {
        self.action(0, 13, &[(rows, 5)])
    }

    pub(crate) fn pause(self, ms: u32) -> Writer {
        let mut writer = self.action(0, 15, &[(0, 4), (ms, 16)]);
        writer.ms += ms;
        writer
    }

    /// The actions, filled up to 32 bits with an end mark if there is room for one.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let mut bits = self.bits.clone();
        let length = bits.len().next_multiple_of(32);
        if length - bits.len() >= 12 {
            bits.extend([true; 12]);
        }
        bits.resize(length, false);
        bits.chunks(8).map(|byte| number(byte) as u8).collect()
    }

    pub(crate) fn json_with(&self, actions: &[u8]) -> String {
        let mut config = self.config.clone();
        if config.get("gameEnd").is_none() {
            config["gameEnd"] = json!(START_MS + i64::from(self.ms));
        }
        json!({"c": config, "d": STANDARD.encode(actions)}).to_string()
    }

    pub(crate) fn json(&self) -> String {
        self.json_with(&self.bytes())
    }

    pub(crate) fn import(&self) -> Result<ImportedGame, SkipReason> {
        only_game(&self.json())
    }

    #[track_caller]
    pub(crate) fn game(&self) -> ImportedGame {
        self.import().unwrap()
    }

    #[track_caller]
    pub(crate) fn refusal(&self) -> SkipReason {
        self.import().map(|game| game.tally).unwrap_err()
    }
}

/// A cheese race for ten rows. I, T, O and S dig out 4, 2, 2 and 1, and L the `last`, 1 or 2.
pub(crate) fn cheese_of_ten(last: u32) -> Writer {
    // Garbage that rises in one run round a landed piece leaves it where it is.
    let writer = Writer::new(CHEESE + 1, I_FIRST).keys("soft cw << fall").garbage(4, 0);
    let writer = writer.keys("hard flip fall").gap(1, 3, 3).garbage(1, 4);
    let writer = writer.keys("hard fall").gap(2, 4, 2);
    let writer = writer.keys("hard fall").gap(1, 3, 2).keys("hard >> fall");
    let writer = if last == 2 { writer.garbage(1, 9) } else { writer };
    writer.gap(1, 7, 3).keys("hard")
}

/// With its film.
#[track_caller]
pub(crate) fn only_game(text: &str) -> Result<ImportedGame, SkipReason> {
    let [game] = import::read_round(text.as_bytes(), 0).unwrap().games.try_into().unwrap();
    game.map_err(|skipped| skipped.why)
}

/// lz-string's URI form.
pub(crate) fn pack(text: &str) -> String {
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut table: HashMap<&[u16], usize> = HashMap::new();
    let mut codes = Codes::default();
    let (mut previous, mut start) = (None, 0);
    while start < units.len() {
        let known = (start + 1..=units.len()).map_while(|end| table.get(&units[start..end]));
        let mut length = 1;
        if let Some((extra, &code)) = known.enumerate().last() {
            length += extra;
            codes.entry(code);
        } else {
            table.insert(&units[start..=start], codes.next_free);
            codes.unit(units[start]);
        }
        if let Some(previous) = previous {
            table.insert(&units[previous..=start], codes.next_free - 1);
        }
        previous = Some(start);
        start += length;
    }
    codes.finish()
}

/// lz-string's codes, with a count of the reader's table, which decides their width.
pub(crate) struct Codes {
    bits: Vec<bool>,
    pub(crate) next_free: usize,
}

impl Default for Codes {
    fn default() -> Codes {
        Codes { bits: Vec::new(), next_free: 3 }
    }
}

impl Codes {
    pub(crate) fn unit(&mut self, unit: u16) {
        let is_wide = usize::from(unit > 0xff);
        self.entry(is_wide);
        self.put(unit.into(), 8 << is_wide);
        self.next_free += 1;
    }

    pub(crate) fn entry(&mut self, code: usize) {
        let is_first = self.bits.is_empty();
        self.put(code, self.next_free.ilog2() + 1);
        self.next_free += usize::from(!is_first);
    }

    pub(crate) fn finish(mut self) -> String {
        const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
        self.entry(2);
        self.bits.resize((self.bits.len() + 1).next_multiple_of(6), false);
        self.bits.chunks(6).map(|digit| char::from(ALPHABET[number(digit)])).collect()
    }

    fn put(&mut self, value: usize, width: u32) {
        self.bits.extend((0..width).map(|place| value >> place & 1 == 1));
    }
}

/// High bit first.
fn number(bits: &[bool]) -> usize {
    bits.iter().fold(0, |number, &bit| number << 1 | usize::from(bit))
}
