//! What the window is showing: the game, a replay, a review, the settings' trial board, the menu's demo and the notices.

mod coach;
mod current;
mod notices;
mod robot;
mod snapshot;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use ferromino_engine::{Key, Micros};
use ferromino_play::{Control, Mode, Practise, Recording, Review, Session, Setup, Viewer};
use ferromino_store::{SaveKey, Settings, Sound, Standing};

use crate::{clock::today, keeper::Job};
use current::{Current, GameResult};
use notices::Notices;
use robot::Outsider;
pub(crate) use snapshot::Snapshot;

/// What to show as soon as the page is there to show it.
pub(crate) enum Opening {
    Game { mode: Mode, autoplay: bool },
    Replay,
}

#[derive(Default)]
pub(crate) struct Stage {
    pub(crate) notices: Notices,
    settings: Settings,
    opening: Option<Opening>,
    fixed_seed: Option<u64>,
    game: Option<Current>,
    viewer: Option<Viewer>,
    review: Option<Review>,
    /// Practice that began in the review covers it.
    is_over_review: bool,
    /// Counts the reviews of this run.
    reviews: u64,
    /// The live board beside the settings. While it is open, it gets the play keys.
    trial: Option<Session>,
    /// The game that the robot plays beside the menu.
    demo: Option<Session>,
    /// The outside bot that the player picked last.
    outsider: Option<Outsider>,
    /// Whether another window has the focus.
    is_behind: bool,
    jobs: Vec<Job>,
    serial: u64,
    writes: u64,
    snapshots: u64,
}

impl Stage {
    pub(crate) fn new(settings: Settings, opening: Option<Opening>, seed: Option<u64>) -> Stage {
        Stage { settings, opening, fixed_seed: seed, ..Stage::default() }
    }

    pub(crate) fn page_loaded(&mut self, now: Micros) {
        match self.opening.take() {
            Some(Opening::Game { mode, autoplay }) => {
                self.new_game(now, mode);
                self.set_autoplay(now, autoplay);
            }
            Some(Opening::Replay) => self.control_replay(now, Control::Play(true)),
            None => {}
        }
    }

    pub(crate) fn new_game(&mut self, now: Micros, mode: Mode) {
        self.start(now, self.settings.setup(mode, self.seed(), today()));
    }

    /// Starts a game like the one on stage, with the same players.
    pub(crate) fn play_again(&mut self, now: Micros) {
        let Some(Current { session, .. }) = &self.game else { return };
        let (setup, is_piloted) = (*session.setup(), session.is_piloted());
        if setup.mode == Mode::Practice {
            self.with_game(|game| game.practise(now, Practise::Restart));
            self.with_game(|game| game.restart_key(now, false));
            self.with_game(|game| game.set_paused(now, false));
        } else if setup.has_outside_bot() {
            self.start(now, self.settings.setup_for_outside_bot(self.seed()));
        } else {
            self.new_game(now, setup.mode);
        }
        self.set_autoplay(now, is_piloted);
    }

    pub(crate) fn continue_game(&mut self, now: Micros, key: SaveKey, saved: Session) {
        self.leave_game(now);
        self.begin(Current::new(saved, key));
        self.retune(now);
    }

    /// Goes back to the menu. An unfinished game is saved, to be continued, but one against an
    /// outside bot ends: no file may name a program to start.
    pub(crate) fn leave_game(&mut self, now: Micros) {
        if self.engagement().is_some() {
            self.end_game(now);
        }
        self.with_game(|game| game.set_paused(now, true));
        self.advance(now);
        self.game = None;
        self.is_over_review = false;
    }

    /// Ends the game as it stands. One in which no piece was placed is not worth a result.
    pub(crate) fn end_game(&mut self, now: Micros) {
        self.with_game(|game| game.retire(now));
        self.game.take_if(|game| game.session.summary().tally.pieces == 0);
    }

    pub(crate) fn with_game(&mut self, change: impl FnOnce(&mut Session)) {
        if let Some(game) = &mut self.game {
            change(&mut game.session);
        }
    }

    pub(crate) fn input(&mut self, now: Micros, key: Key, pressed: bool) {
        if let Some(session) =
            self.trial.as_mut().or(self.game.as_mut().map(|game| &mut game.session))
        {
            session.input(now, key, pressed);
        }
    }

    /// Opens a replay over whatever is showing, or closes it.
    pub(crate) fn show_replay(&mut self, now: Micros, viewer: Option<Viewer>) {
        self.with_game(|game| game.set_paused(now, true));
        self.review.take_if(|_| viewer.is_some());
        self.viewer = viewer;
    }

    pub(crate) fn control_replay(&mut self, now: Micros, control: Control) {
        if let Some(viewer) = &mut self.viewer {
            viewer.control(now, control);
        }
    }

    pub(crate) fn recording(&self) -> Option<&Arc<Recording>> {
        self.viewer.as_ref().map(Viewer::recording)
    }

    pub(crate) fn set_trial(&mut self, now: Micros, mode: Option<Mode>) {
        self.trial = mode.map(|mode| {
            let setup = self.settings.setup(mode, rand::random(), today());
            Session::without_countdown(setup, self.settings.tuning(mode), now)
        });
    }

    /// Handling and previews apply at once. The rules wait for the next game.
    pub(crate) fn use_settings(&mut self, now: Micros, settings: Settings) {
        self.settings = settings;
        self.retune(now);
    }

    /// Brings everything up to `now`, and starts anew if the restart key has asked for it.
    pub(crate) fn settle(&mut self, now: Micros) {
        self.advance(now);
        if self.game.as_ref().is_some_and(|game| game.session.wants_restart()) {
            self.play_again(now);
        }
        self.run_demo(now);
        // Practice has no result to show.
        if self.game.as_ref().is_some_and(|game| {
            game.session.is_over() && game.session.setup().mode == Mode::Practice
        }) {
            self.leave_game(now);
        }
        if let Some(viewer) = &mut self.viewer {
            viewer.advance(now);
        }
        if let Some(trial) = &mut self.trial {
            // It has no pause or result screen, so it always goes on.
            trial.set_paused(now, false);
            let (setup, is_over) = (*trial.setup(), trial.is_over());
            if is_over || self.is_outdated(&setup) {
                self.set_trial(now, Some(setup.mode));
            }
        }
    }

    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        let sessions =
            self.game.iter().map(|game| &game.session).chain(&self.trial).chain(&self.demo);
        let replay = self.viewer.as_ref().and_then(Viewer::next_deadline);
        sessions.filter_map(Session::next_deadline).chain(replay).min()
    }

    pub(crate) fn volumes(&self) -> Sound {
        self.settings.sound
    }

    pub(crate) fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    pub(crate) fn count_write(&mut self) {
        self.writes += 1;
    }

    /// Does nothing if the player has moved on from that game.
    pub(crate) fn show_result(&mut self, key: SaveKey, standing: Option<Standing>) {
        if let Some(game) = self.game.as_mut().filter(|game| game.key == key) {
            game.result = Some(GameResult { standing });
        }
    }

    fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(rand::random)
    }

    /// An unfinished game is thrown away, with its save.
    fn start(&mut self, now: Micros, setup: Setup) {
        self.advance(now);
        self.jobs.extend(self.game.take().and_then(Current::discard));
        self.begin(Current::new(
            Session::new(setup, self.settings.tuning(setup.mode), now),
            rand::random(),
        ));
    }

    fn begin(&mut self, game: Current) {
        self.game = Some(game);
        self.serial += 1;
        self.viewer = None;
        self.review = None;
        self.trial = None;
        self.demo = None;
    }

    fn advance(&mut self, now: Micros) {
        if let Some(game) = &mut self.game {
            game.session.advance(now);
            self.jobs.extend(game.due_job(&self.settings.name));
        }
    }

    fn retune(&mut self, now: Micros) {
        if let Some(trial) = &mut self.trial {
            trial.retune(now, self.settings.tuning(trial.setup().mode));
        }
        if let Some(Current { session, .. }) = &mut self.game {
            let mut tuning = self.settings.tuning(session.setup().mode);
            if session.setup().mode == Mode::Custom || session.setup().mode == Mode::Practice {
                // There they are part of the rules that the game began with.
                tuning.previews = session.tuning().previews;
            }
            session.retune(now, tuning);
            let is_piloted = session.is_piloted();
            self.set_autoplay(now, is_piloted);
        }
    }

    fn is_outdated(&self, setup: &Setup) -> bool {
        setup.mode != Mode::Practice
            && !setup.has_outside_bot()
            && self.settings.setup(setup.mode, 0, 0).rules != setup.rules
    }
}
