//! What the player is being told.

use std::path::Path;

use ferromino_formats::import::SkipReason;
use ferromino_store::{FileProblem, Finding, Notice};
use serde::Serialize;
use ts_rs::TS;

/// A trouble of the app's own, beside the store's [`Notice`]s. It displays as one line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Alert {
    /// A thread panicked, and the app went back to its menu.
    #[error("a fault in Ferromino closed every screen; see {log}")]
    Crashed {
        /// The path of the log, which has the panic.
        log: String,
        /// Whether there was a game in progress, which the menu now offers.
        saved_game: bool,
    },
    /// What came of importing several files, or of one that the watched folder got.
    #[error("imported: {new} new games, {known} that were there, {skipped} games or files skipped")]
    Imported {
        /// Games that came in.
        new: u32,
        /// Games that were in the library already.
        known: u32,
        /// Games that were left out, and files that could not be read.
        skipped: u32,
    },
    /// A file could not be imported.
    #[error("cannot import {file}: {problem}")]
    FileNotImported {
        /// Its path.
        file: String,
        /// The cause.
        problem: FileProblem,
    },
    /// A file was read, but none of its games came in.
    #[error("cannot import {file}: {why}")]
    GameNotImported {
        /// Its path.
        file: String,
        /// For its first game.
        why: SkipReason,
    },
    /// Games were rescued from a damaged database, or left out of a list.
    #[error("{finding}")]
    Scores {
        /// Which, and how many.
        finding: Finding,
    },
}

/// How far an import has got, in files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ImportProgress {
    /// Those that have been read.
    pub done: u32,
    /// 0 while they are being counted.
    pub total: u32,
}

#[derive(Debug, Default)]
pub(crate) struct Notices {
    pub(crate) showing: Vec<Notice>,
    pub(crate) alerts: Vec<Alert>,
    /// Lasting troubles that the player has dismissed, and need not hear of at every save.
    known: Vec<Notice>,
}

impl Notices {
    /// Shows and logs a notice, if it is new.
    pub(crate) fn tell(&mut self, notice: Notice) {
        if !self.showing.contains(&notice) && !self.known.contains(&notice) {
            log::warn!("{notice}");
            self.showing.push(notice);
        }
    }

    pub(crate) fn alert(&mut self, alert: Alert) {
        if let Alert::Imported { .. } = alert {
            self.alerts.retain(|earlier| !matches!(earlier, Alert::Imported { .. }));
        }
        if !self.alerts.contains(&alert) {
            log::warn!("{alert}");
            self.alerts.push(alert);
        }
    }

    pub(crate) fn dismiss(&mut self) {
        let lasts = |notice: &Notice| {
            matches!(notice, Notice::NotSaving { .. } | Notice::BadSetting { .. })
        };
        self.known.extend(self.showing.drain(..).filter(lasts));
        self.alerts.clear();
    }

    /// Takes back what was said of a file that has now been written.
    pub(crate) fn saving_works(&mut self, path: &Path) {
        for notices in [&mut self.showing, &mut self.known] {
            notices
                .retain(|notice| !matches!(notice, Notice::NotSaving { file, .. } if path == file));
        }
    }
}
