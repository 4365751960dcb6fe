//! `settings.json`, which is replaced whole on each change.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde_json::{Value, json};

use super::salvage::{Object, SettingError, merge, patched, salvage};
use crate::{Notice, Settings, data_dir::set_aside};

const MAX_BYTES: u64 = 1 << 20;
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
        let found = read_or_set_aside(&path, notices).unwrap_or_else(|error| {
            notices.push(Notice::not_saving(&path, io::Error::from(error.kind())));
            Object::new()
        });
        SettingsFile { path, settings: salvage(found, "", notices).0, unsaved: json!({}) }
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

    /// Applies and saves `patch`, an object that holds some of the settings.
    pub fn change(&mut self, patch: Value, notices: &mut Vec<Notice>) -> Result<(), SettingError> {
        self.settings =
            Settings { simple_size: self.settings.simple_size, ..patched(&self.settings, &patch)? };
        merge(&mut self.unsaved, patch);
        match self.save(notices) {
            Ok(()) => self.unsaved = json!({}),
            Err(error) => {
                notices.push(Notice::not_saving(&self.path, io::Error::from(error.kind())))
            }
        }
        Ok(())
    }

    /// Starts from the file as it is now, since another copy of the game may have changed it.
    fn save(&self, notices: &mut Vec<Notice>) -> io::Result<()> {
        let found = read_or_set_aside(&self.path, notices)?;
        let mut document = json!({ "version": VERSION });
        merge(&mut document, salvage::<Settings>(found, "", notices).1);
        merge(&mut document, self.unsaved.clone());

        let dir = self.path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(dir)?;
        let mut file = tempfile::NamedTempFile::new_in(dir)?;
        file.write_all(format!("{document:#}\n").as_bytes())?;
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
