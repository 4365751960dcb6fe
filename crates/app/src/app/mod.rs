//! The app: its stack of screens, and what goes in and out of it.

mod dispatch;
mod navigation;
mod robot;
mod snapshot;

use std::{collections::BTreeSet, path::Path};

use ferromino_engine::Micros;
use ferromino_play::{Match, ReviewedMove};
use ferromino_store::{Finding, Lesson, Notice, SaveKey, Settings, Standing};

use crate::{
    Alert, ImportProgress, Job, SaveJob, ScreenId, Visit, context::Context, notices::Notices,
    screens::Screen, stack::Stack,
};
pub use navigation::Loaded;
pub use robot::{Engagement, Search};
pub use snapshot::Snapshot;

/// All that the window shows. Times are readings of one steady clock, in microseconds.
#[derive(Debug, Default)]
pub struct App {
    stack: Stack,
    context: Context,
    notices: Notices,
    /// What to show as soon as the page is there to show it.
    opening: Option<Loaded>,
    /// With those of this run, of which the settings may not have heard yet.
    learnt: BTreeSet<Lesson>,
    importing: Option<ImportProgress>,
    jobs: Vec<Job>,
    counts: snapshot::Counts,
}

impl App {
    /// At the menu. `opening` opens at the page's launch, and `seed` deals every game.
    pub fn new(settings: Settings, opening: Option<Loaded>, seed: Option<u64>) -> App {
        App {
            learnt: settings.learnt().iter().copied().collect(),
            context: Context { settings, fixed_seed: seed, ..Context::default() },
            opening,
            ..App::default()
        }
    }

    /// Those in force.
    pub fn settings(&self) -> &Settings {
        &self.context.settings
    }

    /// Puts changed settings in force on every screen.
    pub fn use_settings(&mut self, now: Micros, settings: Settings) {
        self.learnt.extend(settings.learnt());
        self.context.settings = settings;
        for screen in self.stack.iter_mut() {
            screen.follow_settings(now, &self.context);
        }
        self.advance(now);
    }

    /// The seed for something new: that of the flag `--seed`, or else any.
    pub fn seed(&self) -> u64 {
        self.context.seed()
    }

    /// The present stay on the top screen, for [`App::open`].
    pub fn visit(&self) -> Visit {
        self.stack.visit()
    }

    /// Brings the top screen up to `now`. Call it by every [`App::next_deadline`].
    pub fn advance(&mut self, now: Micros) {
        self.stack.top_mut().advance(now, &self.context);
        let top = self.stack.top();
        if top.is_played() && top.game().is_some_and(Match::wants_restart) {
            self.play_again(now);
        } else if matches!(top, Screen::Practice(screen) if screen.practice.game().is_over()) {
            // Practice has no result to show.
            self.close_top(now);
        }
        for screen in self.stack.iter_mut() {
            match screen {
                Screen::Game(screen) => {
                    self.jobs.extend(screen.take_rating());
                    self.jobs.extend(screen.take_job(&self.context.settings.name));
                }
                Screen::Practice(screen) => self.jobs.extend(screen.take_jobs(now)),
                _ => {}
            }
        }
    }

    /// When the snapshot next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.stack.top().next_deadline()
    }

    /// The work that has come up since the last call, in order.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        std::mem::take(&mut self.jobs)
    }

    /// Turns a finished game's screen into its result. `None` says that it could not be stored.
    pub fn show_result(&mut self, now: Micros, key: SaveKey, standing: Option<Standing>) {
        let is_that_game = |screen: &Screen| matches!(screen, Screen::Game(it) if it.key == key);
        if let Some(Screen::Game(screen)) = self.stack.iter_mut().find(|it| is_that_game(it)) {
            screen.show_result(now, standing);
        }
    }

    /// Passes a graded move to its review. Returns whether that is still open and wants more.
    pub fn hear(&mut self, review: ScreenId, reviewed: ReviewedMove) -> bool {
        match self.stack.get_mut(review) {
            Some(Screen::Review(review)) => review.hear(reviewed),
            _ => false,
        }
    }

    /// Shows each notice that is new.
    pub fn tell(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            self.notices.tell(notice);
        }
    }

    /// Shows what has been found in the score database.
    pub fn report(&mut self, findings: Vec<Finding>) {
        for finding in findings {
            self.notices.alert(Alert::Scores { finding });
        }
    }

    /// Shows an alert, if it is new.
    pub fn alert(&mut self, alert: Alert) {
        self.notices.alert(alert);
    }

    /// Shows how far an import has got or, with `None`, that it has ended.
    pub fn set_importing(&mut self, progress: Option<ImportProgress>) {
        self.importing = progress;
    }

    /// False once the player has stopped the import.
    pub fn is_importing(&self) -> bool {
        self.importing.is_some()
    }

    /// Notes that one of the player's files has been written, so that the page reads it again.
    pub fn note_write(&mut self, file: &Path) {
        self.notices.saving_works(file);
        self.counts.writes += 1;
    }

    /// Notes that a review has been stored, so that the page reads accuracies and insights again.
    pub fn note_review(&mut self) {
        self.counts.reviews += 1;
    }

    /// Whether a game, practice or the live board is running and takes keys.
    pub fn is_in_play(&self) -> bool {
        self.stack.top().scope().is_play()
    }

    /// After a panic, when no screen can be trusted: drops them all without running any, has a game
    /// in progress saved, and tells the player where the log is.
    pub fn recover(&mut self, log: &Path) {
        let mut saved_game = false;
        while let Some(screen) = self.stack.pop() {
            match screen {
                Screen::Game(screen) if screen.can_be_saved() => {
                    self.jobs.push(screen.job(SaveJob::Rescue(screen.game.replay())));
                    saved_game = true;
                }
                Screen::Game(mut screen) => {
                    self.jobs.extend(screen.take_job(&self.context.settings.name))
                }
                Screen::Practice(mut screen) => self.jobs.extend(screen.keep()),
                _ => {}
            }
        }
        // The demo may be what panicked.
        self.context.wants_demo = false;
        self.notices.alert(Alert::Crashed { log: log.display().to_string(), saved_game });
    }
}
