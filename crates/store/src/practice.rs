//! `practice.json`, the last practice, and `positions.json`, the positions saved under a name.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use ferromino_play::SavedPractice;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Fault, Name, Notice,
    damaged_files::set_aside,
    safe_file::{FileLock, replace},
};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 16 << 20;

/// The two files. Any number of programs may use them at once.
#[derive(Debug)]
pub struct PracticeFiles {
    last: PathBuf,
    positions: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    saved: T,
}

#[derive(Serialize, Deserialize)]
struct Named {
    name: Name,
    position: SavedPractice,
}

impl PracticeFiles {
    /// Touches no file until it is used.
    pub fn in_dir(dir: &Path) -> PracticeFiles {
        PracticeFiles { last: dir.join("practice.json"), positions: dir.join("positions.json") }
    }

    /// That of `practice.json`.
    pub fn last_path(&self) -> &Path {
        &self.last
    }

    /// That of `positions.json`.
    pub fn positions_path(&self) -> &Path {
        &self.positions
    }

    /// `None` if there has been no practice yet.
    pub fn last(&self, notices: &mut Vec<Notice>) -> Option<SavedPractice> {
        read_or_tell(&self.last, notices)
    }

    /// Replaces the last practice. Returns whether that worked.
    pub fn keep(&self, practice: &SavedPractice, notices: &mut Vec<Notice>) -> bool {
        change(&self.last, notices, |last| *last = Some(practice.clone()))
    }

    /// The latest first.
    pub fn names(&self, notices: &mut Vec<Notice>) -> Vec<Name> {
        let all: Vec<Named> = read_or_tell(&self.positions, notices);
        all.into_iter().map(|named| named.name).collect()
    }

    /// The one saved under that name.
    pub fn position(&self, name: &Name, notices: &mut Vec<Notice>) -> Option<SavedPractice> {
        let all: Vec<Named> = read_or_tell(&self.positions, notices);
        all.into_iter().find(|named| named.name == *name).map(|named| named.position)
    }

    /// Saves a position in place of any of that name or, with `None`, deletes that. Returns whether
    /// it worked.
    pub fn set_position(
        &self,
        name: &Name,
        position: Option<&SavedPractice>,
        notices: &mut Vec<Notice>,
    ) -> bool {
        change(&self.positions, notices, |all: &mut Vec<Named>| {
            all.retain(|named| named.name != *name);
            if let Some(position) = position {
                all.insert(0, Named { name: name.clone(), position: position.clone() });
            }
        })
    }
}

fn read_or_tell<T: Default + DeserializeOwned>(path: &Path, notices: &mut Vec<Notice>) -> T {
    // A sound file is read without waiting for any other copy.
    let sound = read(path).and_then(|found| {
        found.or_else(|_| read_or_set_aside(path, &FileLock::exclusive(path)?, notices))
    });
    sound.unwrap_or_else(|error| {
        let (file, problem) = (path.display().to_string(), Fault::of(&error));
        notices.push(Notice::CannotOpen { file, problem });
        T::default()
    })
}

/// Without the lock, this could set aside the good file that another copy has just written.
fn read_or_set_aside<T>(path: &Path, _lock: &FileLock, notices: &mut Vec<Notice>) -> io::Result<T>
where
    T: Default + DeserializeOwned,
{
    read(path)?.or_else(|problem| {
        notices.push(Notice::damaged(path, problem, &set_aside(path)?));
        Ok(T::default())
    })
}

/// The inner error says how the file is damaged. A newer version's is not, and is left alone.
fn read<T: Default + DeserializeOwned>(path: &Path) -> io::Result<Result<T, String>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Ok(T::default())),
        file => file?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?,
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    if is_garbled {
        return Ok(Err("it is not UTF-8".to_owned()));
    }
    let any_version = serde_json::from_str::<Document<serde::de::IgnoredAny>>(&text);
    if any_version.is_ok_and(|document| document.version > VERSION) {
        return Err(io::Error::other("it was written by a newer version of Ferromino"));
    }
    let document = serde_json::from_str::<Document<T>>(&text);
    Ok(document.map(|document| document.saved).map_err(|error| error.to_string()))
}

fn change<T>(path: &Path, notices: &mut Vec<Notice>, change: impl FnOnce(&mut T)) -> bool
where
    T: Default + Serialize + DeserializeOwned,
{
    let write = || -> io::Result<()> {
        let lock = FileLock::exclusive(path)?;
        let mut saved = read_or_set_aside(path, &lock, notices)?;
        change(&mut saved);
        let bytes = serde_json::to_vec(&Document { version: VERSION, saved })?;
        if bytes.len() as u64 > MAX_BYTES {
            return Err(too_large());
        }
        replace(path, &bytes)
    };
    write().map_err(|error| notices.push(Notice::not_saving(path, error))).is_ok()
}

fn too_large() -> io::Error {
    io::Error::other("too large, expected at most 16 MB")
}
