//! Practice, and when it goes to disk.

use ferromino_engine::{Micros, SECOND};
use ferromino_play::Practice;

use crate::Job;

/// The most work that a crash can lose.
const KEEP_AFTER: Micros = 3 * SECOND;

#[derive(Debug)]
pub(crate) struct PracticeScreen {
    pub(crate) practice: Practice,
    /// The revision that is on disk. `None` at first, so that a link is kept as soon as it is opened.
    kept: Option<u64>,
    keep_at: Option<Micros>,
}

impl PracticeScreen {
    pub(crate) fn new(practice: Practice) -> PracticeScreen {
        PracticeScreen { practice, kept: None, keep_at: None }
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        self.practice.game().next_deadline().into_iter().chain(self.keep_at).min()
    }

    /// Keeps what has changed, a moment after the first change.
    pub(crate) fn take_job(&mut self, now: Micros) -> Option<Job> {
        if !self.has_changed() || *self.keep_at.get_or_insert(now + KEEP_AFTER) > now {
            return None;
        }
        self.keep()
    }

    /// Keeps what has changed at once.
    pub(crate) fn keep(&mut self) -> Option<Job> {
        if !self.has_changed() {
            return None;
        }
        (self.kept, self.keep_at) = (Some(self.practice.revision()), None);
        Some(Job::KeepPractice(self.practice.save()?.into()))
    }

    fn has_changed(&self) -> bool {
        self.kept != Some(self.practice.revision())
    }
}
