//! What the Train screen and the list of openers show.

use ferromino_engine::Shape;
use ferromino_robot::{Opening, PuzzleTheme};
use serde::Serialize;
use ts_rs::TS;

use crate::{FirstStep, LocalTime, OpenerStep, Training, training::Rating};

/// Where the player stands today.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TrainingView {
    /// The overall one first.
    ratings: Vec<RatingView>,
    is_daily_solved: bool,
    best_rush: u32,
    cards: usize,
    cards_due: usize,
    /// The days until the first card is due, if there is any.
    next_card_in: Option<i64>,
    openers_learnt: usize,
    /// Each with whether it has been done.
    first_steps: Vec<(FirstStep, bool)>,
    streak: u32,
    /// The last seven days, today last.
    week: [bool; 7],
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct RatingView {
    theme: Option<PuzzleTheme>,
    value: u32,
    is_settled: bool,
    tried: u32,
    solved: u32,
}

/// An opener, and how far the player has got with it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct OpenerEntry {
    name: String,
    /// Rows of letters: the first bag, and then the choices for the second.
    pictures: Vec<Vec<String>>,
    /// Of the 5,040 orders, those that allow it.
    bags: usize,
    starts_holding: Option<Shape>,
    is_own: bool,
    /// `None` until it has been built once.
    step: Option<OpenerStep>,
}

impl Training {
    /// As of that time.
    pub fn view(&self, now: LocalTime) -> TrainingView {
        let described = |theme, rating: Rating| RatingView {
            theme,
            value: rating.value(),
            is_settled: rating.is_settled(),
            tried: rating.tried,
            solved: rating.solved,
        };
        let by_theme = PuzzleTheme::ALL.iter().map(|&it| described(Some(it), self.rating_at(it)));
        TrainingView {
            ratings: [described(None, self.rating)].into_iter().chain(by_theme).collect(),
            is_daily_solved: self.daily_solved == Some(now.utc_day()),
            best_rush: self.best_rush,
            cards: self.cards.len(),
            cards_due: self.due_cards(now.day()).len(),
            next_card_in: self.cards.iter().map(|card| card.due_in(now.day()).max(0)).min(),
            openers_learnt: self.openers.values().filter(|it| it.is_learnt()).count(),
            first_steps: FirstStep::ALL.map(|step| (step, self.first_steps.contains(&step))).into(),
            streak: self.streak.length(now),
            week: self.streak.week(now),
        }
    }

    /// The standard ones, and then the player's own.
    pub fn opener_entries(&self) -> Vec<OpenerEntry> {
        let entry = |opening: &Opening| OpenerEntry {
            name: opening.name().to_owned(),
            pictures: opening.drawings(),
            bags: opening.bags(),
            starts_holding: opening.starts_holding(),
            is_own: self.own_openers.contains_key(opening.name()),
            step: self.openers.get(opening.name()).map(|progress| progress.step()),
        };
        self.book().iter().map(entry).collect()
    }
}
