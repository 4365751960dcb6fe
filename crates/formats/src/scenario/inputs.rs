//! The `[150, "+left"]` pairs of a scenario.

use std::fmt;

use ferromino_engine::{Bounded, Key, MILLISECOND, Micros};
use serde::{Deserialize, Deserializer, de};

const MAX_MS: u32 = 24 * 60 * 60 * 1000;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(expecting = "a time in ms and a key, such as [150, \"+left\"]")]
pub(super) struct Input(pub(super) Time, pub(super) Stroke);

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(expecting = "a time in ms and a number of rows, such as [150, 4]")]
pub(super) struct Attack(pub(super) Time, pub(super) Bounded<1, 100>);

/// A game time, written in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(super) struct Time(pub(super) Micros);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ms", self.0 as f64 / MILLISECOND as f64)
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Time, D::Error> {
        deserializer.deserialize_f64(Milliseconds)
    }
}

struct Milliseconds;

impl de::Visitor<'_> for Milliseconds {
    type Value = Time;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a time from 0 to {MAX_MS} ms (24 hours)")
    }

    fn visit_u64<E: de::Error>(self, ms: u64) -> Result<Time, E> {
        self.visit_f64(ms as f64)
            .map_err(|_: E| E::invalid_value(de::Unexpected::Unsigned(ms), &Self))
    }

    fn visit_f64<E: de::Error>(self, ms: f64) -> Result<Time, E> {
        if (0.0..=f64::from(MAX_MS)).contains(&ms) {
            Ok(Time((ms * MILLISECOND as f64).round() as Micros))
        } else {
            Err(E::invalid_value(de::Unexpected::Float(ms), &self))
        }
    }
}

/// `+key` presses, `-key` releases, and a bare key does both.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Stroke {
    pub(super) key: Key,
    pub(super) presses: bool,
    pub(super) releases: bool,
}

impl TryFrom<String> for Stroke {
    type Error = String;

    fn try_from(text: String) -> Result<Stroke, String> {
        let text = text.trim();
        let name = text.strip_prefix(['+', '-']).unwrap_or(text).trim_start();
        let key = Key::ALL.into_iter().find(|key| key.name() == name).ok_or_else(|| {
            let names = Key::ALL.map(Key::name).join(" ");
            format!("unknown key {text:?}, expected one of {names}, bare or after + or -")
        })?;
        Ok(Stroke { key, presses: !text.starts_with('-'), releases: !text.starts_with('+') })
    }
}
