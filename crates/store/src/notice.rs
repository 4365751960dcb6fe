//! What the player must be told about their files, a bot among them.

use std::{error::Error, fmt::Display, path::Path};

use ferromino_formats::ReplayError;
use ferromino_play::BotError;
use serde::Serialize;
use ts_rs::TS;

use crate::ScoresError;

/// Displays as one line for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    #[error("{file} is damaged ({problem}); it is kept as {kept_as}")]
    Damaged { file: String, problem: String, kept_as: String },
    #[error("settings.json: {field}: {problem}; the default is used")]
    BadSetting { field: String, problem: String },
    #[error("{file}: {problem}; nothing is being saved there")]
    NotSaving { file: String, problem: Fault },
    #[error("cannot open {file}: {problem}")]
    CannotOpen { file: String, problem: Fault },
    #[error("cannot write {file}: {problem}")]
    CannotWrite { file: String, problem: Fault },
    #[error("{bot} forfeits: {problem}")]
    BotForfeits { bot: String, problem: BotError },
}

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum Fault {
    #[error(transparent)]
    Replay(ReplayError),
    #[error("{}", ScoresError::Newer)]
    NewerScores,
    /// By another copy of the program, since the list was shown.
    #[error("that game has been deleted")]
    Deleted,
    /// In the words of the system or of SQLite.
    #[error("{0}")]
    Other(String),
}

impl Fault {
    pub fn of(error: &(dyn Error + 'static)) -> Fault {
        match (error.downcast_ref::<ReplayError>(), error.downcast_ref()) {
            (Some(replay), _) => Fault::Replay(replay.clone()),
            (_, Some(ScoresError::Newer)) => Fault::NewerScores,
            _ => Fault::Other(error.to_string()),
        }
    }
}

impl Notice {
    pub(crate) fn damaged(file: &Path, problem: impl Display, kept_as: &Path) -> Notice {
        Notice::Damaged {
            file: file.file_name().unwrap_or_default().display().to_string(),
            problem: problem.to_string(),
            kept_as: kept_as.display().to_string(),
        }
    }

    pub(crate) fn not_saving(file: &Path, error: impl Error + 'static) -> Notice {
        Notice::NotSaving { file: file.display().to_string(), problem: Fault::of(&error) }
    }
}
