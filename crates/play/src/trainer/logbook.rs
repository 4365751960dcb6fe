//! What has been done in a course, and what that has changed.

use ferromino_robot::PuzzleTheme;

use crate::{
    Card, LocalTime, Outcome, Training,
    training::{Day, Done, PuzzleResult},
    view::{CourseSummary, RatingChange},
};

#[derive(Debug)]
pub(super) struct Logbook {
    /// The course's own copy, which takes the same outcomes as the stored one.
    pub(super) training: Training,
    /// When the course began.
    pub(super) now: LocalTime,
    at_start: Training,
    /// The rating at the last puzzle's theme, before that puzzle.
    last_rating: u32,
    done: Vec<Done>,
    unsent: Vec<Outcome>,
}

impl Logbook {
    pub(super) fn new(training: Training, now: LocalTime) -> Logbook {
        let at_start = training.clone();
        Logbook { training, now, at_start, last_rating: 0, done: Vec::new(), unsent: Vec::new() }
    }

    /// For the summary alone.
    pub(super) fn note(&mut self, done: Done) {
        self.done.push(done);
    }

    pub(super) fn record(&mut self, done: Done) {
        if let Done::Puzzle { theme, .. } = done {
            self.last_rating = self.training.rating_at(theme).value();
        }
        let outcome = Outcome(done.clone());
        self.training.record(&outcome, self.now);
        self.unsent.push(outcome);
        self.note(done);
    }

    pub(super) fn take_outcomes(&mut self) -> Vec<Outcome> {
        std::mem::take(&mut self.unsent)
    }

    pub(super) fn start_anew(&mut self) {
        self.at_start = self.training.clone();
        self.done.clear();
    }

    pub(super) fn best_rush_before(&self) -> u32 {
        self.at_start.best_rush
    }

    /// `has_counted` says that the puzzle on the board is the last one recorded.
    pub(super) fn rating(&self, theme: PuzzleTheme, has_counted: bool) -> RatingChange {
        let after = self.training.rating_at(theme).value();
        RatingChange {
            theme: Some(theme),
            before: if has_counted { self.last_rating } else { after },
            after,
        }
    }

    /// `None` once the card is done with.
    pub(super) fn due_in(&self, card: &Card) -> Option<Day> {
        let kept = self.training.cards.iter().find(|it| it.id == card.id)?;
        Some(kept.due_in(self.now.day()))
    }

    pub(super) fn summary(&self) -> CourseSummary {
        let mut summary = CourseSummary {
            streak: self.training.streak.length(self.now),
            ..CourseSummary::default()
        };
        let add = |pair: &mut (u32, u32), right: u32, of| *pair = (pair.0 + right, pair.1 + of);
        for done in &self.done {
            match done {
                &Done::Puzzle { result, .. } => {
                    add(&mut summary.puzzles, (result != PuzzleResult::Failed).into(), 1)
                }
                Done::Daily { .. } => add(&mut summary.puzzles, 1, 1),
                &Done::Card { is_right, .. } => add(&mut summary.cards, is_right.into(), 1),
                &Done::Finesse { right, of } => add(&mut summary.finesse, right, of),
                Done::Opener { name, .. } if summary.openers.iter().all(|(it, _)| it != name) => {
                    summary.openers.push((name.clone(), self.training.openers[name].step()));
                }
                _ => {}
            }
        }
        let rating = |training: &Training, theme: Option<PuzzleTheme>| {
            theme.map_or(training.rating, |theme| training.rating_at(theme))
        };
        for theme in [None].into_iter().chain(PuzzleTheme::ALL.iter().copied().map(Some)) {
            let (before, after) = (rating(&self.at_start, theme), rating(&self.training, theme));
            if after.tried > before.tried {
                summary.ratings.push(RatingChange {
                    theme,
                    before: before.value(),
                    after: after.value(),
                });
            }
        }
        summary
    }
}
