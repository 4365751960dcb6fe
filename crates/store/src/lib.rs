//! The player's data on disk. `docs/data.md` describes the files.
//!
//! Trouble with a file never stops play: it is worked around, and a [`Notice`] says how.

mod data_dir;
mod name;
mod notice;
mod scores;
mod settings;
mod spreadsheet;

pub use data_dir::data_dir;
pub use name::Name;
pub use notice::{Fault, Notice};
pub use scores::{Entry, Filter, HistoryPage, SaveKey, Scores, ScoresError, Standing, Wins};
pub use settings::{Custom, Limits, SettingError, Settings, SettingsFile, Sound, Theme};
pub use spreadsheet::to_csv;
