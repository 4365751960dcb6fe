//! The folder that holds the player's files.

use std::{env, path::PathBuf};

/// `FERROMINO_DATA_DIR`, or else Ferromino's folder in the platform's data folder. It may not
/// exist yet.
pub fn data_dir() -> PathBuf {
    match env::var_os("FERROMINO_DATA_DIR") {
        Some(dir) if !dir.is_empty() => dir.into(),
        _ => dirs::data_dir().unwrap_or_default().join("ferromino"),
    }
}
