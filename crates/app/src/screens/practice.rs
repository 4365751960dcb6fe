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

    /// Keeps a course's outcomes at once, and other work a moment after its first change.
    pub(crate) fn take_jobs(&mut self, now: Micros) -> Vec<Job> {
        if self.has_changed() && *self.keep_at.get_or_insert(now + KEEP_AFTER) <= now {
            self.keep()
        } else {
            self.take_outcomes()
        }
    }

    /// Keeps all that has changed at once.
    pub(crate) fn keep(&mut self) -> Vec<Job> {
        let mut jobs = self.take_outcomes();
        if self.has_changed() {
            (self.kept, self.keep_at) = (Some(self.practice.revision()), None);
            jobs.extend(self.practice.save().map(|saved| Job::KeepPractice(saved.into())));
        }
        jobs
    }

    fn take_outcomes(&mut self) -> Vec<Job> {
        self.practice.take_outcomes().into_iter().map(Job::Train).collect()
    }

    fn has_changed(&self) -> bool {
        self.kept != Some(self.practice.revision())
    }
}
