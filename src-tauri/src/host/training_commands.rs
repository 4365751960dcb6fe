//! What the storage commands do with the player's training.

use std::time::Duration;

use ferromino_app::{Loaded, Visit};
use ferromino_play::{Course, OwnOpenerError, Training, TrainingPlan, TrainingView};
use ferromino_store::{InsightsFilter, Name, Whose, local_time};

use super::{Host, backlog::Backlog, storage_thread};

/// How long an exercise that has just been done may take to reach the disk.
const PATIENCE: Duration = Duration::from_secs(2);
/// The latest games, whose habits and finesse a course works on.
const GAMES: u32 = 100;

impl Host {
    pub(super) fn read_training(&self) -> Training {
        storage_thread::flush(self, PATIENCE);
        self.read(|notices| self.training.read(notices))
    }

    /// Returns whether it worked.
    pub(super) fn change_training(&self, change: impl FnOnce(&mut Training)) -> bool {
        self.write(self.training.path(), |notices| self.training.change(notices, change))
    }

    pub(super) fn training_view(&self) -> TrainingView {
        // Another program may have reviewed games, or the player may have said which are theirs.
        self.with_backlog(Backlog::look_again);
        let (mut training, now) = (self.read_training(), local_time());
        if training.follow_clock(now) {
            self.change_training(|stored| _ = stored.follow_clock(now));
        }
        training.view(now)
    }

    pub(super) fn start_course(&self, plan: TrainingPlan, visit: Visit) {
        let mut filter = InsightsFilter::default();
        filter.last = Some(GAMES);
        let report = self.reviews.insights(Whose::Own(&self.own_names()), filter).ok();
        let (insights, seed) =
            (report.as_ref().map(|it| &it.insights), self.look(|app| app.seed()));
        if let Some(course) = Course::new(plan, self.read_training(), insights, local_time(), seed)
        {
            self.change(|app, now| app.open(now, visit, Loaded::Course(course.into())));
        }
    }

    pub(super) fn add_opener(&self, name: &Name, link: &str) -> Result<(), OwnOpenerError> {
        let mut added = Ok(());
        let is_saved = self.change_training(|it| added = it.add_opener(name.as_str().trim(), link));
        added?;
        if !is_saved {
            return Err(OwnOpenerError::NotSaved);
        }
        self.review_again();
        Ok(())
    }

    pub(super) fn delete_opener(&self, name: &str) {
        self.change_training(|training| training.remove_opener(name));
        self.review_again();
    }

    fn review_again(&self) {
        if let Err(error) = self.reviews.forget_latest(Whose::Own(&self.own_names())) {
            log::info!("the latest games keep their reviews: {error}");
        }
        self.with_backlog(Backlog::start_anew);
    }
}
