//! `training.json`: ratings, cards, openers, the streak and the ladder.

use std::path::{Path, PathBuf};

use ferromino_play::{LocalTime, Training};
use ferromino_robot::Opening;

use crate::{Notice, document};

/// Any number of programs may use it at once.
#[derive(Debug)]
pub struct TrainingFile {
    path: PathBuf,
}

impl TrainingFile {
    /// Touches no file until it is used.
    pub fn in_dir(dir: &Path) -> TrainingFile {
        TrainingFile { path: dir.join("training.json") }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// A fresh one if there is no file, or it cannot be read.
    pub fn read(&self, notices: &mut Vec<Notice>) -> Training {
        document::read_or_tell(&self.path, notices)
    }

    /// For work that nobody waits for: it changes nothing and says nothing. `None` if the file is
    /// there and cannot be read.
    pub fn peek(&self) -> Option<Training> {
        document::read(&self.path).ok()?.ok()
    }

    /// Those that a review should know.
    pub fn own_openers(&self) -> Vec<Opening> {
        self.peek().unwrap_or_default().own_openers()
    }

    /// Changes what is on disk now. Returns whether that worked.
    pub fn change(&self, notices: &mut Vec<Notice>, change: impl FnOnce(&mut Training)) -> bool {
        document::change(&self.path, notices, change)
    }
}

/// By the system's clock and time zone.
pub fn local_time() -> LocalTime {
    let now = jiff::ZonedDateTime::now();
    LocalTime::new(now.timestamp().as_second(), now.offset().seconds())
}
