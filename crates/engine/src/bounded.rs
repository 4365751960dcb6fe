//! Numbers that carry their limits, so that flags, files and commands all refuse the same values.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{MILLISECOND, Micros};

/// A whole number from `MIN` to `MAX`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(transparent)]
pub struct Bounded<const MIN: u16, const MAX: u16>(u16);

/// The refusal of a value for a [`Bounded`]. Its message gives the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from {min} to {max}")]
pub struct OutOfBounds {
    min: u16,
    max: u16,
}

impl<const MIN: u16, const MAX: u16> Bounded<MIN, MAX> {
    /// The least and the greatest value.
    pub const LIMITS: [u16; 2] = [MIN, MAX];
    const REFUSAL: OutOfBounds = OutOfBounds { min: MIN, max: MAX };

    /// Refuses a value outside the limits; it never clamps.
    pub fn new(value: u16) -> Result<Self, OutOfBounds> {
        if (MIN..=MAX).contains(&value) { Ok(Self(value)) } else { Err(Self::REFUSAL) }
    }

    /// A constant, checked when the program is compiled.
    pub const fn of<const VALUE: u16>() -> Self {
        const { assert!(MIN <= VALUE && VALUE <= MAX) };
        Self(VALUE)
    }

    /// The plain number, which lies within [`Bounded::LIMITS`].
    pub const fn get(self) -> u16 {
        self.0
    }

    /// For a number of milliseconds.
    pub(crate) fn micros(self) -> Micros {
        Micros::from(self.0) * MILLISECOND
    }
}

impl<const MIN: u16, const MAX: u16> fmt::Display for Bounded<MIN, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl<const MIN: u16, const MAX: u16> FromStr for Bounded<MIN, MAX> {
    type Err = OutOfBounds;

    fn from_str(text: &str) -> Result<Self, OutOfBounds> {
        text.trim().parse().map_or(Err(Self::REFUSAL), Self::new)
    }
}

impl<'de, const MIN: u16, const MAX: u16> Deserialize<'de> for Bounded<MIN, MAX> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u16(InBounds)
    }
}

struct InBounds<const MIN: u16, const MAX: u16>;

impl<const MIN: u16, const MAX: u16> de::Visitor<'_> for InBounds<MIN, MAX> {
    type Value = Bounded<MIN, MAX>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {MIN} to {MAX}")
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Self::Value, E> {
        let bounded = u16::try_from(value).ok().and_then(|value| Bounded::new(value).ok());
        bounded.ok_or_else(|| E::invalid_value(de::Unexpected::Unsigned(value), &self))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Self::Value, E> {
        if value >= 0.0 && value.fract() == 0.0 {
            self.visit_u64(value as u64)
        } else {
            Err(E::invalid_value(de::Unexpected::Float(value), &self))
        }
    }
}
