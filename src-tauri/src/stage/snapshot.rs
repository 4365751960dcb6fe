//! All that the page is told.

use ferromino_play::{Phase, ReplayView, Review, ReviewView, Session, View, Viewer};
use ferromino_store::Notice;
use serde::Serialize;
use ts_rs::TS;

use super::{Stage, current::GameResult};

/// The payload of the `state` event.
#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub(crate) struct Snapshot {
    /// Counts up from 1.
    number: u64,
    /// Counts the games of this run, so that a restart can be told from a game going on.
    serial: u64,
    /// Counts the writes to the player's files, after which the page reads them again.
    writes: u64,
    pub(super) game: Option<View>,
    /// Whether the settings would now give the game other rules.
    outdated: bool,
    /// Comes once the game is over and has been stored, or could not be.
    pub(super) result: Option<GameResult>,
    replay: Option<ReplayView>,
    review: Option<ReviewView>,
    /// Whether leaving the game goes back to a review.
    is_over_review: bool,
    pub(super) trial: Option<View>,
    demo: Option<View>,
    /// What the outside bot in this game calls itself.
    bot_name: Option<String>,
    notices: Vec<Notice>,
}

impl Snapshot {
    /// The game whose events are heard. The menu's demo is silent.
    pub(crate) fn audible(&self) -> Option<&View> {
        let replay = self.replay.as_ref().map(|replay| &replay.game);
        self.trial.as_ref().or(replay).or(self.game.as_ref())
    }

    /// The music plays in a game, and beside the settings so that its volume can be set.
    pub(crate) fn music_level(&self) -> Option<u32> {
        let is_running =
            |view: &&View| !matches!(view.phase, Phase::Paused { .. } | Phase::Over { .. });
        self.trial.as_ref().or(self.game.as_ref()).filter(is_running).map(|view| view.level)
    }
}

impl Stage {
    pub(crate) fn take_snapshot(&mut self) -> Snapshot {
        self.snapshots += 1;
        Snapshot {
            number: self.snapshots,
            serial: self.serial,
            writes: self.writes,
            outdated: self.game.as_ref().is_some_and(|game| self.is_outdated(game.session.setup())),
            game: self.game.as_mut().map(|game| game.session.take_view()),
            result: self.game.as_ref().and_then(|game| game.result.clone()),
            replay: self.viewer.as_mut().map(Viewer::take_view),
            review: self.shown_review().map(Review::view),
            is_over_review: self.is_over_review && self.review.is_some(),
            trial: self.trial.as_mut().map(Session::take_view),
            demo: self.demo.as_mut().map(Session::take_view),
            bot_name: self.bot_name(),
            notices: self.notices.showing(),
        }
    }
}
