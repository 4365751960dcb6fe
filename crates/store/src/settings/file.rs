//! `settings.json`, which people edit and copies of the game share.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::{
    document::Document,
    language::keep_look_language,
    salvage::{Object, SettingError, merge, patched, salvage},
};
use crate::{
    Notice, Settings,
    damaged_files::{keep_copy, set_aside},
    safe_file::{FileLock, replace},
};

const MAX_BYTES: u64 = 1 << 20;
const TOO_LARGE: &str = "too large, expected at most 1 MB";
const VERSION: u32 = 1;

/// The settings in force, and the file that keeps them.
#[derive(Debug)]
pub struct SettingsFile {
    path: PathBuf,
    settings: Settings,
    /// The changes that have not reached the disk.
    unsaved: Value,
}

impl SettingsFile {
    /// Reads the settings in `dir`. Whatever is missing or wrong takes its default.
    pub fn open(dir: &Path, notices: &mut Vec<Notice>) -> SettingsFile {
        let path = dir.join("settings.json");
        let found = read_at_start(&path, notices).unwrap_or_else(|error| {
            notices.push(Notice::not_saving(&path, error));
            None
        });
        let found = found.map(Found::values).unwrap_or_default();
        SettingsFile { path, settings: salvage(found, "", notices).0, unsaved: json!({}) }
    }

    /// The same, but a damaged file is left as it is, and nothing is said of it.
    pub fn peek(dir: &Path) -> Settings {
        let Ok(Ok(Some(found))) = read(&dir.join("settings.json")) else {
            return Settings::default();
        };
        salvage(found.values(), "", &mut Vec::new()).0
    }

    /// That of `settings.json`.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As saved, with any changes for this run.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes settings without saving them, as a flag does.
    pub fn for_this_run(&mut self) -> &mut Settings {
        &mut self.settings
    }

    /// Applies and saves `patch`, an object that holds some of the settings. What earlier
    /// changes could not save is saved with it.
    pub fn change(&mut self, patch: Value, notices: &mut Vec<Notice>) -> Result<(), SettingError> {
        let patch = match patch {
            Value::Object(values) => keep_look_language(values).into(),
            other => other,
        };
        self.settings =
            Settings { simple_size: self.settings.simple_size, ..patched(&self.settings, &patch)? };
        merge(&mut self.unsaved, patch);
        match self.save(notices) {
            Ok(()) => self.unsaved = json!({}),
            Err(error) => notices.push(Notice::not_saving(&self.path, error)),
        }
        Ok(())
    }

    /// Starts from the file as it is now, since another copy of the game may have changed it.
    fn save(&self, notices: &mut Vec<Notice>) -> io::Result<()> {
        let lock = FileLock::exclusive(&self.path)?;
        let (mut document, not_utf_8) = match read_or_set_aside(&self.path, &lock, notices)? {
            Some(Found { document, not_utf_8 }) => (document, not_utf_8),
            None => (new_document(), None),
        };
        document.apply(&self.unsaved);
        let text = document.text();
        if text.len() as u64 > MAX_BYTES {
            return Err(io::Error::other(TOO_LARGE));
        }
        if let Some(bytes) = not_utf_8 {
            let problem = "it is not UTF-8; what could be read is carried over";
            notices.push(Notice::damaged(&self.path, problem, &keep_copy(&self.path, &bytes)?));
        }
        replace(&self.path, text.as_bytes())
    }
}

/// Every setting at its default, so that the file shows what can be set.
fn new_document() -> Document {
    let mut values = json!({ "version": VERSION });
    merge(&mut values, json!(Settings::default()));
    Document::of(&values)
}

struct Found {
    document: Document,
    /// The file's bytes, if some could not be decoded, so that `document` lacks them.
    not_utf_8: Option<Vec<u8>>,
}

impl Found {
    fn values(self) -> Object {
        keep_look_language(self.document.values())
    }
}

/// `None` if there is no file. The inner error says how it is damaged.
fn read(path: &Path) -> io::Result<Result<Option<Found>, String>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Ok(None)),
        file => file?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Ok(Err(TOO_LARGE.to_owned()));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    Ok(match Document::parse(&text) {
        Ok(document) => Ok(Some(Found { document, not_utf_8: is_garbled.then_some(bytes) })),
        Err(problem) if is_garbled => Err(format!("it is not UTF-8; {problem}")),
        Err(problem) => Err(problem),
    })
}

/// Without the lock, this could set aside the good file that another copy has just written.
fn read_or_set_aside(
    path: &Path,
    _lock: &FileLock,
    notices: &mut Vec<Notice>,
) -> io::Result<Option<Found>> {
    read(path)?.or_else(|problem| {
        notices.push(Notice::damaged(path, problem, &set_aside(path)?));
        Ok(None)
    })
}

/// A sound file is read without waiting for any other copy.
fn read_at_start(path: &Path, notices: &mut Vec<Notice>) -> io::Result<Option<Found>> {
    read(path)?.or_else(|_| read_or_set_aside(path, &FileLock::exclusive(path)?, notices))
}
