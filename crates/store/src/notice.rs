//! What the player must be told about their files, a bot among them.

use std::{error::Error, fmt::Display, path::Path};

use ferromino_formats::ReplayError;
use ferromino_play::BotError;
use serde::Serialize;
use ts_rs::TS;

use crate::ScoresError;

/// Something that the player must be told. It displays as one line for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    /// A file was set aside, and a new one takes its place.
    #[error("{file} is damaged ({problem}); it is kept as {kept_as}")]
    Damaged {
        /// Its name, without the folder.
        file: String,
        /// In the parser's or SQLite's words.
        problem: String,
        /// The path that it has now.
        kept_as: String,
    },
    /// One value of `settings.json` was refused.
    #[error("settings.json: {field}: {problem}; the default is used")]
    BadSetting {
        /// Its key, with dots between the levels.
        field: String,
        /// What was expected.
        problem: String,
    },
    /// Settings or games are not reaching the disk. Play goes on.
    #[error("{file}: {problem}; nothing is being saved there")]
    NotSaving {
        /// Its path.
        file: String,
        /// The cause.
        problem: Fault,
    },
    /// A replay could not be shown.
    #[error("cannot open {file}: {problem}")]
    CannotOpen {
        /// Its path.
        file: String,
        /// The cause.
        problem: Fault,
    },
    /// An export failed.
    #[error("cannot write {file}: {problem}")]
    CannotWrite {
        /// Its path.
        file: String,
        /// The cause.
        problem: Fault,
    },
    /// An outside bot broke down, and has lost its game.
    #[error("{bot} forfeits: {problem}")]
    BotForfeits {
        /// What it calls itself, or else its file's name.
        bot: String,
        /// What it did.
        problem: BotError,
    },
}

/// Why a file could not be used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum Fault {
    /// It is no replay that can be played.
    #[error(transparent)]
    Replay(ReplayError),
    /// A later version wrote the database.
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
    /// Names the errors that the page can word itself, and quotes any other.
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
