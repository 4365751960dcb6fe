//! A JSON file with a version, which is read and replaced whole. One that is damaged is set aside.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    Fault, Notice,
    damaged_files::set_aside,
    safe_file::{FileLock, replace},
};

const VERSION: u32 = 1;
const MAX_BYTES: u64 = 16 << 20;

#[derive(Serialize, Deserialize)]
struct Document<T> {
    version: u32,
    saved: T,
}

pub(crate) fn read_or_tell<T: Default + DeserializeOwned>(
    path: &Path,
    notices: &mut Vec<Notice>,
) -> T {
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
pub(crate) fn read<T: Default + DeserializeOwned>(path: &Path) -> io::Result<Result<T, String>> {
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

/// Reads, changes and replaces the file under its lock. Returns whether that worked.
pub(crate) fn change<T>(path: &Path, notices: &mut Vec<Notice>, change: impl FnOnce(&mut T)) -> bool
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
