//! Reading JSON a part at a time, so that one bad game spoils no other and no list grows unbounded.

use std::{fmt, marker::PhantomData};

use serde::{
    Deserialize, Deserializer,
    de::{IgnoredAny, SeqAccess, Visitor},
};
use serde_json::value::RawValue;

use crate::import::error::SkipReason;

/// Parses a part of a game. `what` names it in the refusal.
pub(super) fn parse<'a, T: Deserialize<'a>>(
    part: &'a RawValue,
    what: &str,
) -> Result<T, SkipReason> {
    serde_json::from_str(part.get()).map_err(|_| unreadable(what))
}

pub(super) fn unreadable(what: &str) -> SkipReason {
    SkipReason::Damaged(format!("cannot read {what}"))
}

/// A string without its quotes, or any other value as it is written.
pub(super) fn word(value: &RawValue) -> &str {
    value.get().trim_matches('"')
}

/// A finite number, rounded as JavaScript does; `serde_json` can be off in the last bit. Old files
/// write `false` for 0.
pub(super) fn number(value: &RawValue) -> Option<f64> {
    match word(value) {
        "false" => Some(0.0),
        digits => digits.parse().ok().filter(|number: &f64| number.is_finite()),
    }
}

/// A list of at most `LIMIT` items, or `None` for a longer one.
pub(super) struct Capped<T, const LIMIT: usize>(pub(super) Option<Vec<T>>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Deserialize<'de> for Capped<T, LIMIT> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(CappedVisitor(PhantomData))
    }
}

struct CappedVisitor<T, const LIMIT: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const LIMIT: usize> Visitor<'de> for CappedVisitor<T, LIMIT> {
    type Value = Capped<T, LIMIT>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == LIMIT {
                IgnoredAny.visit_seq(list)?;
                return Ok(Capped(None));
            }
            items.push(item);
        }
        Ok(Capped(Some(items)))
    }
}
