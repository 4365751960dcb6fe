//! The folder that holds the player's files.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

/// `FERROMINO_DATA_DIR`, or else Ferromino's folder in the platform's data folder. It may not
/// exist yet.
pub fn data_dir() -> PathBuf {
    match env::var_os("FERROMINO_DATA_DIR") {
        Some(dir) if !dir.is_empty() => dir.into(),
        _ => dirs::data_dir().unwrap_or_default().join("ferromino"),
    }
}

/// Renames a damaged `scores.db` to the first free one of `scores.damaged-1.db`,
/// `scores.damaged-2.db` and so on, and returns the new path.
pub(crate) fn set_aside(file: &Path) -> io::Result<PathBuf> {
    let extension = file.extension().unwrap_or_default().display();
    let mut number = 1;
    loop {
        let kept = file.with_extension(format!("damaged-{number}.{extension}"));
        if !kept.try_exists()? {
            return fs::rename(file, &kept).map(|()| kept);
        }
        number += 1;
    }
}
