//! Which exercises each plan is made of.

use ferromino_robot::{Opening, PuzzleTheme};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    Card, Figure, FirstStep, Habit, Insights, OpenerStep, Training, TrainingPlan,
    training::{Day, ROUNDS_A_STEP},
};

/// A workout's parts, which come to about ten minutes.
const WORKOUT_CARDS: usize = 5;
const WORKOUT_PUZZLES: usize = 7;
const WORKOUT_FINESSE: u32 = 12;
const HABIT_PUZZLES: usize = 5;
const CARDS_A_ROUND: usize = 10;
const FINESSE_ROUND: u32 = 20;

/// An exercise that is still to come.
#[derive(Clone, Debug)]
pub(super) enum Item {
    Puzzle(PuzzleTheme),
    Daily,
    Card(Box<Card>),
    /// In a real bag, every learnt opener may be built.
    Opener(Box<Opening>, OpenerStep),
    /// The worst places, and how many pieces.
    Finesse(Vec<Figure>, u32),
    Lesson(FirstStep),
}

impl Item {
    /// The step that the player has reached with its opener, if it has one.
    pub(super) fn step_reached(&self, training: &Training) -> Option<OpenerStep> {
        match self {
            Item::Opener(opening, _) => Some(training.progress(opening).step()),
            _ => None,
        }
    }
}

/// What a course is chosen by.
pub(super) struct Syllabus<'a> {
    pub(super) training: &'a Training,
    pub(super) insights: Option<&'a Insights>,
    pub(super) today: Day,
}

impl Syllabus<'_> {
    /// All of a plan that has an end, and else its first.
    pub(super) fn items(&self, plan: &TrainingPlan, dice: &mut Xoshiro256PlusPlus) -> Vec<Item> {
        match *plan {
            TrainingPlan::Workout => {
                let habit = self.habit(plan);
                let mut items = cards(self.training.due_cards(self.today), WORKOUT_CARDS);
                // Puzzles take the time of the cards that are missing.
                let puzzles = WORKOUT_PUZZLES + (WORKOUT_CARDS - items.len()) / 2;
                let theme = |_| habit.and_then(theme_for).unwrap_or_else(|| any_theme(dice));
                items.extend((0..puzzles).map(theme).map(Item::Puzzle));
                items.extend(self.opener_rounds());
                items.push(self.finesse(WORKOUT_FINESSE));
                items
            }
            TrainingPlan::Habit { habit } => {
                let mut own =
                    Vec::from_iter(self.training.cards.iter().rev().filter(|it| it.habit == habit));
                own.sort_by_key(|card| card.due_in(self.today));
                let mut items = cards(own, WORKOUT_CARDS);
                match theme_for(habit) {
                    Some(theme) => items.extend(vec![Item::Puzzle(theme); HABIT_PUZZLES]),
                    None => items.push(self.finesse(FINESSE_ROUND)),
                }
                items
            }
            TrainingPlan::Puzzles { theme } => {
                vec![Item::Puzzle(theme.unwrap_or_else(|| any_theme(dice)))]
            }
            TrainingPlan::Rush => vec![Item::Puzzle(any_theme(dice))],
            TrainingPlan::Daily => vec![Item::Daily],
            TrainingPlan::Cards => cards(self.training.due_cards(self.today), CARDS_A_ROUND),
            TrainingPlan::Opener { ref name, step } => {
                let opening = self.training.book().into_iter().find(|it| it.name() == name);
                Vec::from_iter(opening.map(|it| Item::Opener(it.into(), step)))
            }
            TrainingPlan::Finesse => vec![self.finesse(FINESSE_ROUND)],
            TrainingPlan::FirstSteps { from } => {
                FirstStep::ALL.into_iter().filter(|&step| step >= from).map(Item::Lesson).collect()
            }
        }
    }

    /// In a workout, the costliest one that puzzles can train.
    pub(super) fn habit(&self, plan: &TrainingPlan) -> Option<Habit> {
        let mut habits = self.insights?.habits.iter().map(|it| it.kind);
        if *plan == TrainingPlan::Workout {
            habits.find(|&it| theme_for(it).is_some())
        } else {
            None
        }
    }

    /// Of the opener that is being learnt, or else of the learnt one that has waited longest, or
    /// else of the first.
    fn opener_rounds(&self) -> Vec<Item> {
        let book = self.training.book();
        let begun = book.iter().filter(|it| self.training.openers.contains_key(it.name()));
        let urgency = |opening: &&Opening| match self.training.progress(opening) {
            progress if progress.is_learnt() => (true, progress.built_on),
            progress => (false, progress.built_on.saturating_neg()),
        };
        let opening = begun.min_by_key(urgency).unwrap_or(&book[0]);
        let steps = match self.training.progress(opening).step() {
            OpenerStep::RealBag => [OpenerStep::Memory, OpenerStep::RealBag],
            step => [step; ROUNDS_A_STEP as usize],
        };
        steps.map(|step| Item::Opener(opening.clone().into(), step)).into()
    }

    fn finesse(&self, pieces: u32) -> Item {
        let worst = self.insights.iter().flat_map(|it| &it.finesse.places);
        Item::Finesse(worst.map(|place| place.piece).collect(), pieces)
    }
}

fn cards(cards: Vec<&Card>, most: usize) -> Vec<Item> {
    let playable = cards.into_iter().filter(|card| card.scene.game().is_some());
    playable.take(most).map(|card| Item::Card(card.clone().into())).collect()
}

/// `None` for a habit of the fingers, which puzzles do not mend.
fn theme_for(habit: Habit) -> Option<PuzzleTheme> {
    match habit {
        Habit::Misdrops => None,
        Habit::WastedT | Habit::MissedSpins => Some(PuzzleTheme::TSpin),
        Habit::SlowDigging | Habit::HighStack => Some(PuzzleTheme::Dig),
        Habit::BlockedWell | Habit::MissedQuads | Habit::SmallClears => Some(PuzzleTheme::Attack),
        // Only pieces that lie flush make an all-clear.
        Habit::Holes | Habit::RoughStack => Some(PuzzleTheme::AllClear),
    }
}

fn any_theme(dice: &mut Xoshiro256PlusPlus) -> PuzzleTheme {
    PuzzleTheme::ALL[dice.random_range(..PuzzleTheme::ALL.len())]
}
