//! A game's options by name. One that is missing or null has its default.

use std::{collections::BTreeMap, ops::RangeInclusive};

use serde_json::value::RawValue;

use super::json;
use crate::import::error::{SkipReason, brief};

/// Real options take about 3 KB.
const MAX_BYTES: usize = 1 << 17;
/// Rooms turn a margin off by setting it to years of frames.
const ANY_AMOUNT: RangeInclusive<f64> = 0.0..=1e12;

pub(super) struct Options<'a>(BTreeMap<String, Option<&'a RawValue>>);

impl<'a> Options<'a> {
    pub(super) fn parse(object: &'a RawValue) -> Result<Options<'a>, SkipReason> {
        if object.get().len() > MAX_BYTES {
            return Err(json::unreadable("its options"));
        }
        json::parse(object, "its options").map(Options)
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a RawValue> {
        *self.0.get(name)?
    }

    /// The options inside an option.
    pub(super) fn group(&self, name: &str) -> Result<Options<'a>, SkipReason> {
        self.get(name).map_or(Ok(Options(BTreeMap::new())), Options::parse)
    }

    pub(super) fn word(&self, name: &str) -> Option<&'a str> {
        self.get(name).map(json::word)
    }

    /// Whether it is true, or anything else but zero and empty.
    pub(super) fn flag(&self, name: &str, default: bool) -> bool {
        self.get(name).map_or(default, |value| {
            !json::word(value).is_empty() && json::number(value) != Some(0.0)
        })
    }

    /// A number that is not negative.
    pub(super) fn amount(&self, name: &str, default: f64) -> Result<f64, SkipReason> {
        self.within(name, default, ANY_AMOUNT)
    }

    pub(super) fn within(
        &self,
        name: &str,
        default: f64,
        range: RangeInclusive<f64>,
    ) -> Result<f64, SkipReason> {
        let number = self.get(name).map_or(Some(default), json::number);
        number.filter(|number| range.contains(number)).ok_or_else(|| self.refusal(name))
    }

    /// The meaning of a word. The first choice is the default.
    pub(super) fn choice<T: Copy>(
        &self,
        name: &str,
        choices: &[(&str, T)],
    ) -> Result<T, SkipReason> {
        let word = self.word(name).unwrap_or(choices[0].0);
        let choice = choices.iter().find(|(known, _)| *known == word);
        choice.map(|&(_, meaning)| meaning).ok_or_else(|| self.refusal(name))
    }

    pub(super) fn refusal(&self, name: &str) -> SkipReason {
        let value: String = self.word(name).unwrap_or_default().chars().take(24).collect();
        SkipReason::UnsupportedRules(brief(format_args!("the option {name} set to {value}")))
    }
}
