//! Reading a settings file value by value, so that one bad value costs only itself.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

use super::{custom::Preset, two_players::TwoPlayers};
use crate::Notice;

pub(super) type Object = Map<String, Value>;

const NOT_UTF_8: &str =
    "it was written in a file that is not UTF-8; save the file as UTF-8, or type it again";
/// Left out of the settings until they are set, so that a first release's file reads back unchanged.
const OPTIONAL_KEYS: [&str; 20] = [
    "language",
    "skin",
    "resume_ms",
    "versus_attack",
    "versus_speed",
    "versus_skill",
    "versus_style",
    "practice_attack",
    "own_names",
    "watched_folder",
    "strictness",
    "classic_region",
    "classic_level_39",
    "classic_start",
    "classic_style",
    "classic_tap_hz",
    "classic_measured_hz",
    "classic_reaction_ms",
    "classic_pace_target",
    "classic_hidden",
];
/// The same within `custom`, in the settings and in each preset.
const OPTIONAL_CUSTOM_KEY: &str = "attack";
/// The same for a group, each of whose settings has a default.
const OPTIONAL_GROUP: &str = "two_players";

/// A value that a setting cannot have, with the setting's name.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct SettingError {
    field: String,
    problem: String,
}

/// The default with each good value of `found` applied, and the same as JSON, with the keys that
/// this version does not know. `prefix` goes before the names of bad values.
pub(super) fn salvage<T>(mut found: Object, prefix: &str, notices: &mut Vec<Notice>) -> (T, Value)
where
    T: Default + Serialize + DeserializeOwned,
{
    let mut value = T::default();
    let mut document = json!(value);
    let presets = found.iter_mut().find(|(key, _)| key.trim().eq_ignore_ascii_case("presets"));
    if prefix.is_empty()
        && let Some((_, Value::Array(presets))) = presets
    {
        salvage_presets(presets, notices);
    }
    for (field, patch) in single_values(found, &with_every_key(&value)) {
        if !field.is_empty() && is_garbled(&patch) {
            let problem = NOT_UTF_8.to_owned();
            notices.push(Notice::BadSetting { field: format!("{prefix}{field}"), problem });
            continue;
        }
        match patched(&value, &patch) {
            Ok(changed) => {
                value = changed;
                merge(&mut document, patch);
            }
            Err(SettingError { problem, .. }) => {
                notices.push(Notice::BadSetting { field: format!("{prefix}{field}"), problem });
            }
        }
    }
    (value, document)
}

/// Whether it has the mark that stands for bytes that could not be decoded.
fn is_garbled(patch: &Value) -> bool {
    match patch {
        Value::String(text) => text.contains(char::REPLACEMENT_CHARACTER),
        Value::Object(group) => group.values().any(is_garbled),
        _ => false,
    }
}

fn salvage_presets(presets: &mut Vec<Value>, notices: &mut Vec<Notice>) {
    let count = presets.len();
    let objects = presets.drain(..).filter_map(|preset| serde_json::from_value(preset).ok());
    let salvaged =
        |(index, found)| salvage::<Preset>(found, &format!("presets[{index}]."), notices).1;
    *presets = objects.enumerate().map(salvaged).collect();
    if presets.len() < count {
        let problem = "expected each preset to be an object".to_owned();
        notices.push(Notice::BadSetting { field: "presets".to_owned(), problem });
    }
}

/// Splits a file into one patch for each setting that it has, with the setting's dotted name, and
/// a last one for all the keys that `known` lacks. Letter case matters only in a name or a path.
fn single_values(found: Object, known: &Value) -> Vec<(String, Value)> {
    let mut patches = Vec::new();
    let mut unknown = Object::new();
    for (written, value) in found {
        let key = plain(&written);
        match (known.get(&key), value) {
            (Some(group @ Value::Object(_)), Value::Object(values)) => {
                for (field, patch) in single_values(values, group) {
                    patches.push((format!("{key}.{field}"), json!({ &key: patch })));
                }
            }
            (Some(_), Value::String(word)) if key != "name" && key != "watched_folder" => {
                patches.push((key.clone(), json!({ key: plain(&word) })));
            }
            (Some(_), value) => patches.push((key.clone(), json!({ key: value }))),
            (None, value) => drop(unknown.insert(written, value)),
        }
    }
    patches.push((String::new(), unknown.into()));
    patches
}

/// A key or a word without the letter case and the spaces that do not matter.
pub(super) fn plain(text: &str) -> String {
    text.trim().to_ascii_lowercase()
}

/// The value with the patch's known keys applied.
pub(super) fn patched<T: Serialize + DeserializeOwned>(
    value: &T,
    patch: &Value,
) -> Result<T, SettingError> {
    let mut all = with_every_key(value);
    overwrite_known(&mut all, patch);
    serde_path_to_error::deserialize(&all).map_err(|error| SettingError {
        field: error.path().to_string(),
        problem: error.inner().to_string(),
    })
}

fn with_every_key(value: &impl Serialize) -> Value {
    let mut all = json!(value);
    for key in OPTIONAL_KEYS {
        if all.get(key).is_none() {
            all[key] = Value::Null;
        }
    }
    if all.get(OPTIONAL_GROUP).is_none() {
        all[OPTIONAL_GROUP] = json!(TwoPlayers::default());
    }
    if let Some(Value::Object(custom)) = all.get_mut("custom") {
        custom.entry(OPTIONAL_CUSTOM_KEY).or_insert(Value::Null);
    }
    all
}

fn overwrite_known(target: &mut Value, patch: &Value) {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, slot) in target {
                if let Some(value) = patch.get(key) {
                    overwrite_known(slot, value);
                }
            }
        }
        (target, patch) => target.clone_from(patch),
    }
}

pub(super) fn merge(target: &mut Value, patch: Value) {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, value) in patch {
                merge(target.entry(key).or_insert(Value::Null), value);
            }
        }
        (target, patch) => *target = patch,
    }
}
