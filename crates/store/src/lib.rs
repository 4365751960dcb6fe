//! The player's data on disk. `docs/data.md` describes the files.
//!
//! Trouble with a file never stops play: it is worked around, and a [`Notice`] says how.
//!
//! ```
//! use ferromino_store::SettingsFile;
//!
//! let (folder, mut notices) = (tempfile::tempdir()?, Vec::new());
//! let mut file = SettingsFile::open(folder.path(), &mut notices);
//! file.change(serde_json::json!({ "level": 7 }), &mut notices)?;
//!
//! assert_eq!(SettingsFile::open(folder.path(), &mut notices).settings().level.get(), 7);
//! assert!(notices.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod damaged_files;
mod data_dir;
mod deprecated;
mod document;
mod findings;
mod imported;
mod importer;
mod name;
mod notice;
mod practice;
mod reviews;
mod safe_file;
mod scores;
mod scores_error;
mod settings;
mod sparring;
mod spreadsheet;
mod training;

pub use data_dir::data_dir;
pub use findings::Finding;
pub use imported::{Import, ImportEntry, LibraryGame};
pub use importer::{FileProblem, FileReport, Importer, may_be_replay, replay_files};
pub use name::Name;
pub use notice::{Fault, Notice};
pub use practice::PracticeFiles;
pub use reviews::{InsightsFilter, InsightsReport, Reviews, Whose};
pub use scores::{
    Entry, Filter, HistoryPage, LibraryPage, Listed, Origin, SaveKey, Scores, Standing, Wins,
};
pub use scores_error::ScoresError;
pub use settings::{
    Action, Bindings, Custom, Lesson, Limits, PieceBindings, SettingError, Settings, SettingsFile,
    Sound, Theme, TwoPlayers,
};
pub use sparring::SparringPartner;
pub use spreadsheet::to_csv;
pub use training::{TrainingFile, local_time};
