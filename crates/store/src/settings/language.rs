//! The language of the window.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::salvage::{Object, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum Language {
    /// The first of the system's languages that the game has, or else English.
    System,
    English,
    German,
    Spanish,
    French,
    Portuguese,
    Japanese,
    Korean,
    Chinese,
}

/// A file or a change that names `look.language` alone, as the first release's do, means that one.
/// So `language` is unset in it, and does not take its default.
pub(super) fn keep_look_language(mut values: Object) -> Object {
    fn get<'a>(object: &'a Object, name: &str) -> Option<&'a Value> {
        object.iter().find(|(key, _)| plain(key) == name).map(|(_, value)| value)
    }
    let look = get(&values, "look").and_then(Value::as_object);
    if look.is_some_and(|look| get(look, "language").is_some())
        && get(&values, "language").is_none()
    {
        values.insert("language".to_owned(), Value::Null);
    }
    values
}
