//! All that training remembers of the player. These fields are a stored format, which
//! `docs/data.md` describes.

mod card;
mod ladder;
mod plan;
mod rating;
mod streak;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use ferromino_robot::{Opening, PuzzleTheme};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use card::Card;
pub(crate) use card::Scene;
pub(crate) use ladder::{FIRST_TO, LadderResult};
pub use ladder::{Ladder, LadderView};
pub use plan::{FirstStep, OpenerStep, TrainCommand, TrainingPlan};
pub(crate) use rating::{PuzzleResult, Rating};
pub use streak::LocalTime;
pub(crate) use streak::{Day, Streak};

/// Past this, the oldest card that has never been asked makes way.
const MOST_CARDS: usize = 200;
/// Far more than the latest games, which are all that cards are taken from.
const MOST_GAMES_SEEN: usize = 500;
/// The rounds with outlines before memory is tried, and the clean ones after which it is learnt.
pub(crate) const ROUNDS_A_STEP: u32 = 2;

/// Ratings, cards, openers, lessons, the streak and the ladder. It changes by [`Outcome`]s, so that several
/// programs can add to one file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    pub(crate) rating: Rating,
    themes: BTreeMap<PuzzleTheme, Rating>,
    /// The last puzzle of the day that was solved, by its date in UTC.
    pub(crate) daily_solved: Option<Day>,
    pub(crate) best_rush: u32,
    /// The oldest first.
    pub(crate) cards: Vec<Card>,
    /// How many have been made, which gives each its id.
    cards_made: u64,
    /// The stamps of the games that have been searched for cards, the latest last.
    games_seen: VecDeque<i64>,
    pub(crate) openers: BTreeMap<String, OpenerProgress>,
    /// By name, the drawings of each.
    pub(crate) own_openers: BTreeMap<String, Vec<Vec<String>>>,
    pub(crate) first_steps: BTreeSet<FirstStep>,
    pub(crate) streak: Streak,
    #[serde(skip_serializing_if = "Ladder::is_empty")]
    ladder: Ladder,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct OpenerProgress {
    /// The rounds with outlines.
    pub(crate) outlined: u32,
    /// Those without outlines, hints or wrong pieces.
    pub(crate) recalled: u32,
    pub(crate) built_on: Day,
}

/// How one exercise went, or a match of the ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome(pub(crate) Done);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Done {
    Puzzle { theme: PuzzleTheme, rating: u32, result: PuzzleResult },
    Daily { day: Day },
    Rush { solved: u32 },
    Card { id: u64, is_right: bool },
    Opener { name: String, step: OpenerStep, is_clean: bool },
    Finesse { right: u32, of: u32 },
    FirstStep(FirstStep),
    Ladder(LadderResult),
}

/// A part of training that the player can start afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reset {
    /// With the best rush.
    Ratings,
    /// The games that they came from give no new ones.
    Cards,
    /// What has been learnt of openers and lessons. The player's own openers stay.
    Openers,
    /// Every day of it.
    Streak,
    /// Its matches, and so its rating.
    Ladder,
}

impl OpenerProgress {
    pub(crate) fn is_learnt(self) -> bool {
        self.recalled >= ROUNDS_A_STEP
    }

    /// The first step that has not been mastered, or the last.
    pub(crate) fn step(self) -> OpenerStep {
        if self.is_learnt() {
            OpenerStep::RealBag
        } else if self.outlined >= ROUNDS_A_STEP || self.recalled > 0 {
            OpenerStep::Memory
        } else {
            OpenerStep::Outlines
        }
    }
}

impl Training {
    /// Takes in an exercise that has just been done.
    pub fn record(&mut self, Outcome(done): &Outcome, now: LocalTime) {
        let today = now.day();
        // A match is recorded as soon as it begins, so it is no finished exercise.
        if !matches!(done, Done::Ladder(_)) {
            self.streak.mark(now);
        }
        self.follow_clock(now);
        match *done {
            Done::Puzzle { theme, rating, result } => {
                self.themes.insert(theme, self.rating_at(theme).after(rating, result));
                self.rating = self.rating.after(rating, result);
            }
            Done::Daily { day } => self.daily_solved = Some(day),
            Done::Rush { solved } => self.best_rush = self.best_rush.max(solved),
            Done::Card { id, is_right } => {
                if let Some(card) = self.cards.iter_mut().find(|card| card.id == id) {
                    card.answer(is_right, today);
                }
                self.cards.retain(|card| !card.is_done());
            }
            Done::Opener { ref name, step, is_clean } => {
                let progress = self.openers.entry(name.clone()).or_default();
                progress.built_on = today;
                if step == OpenerStep::Outlines {
                    progress.outlined = progress.outlined.saturating_add(1);
                } else if is_clean {
                    progress.recalled = progress.recalled.saturating_add(1);
                }
            }
            Done::Finesse { .. } => {}
            Done::FirstStep(step) => {
                self.first_steps.insert(step);
            }
            Done::Ladder(result) => self.ladder.record(result),
        }
    }

    /// The rated matches against the robot.
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// After a clock that was ahead has been put right, starts those cards' intervals from today.
    /// Returns whether there were any.
    pub fn follow_clock(&mut self, now: LocalTime) -> bool {
        self.cards.iter_mut().fold(false, |any, card| card.follow_clock(now.day()) | any)
    }

    /// Whether the game with this stamp has been searched for cards.
    pub fn has_seen(&self, game: i64) -> bool {
        self.games_seen.contains(&game)
    }

    /// Keeps the cards of the game with this stamp, unless it has been seen.
    pub fn add_cards(&mut self, game: i64, cards: &[Card]) {
        if self.has_seen(game) {
            return;
        }
        self.games_seen.push_back(game);
        self.games_seen.drain(..self.games_seen.len().saturating_sub(MOST_GAMES_SEEN));
        for card in cards {
            if self.cards.iter().all(|other| other.scene != card.scene) {
                let mut card = card.clone();
                self.cards_made = self.cards_made.wrapping_add(1);
                card.id = self.cards_made;
                self.cards.push(card);
            }
        }
        while self.cards.len() > MOST_CARDS {
            self.cards.remove(self.cards.iter().position(Card::is_new).unwrap_or(0));
        }
    }

    /// Those that the player has added, for a review to know.
    pub fn own_openers(&self) -> Vec<Opening> {
        let read = |(name, drawings): (&String, &Vec<_>)| Opening::new(name, drawings).ok();
        self.own_openers.iter().filter_map(read).collect()
    }

    /// Forgets one of those, with what has been learnt of it.
    pub fn remove_opener(&mut self, name: &str) {
        if self.own_openers.remove(name).is_some() {
            self.openers.remove(name);
        }
    }

    /// Starts a part afresh.
    pub fn reset(&mut self, part: Reset) {
        match part {
            Reset::Ratings => {
                (self.rating, self.themes, self.best_rush) = Default::default();
            }
            Reset::Cards => self.cards.clear(),
            Reset::Openers => (self.openers, self.first_steps) = Default::default(),
            Reset::Streak => self.streak = Streak::default(),
            Reset::Ladder => self.ladder = Ladder::default(),
        }
    }

    pub(crate) fn rating_at(&self, theme: PuzzleTheme) -> Rating {
        self.themes.get(&theme).copied().unwrap_or(self.rating.unproven())
    }

    /// The standard ones first.
    pub(crate) fn book(&self) -> Vec<Opening> {
        [Opening::standard(), &self.own_openers()].concat()
    }

    pub(crate) fn progress(&self, opening: &Opening) -> OpenerProgress {
        self.openers.get(opening.name()).copied().unwrap_or_default()
    }

    /// Those that come back, the most overdue first, and then the new ones, the latest first.
    pub(crate) fn due_cards(&self, today: Day) -> Vec<&Card> {
        let mut due = Vec::from_iter(self.cards.iter().rev().filter(|it| it.due_in(today) <= 0));
        due.sort_by_key(|card| (card.is_new(), card.due_in(today)));
        due
    }
}
