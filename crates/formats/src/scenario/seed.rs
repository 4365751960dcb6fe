//! A scenario's seed, which may be a string because JavaScript's numbers cannot hold them all.

use std::fmt;

use serde::{Deserialize, Deserializer, de};

#[derive(Default)]
pub(super) struct Seed(pub(super) u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        deserializer.deserialize_any(NumberOrDigits)
    }
}

struct NumberOrDigits;

impl de::Visitor<'_> for NumberOrDigits {
    type Value = Seed;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from 0 to {}", u64::MAX)
    }

    fn visit_u64<E: de::Error>(self, seed: u64) -> Result<Seed, E> {
        Ok(Seed(seed))
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Seed, E> {
        text.trim()
            .parse()
            .map(Seed)
            .map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
