//! The game on stage, and when it goes to disk.

use ferromino_play::{Mode, Session};
use ferromino_store::{Name, SaveKey, Standing};
use serde::Serialize;
use ts_rs::TS;

use crate::keeper::Job;

/// The most play that a crash can lose.
const SAVE_EVERY_MS: u32 = 3_000;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct GameResult {
    /// `None` if the game could not be stored.
    pub(super) standing: Option<Standing>,
}

pub(super) struct Current {
    pub(super) session: Session,
    pub(super) key: SaveKey,
    pub(super) result: Option<GameResult>,
    stored: Stored,
}

#[derive(Clone, Copy, PartialEq)]
enum Stored {
    Nothing,
    /// A save made at this game time, after this many keys.
    Save {
        ms: u32,
        keys: u32,
    },
    Result,
}

impl Current {
    pub(super) fn new(session: Session, key: SaveKey) -> Current {
        Current { session, key, result: None, stored: Stored::Nothing }
    }

    /// A game is stored once when it ends. Until then it is saved at each pause and every few
    /// seconds, from its first piece on. What the robot plays is only saved at a pause, because
    /// flat out it makes megabytes.
    pub(super) fn due_job(&mut self, name: &Name) -> Option<Job> {
        let (key, summary) = (self.key, self.session.summary());
        let save = Stored::Save { ms: summary.ms, keys: summary.stats.keys };
        let saved_ms = match self.stored {
            _ if summary.category.mode == Mode::Practice => return None,
            Stored::Result => return None,
            Stored::Save { ms, .. } => ms,
            Stored::Nothing => 0,
        };
        if self.session.is_over() {
            self.stored = Stored::Result;
            return Some(Job::Finish {
                key,
                summary,
                replay: self.session.replay(),
                name: name.clone(),
            });
        }
        let is_overdue = !self.session.is_piloted() && summary.ms >= saved_ms + SAVE_EVERY_MS;
        let is_time =
            (is_overdue || !self.session.is_running()) && !self.session.setup().has_outside_bot();
        (is_time && summary.tally.pieces > 0 && self.stored != save).then(|| {
            self.stored = save;
            Job::Save { key, replay: self.session.replay() }
        })
    }

    pub(super) fn discard(self) -> Option<Job> {
        matches!(self.stored, Stored::Save { .. }).then_some(Job::Discard { key: self.key })
    }
}
