//! What the player must be told about their files, a bot among them.

use std::{fmt::Display, path::Path};

use serde::Serialize;
use ts_rs::TS;

/// Displays as one line for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    #[error("{file} is damaged ({problem}); it is kept as {kept_as}")]
    Damaged { file: String, problem: String, kept_as: String },
    #[error("settings.json: {field}: {problem}; the default is used")]
    BadSetting { field: String, problem: String },
    #[error("{file}: {problem}; nothing is being saved there")]
    NotSaving { file: String, problem: String },
    #[error("cannot open {file}: {problem}")]
    CannotOpen { file: String, problem: String },
    #[error("cannot write {file}: {problem}")]
    CannotWrite { file: String, problem: String },
    #[error("{bot} forfeits: {problem}")]
    BotForfeits { bot: String, problem: String },
}

impl Notice {
    pub(crate) fn damaged(file: &Path, problem: impl Display, kept_as: &Path) -> Notice {
        Notice::Damaged {
            file: file.file_name().unwrap_or_default().display().to_string(),
            problem: problem.to_string(),
            kept_as: kept_as.display().to_string(),
        }
    }

    pub(crate) fn not_saving(file: &Path, problem: impl Display) -> Notice {
        Notice::NotSaving { file: file.display().to_string(), problem: problem.to_string() }
    }
}
