//! `settings.json`: read value by value, and replaced whole.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde_json::{Map, Value, json};

use crate::{Notice, Settings, data_dir::set_aside};

const MAX_BYTES: u64 = 1 << 20;
const VERSION: u32 = 1;

type Object = Map<String, Value>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{field}: {problem}")]
pub struct SettingError {
    field: String,
    problem: String,
}

#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    /// What the file holds, keys that this version does not know included.
    document: Value,
    settings: Settings,
    /// False if a file is there that could be neither read nor set aside.
    may_replace: bool,
}

impl SettingsFile {
    /// Reads the settings in `dir`. Whatever is missing or wrong takes its default.
    pub fn open(dir: &Path, notices: &mut Vec<Notice>) -> SettingsFile {
        let path = dir.join("settings.json");
        let found = read_or_set_aside(&path, notices);
        let may_replace = found.is_ok();
        let found = found.unwrap_or_else(|error| {
            notices.push(Notice::not_saving(&path, error));
            Object::new()
        });
        let mut settings = Settings::default();
        let mut document = json!({ "version": VERSION });
        merge(&mut document, json!(settings));
        for (field, patch) in single_values(found, &json!(settings)) {
            match patched(&settings, &patch) {
                Ok(changed) => {
                    settings = changed;
                    merge(&mut document, patch);
                }
                Err(error) => notices.push(Notice::BadSetting { field, problem: error.problem }),
            }
        }
        SettingsFile { path, document, settings, may_replace }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes settings without saving them, as a flag does.
    pub fn for_this_run(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Applies and saves `patch`, an object that holds some of the settings.
    pub fn change(&mut self, patch: Value, notices: &mut Vec<Notice>) -> Result<(), SettingError> {
        self.settings = patched(&self.settings, &patch)?;
        merge(&mut self.document, patch);
        if self.may_replace
            && let Err(error) = self.save()
        {
            notices.push(Notice::not_saving(&self.path, error.kind()));
        }
        Ok(())
    }

    fn save(&self) -> io::Result<()> {
        let dir = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(dir)?;
        let mut file = tempfile::NamedTempFile::new_in(dir)?;
        file.write_all(format!("{:#}\n", self.document).as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        Ok(())
    }
}

fn read_or_set_aside(path: &Path, notices: &mut Vec<Notice>) -> io::Result<Object> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Object::new()),
        file => file?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
    };
    let parsed = if bytes.len() as u64 > MAX_BYTES {
        Err("too large, expected at most 1 MB".to_owned())
    } else {
        serde_json::from_str(&encoding_rs::UTF_8.decode(&bytes).0)
            .map_err(|error| error.to_string())
    };
    parsed.or_else(|problem| {
        notices.push(Notice::damaged(path, problem, &set_aside(path)?));
        Ok(Object::new())
    })
}

/// Splits a file into one patch for each setting that it has, with the setting's dotted name, and
/// a last one for all the keys that `known` lacks. Known keys match in any letter case.
fn single_values(found: Object, known: &Value) -> Vec<(String, Value)> {
    let mut patches = Vec::new();
    let mut unknown = Object::new();
    for (written, value) in found {
        let key = written.trim().to_ascii_lowercase();
        match (known.get(&key), value) {
            (Some(group @ Value::Object(_)), Value::Object(values)) => {
                for (field, patch) in single_values(values, group) {
                    patches.push((format!("{key}.{field}"), json!({ &key: patch })));
                }
            }
            (Some(_), value) => patches.push((key.clone(), json!({ key: value }))),
            (None, value) => drop(unknown.insert(written, value)),
        }
    }
    patches.push((String::new(), unknown.into()));
    patches
}

/// The settings with the patch's known keys applied.
fn patched(settings: &Settings, patch: &Value) -> Result<Settings, SettingError> {
    let mut all = json!(settings);
    overwrite_known(&mut all, patch);
    serde_path_to_error::deserialize(&all).map_err(|error| SettingError {
        field: error.path().to_string(),
        problem: error.inner().to_string(),
    })
}

fn overwrite_known(target: &mut Value, patch: &Value) {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, slot) in target {
                patch.get(key).into_iter().for_each(|value| overwrite_known(slot, value));
            }
        }
        (target, patch) => target.clone_from(patch),
    }
}

fn merge(target: &mut Value, patch: Value) {
    match (target, patch) {
        (Value::Object(target), Value::Object(patch)) => {
            for (key, value) in patch {
                merge(target.entry(key).or_insert(Value::Null), value);
            }
        }
        (target, patch) => *target = patch,
    }
}
