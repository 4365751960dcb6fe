//! How held keys behave: the player's own tuning, which is no part of the rules.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use ts_rs::TS;

use crate::{Bounded, Micros};

/// One of the waits of a [`Handling`], in milliseconds.
pub type DelayMs = Bounded<0, 2000>;
/// How many times as fast as gravity a soft drop is.
pub type SoftDropFactor = Bounded<1, 1000>;

/// DAS, ARR and the other key settings. Classic ignores them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, deny_unknown_fields, expecting = "an object such as {\"das_ms\": 100}")]
pub struct Handling {
    /// From the press of a direction to its first repeat.
    #[ts(type = "number")]
    pub das_ms: DelayMs,
    /// Between repeats; 0 goes straight to the wall.
    #[ts(type = "number")]
    pub arr_ms: DelayMs,
    /// How long a spawn or a turn holds repeats back.
    #[ts(type = "number")]
    pub das_cut_ms: DelayMs,
    /// The speed of the fall while soft drop is held.
    #[ts(type = "number | \"instant\"")]
    pub soft_drop: SoftDrop,
    /// How long hard drops are ignored after a piece has locked by itself.
    #[ts(type = "number")]
    pub hard_drop_guard_ms: DelayMs,
    /// How long soft drop waits after its first row.
    #[ts(type = "number")]
    pub soft_drop_delay_ms: DelayMs,
    /// A turn key that is down at a spawn acts at once (IRS).
    pub initial_turn: bool,
    /// A hold key that is down at a spawn acts at once (IHS).
    pub initial_hold: bool,
    /// A direction that takes over from the other charges its DAS afresh.
    pub fresh_das: bool,
}

impl Default for Handling {
    fn default() -> Handling {
        Handling {
            das_ms: DelayMs::of::<167>(),
            arr_ms: DelayMs::of::<33>(),
            das_cut_ms: DelayMs::of::<0>(),
            soft_drop: SoftDrop::Times(SoftDropFactor::of::<20>()),
            hard_drop_guard_ms: DelayMs::of::<100>(),
            soft_drop_delay_ms: DelayMs::of::<0>(),
            initial_turn: false,
            initial_hold: false,
            fresh_das: false,
        }
    }
}

/// How much faster than gravity a piece falls under soft drop. In JSON, a number or `"instant"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// The time for a row is divided by this.
    Times(SoftDropFactor),
    /// The piece lands at once, but does not lock.
    Instant,
}

impl SoftDrop {
    pub(crate) fn hasten(self, fall_interval: Micros) -> Micros {
        match self {
            SoftDrop::Times(factor) => fall_interval / Micros::from(factor.get()),
            SoftDrop::Instant => 0,
        }
    }
}

impl Serialize for SoftDrop {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            SoftDrop::Times(factor) => factor.serialize(serializer),
            SoftDrop::Instant => serializer.serialize_str("instant"),
        }
    }
}

impl<'de> Deserialize<'de> for SoftDrop {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<SoftDrop, D::Error> {
        deserializer.deserialize_any(FactorOrInstant)
    }
}

struct FactorOrInstant;

impl de::Visitor<'_> for FactorOrInstant {
    type Value = SoftDrop;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [least, most] = SoftDropFactor::LIMITS;
        write!(f, "\"instant\" or a whole number from {least} to {most}")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<SoftDrop, E> {
        self.visit_f64(value as f64)
            .map_err(|_: E| E::invalid_value(de::Unexpected::Unsigned(value), &Self))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<SoftDrop, E> {
        SoftDropFactor::deserialize(de::value::F64Deserializer::new(value))
            .map(SoftDrop::Times)
            .map_err(|_: E| E::invalid_value(de::Unexpected::Float(value), &self))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<SoftDrop, E> {
        if text.trim().eq_ignore_ascii_case("instant") {
            Ok(SoftDrop::Instant)
        } else {
            Err(E::invalid_value(de::Unexpected::Str(text), &self))
        }
    }
}
