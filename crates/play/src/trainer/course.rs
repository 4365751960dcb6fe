//! A course: one exercise after another, as a task of practice.

use std::collections::VecDeque;

use ferromino_engine::{Game, Handling, Micros, Rules, SECOND};
use ferromino_robot::{GradedMove, Opening, Puzzle};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    card::CardExercise,
    exercise::Exercise,
    finesse::FinesseExercise,
    lesson::LessonExercise,
    logbook::Logbook,
    opener::OpenerExercise,
    puzzle::{PuzzleExercise, Stake},
    syllabus::{Item, Syllabus},
};
use crate::{
    Field, Habit, Insights, LocalTime, OpenerStep, Outcome, Phase, Stats, TrainCommand, Training,
    TrainingPlan, View,
    advice::Request,
    practice::{Attempt, CourseTask, Position, Task},
    question::PuzzleOrder,
    training::Done,
    view::{ExerciseView, PracticeView, RushView, TrainView},
};

const RUSH: Micros = 180 * SECOND;
/// The rating of a rush's first puzzle, and what each solved one adds.
const RUSH_RATINGS: (u32, u32) = (600, 60);
/// Puzzles lie within this of the player's rating.
const SPREAD: u32 = 100;

/// The exercises of one [`TrainingPlan`]. [`Practice::of_course`](crate::Practice::of_course) plays it.
#[derive(Debug)]
pub struct Course {
    plan: TrainingPlan,
    /// The one that the puzzles are chosen for.
    habit: Option<Habit>,
    book: Vec<Opening>,
    log: Logbook,
    dice: Xoshiro256PlusPlus,
    todo: VecDeque<Item>,
    /// With the item that it came from. `None` until the first puzzle has been made.
    current: Option<(Item, Box<dyn Exercise>)>,
    /// How many have been begun.
    begun: usize,
    is_recorded: bool,
    /// For the first item to do.
    next_puzzle: Option<Puzzle>,
    stage: Stage,
    /// On the board, while it did not wait.
    spent: Micros,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Exercise,
    /// The next exercise is wanted, and its puzzle is still being made. The last stays on show.
    Making,
    Over,
}

impl Course {
    /// `insights` choose the puzzles of a workout, and the places for finesse. `None` if the plan has
    /// nothing to do, such as cards when none is due.
    pub fn new(
        plan: TrainingPlan,
        training: Training,
        insights: Option<&Insights>,
        now: LocalTime,
        seed: u64,
    ) -> Option<Course> {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let syllabus = Syllabus { training: &training, insights, today: now.day() };
        let (todo, habit) = (syllabus.items(&plan, &mut dice), syllabus.habit(&plan));
        let mut course = Course {
            plan,
            habit,
            book: training.book(),
            log: Logbook::new(training, now),
            dice,
            todo: todo.into(),
            current: None,
            begun: 0,
            is_recorded: false,
            next_puzzle: None,
            stage: Stage::Exercise,
            spent: 0,
        };
        course.begin_next();
        if course.stage == Stage::Over { None } else { Some(course) }
    }

    fn is_rush(&self) -> bool {
        self.plan == TrainingPlan::Rush
    }

    fn is_endless(&self) -> bool {
        matches!(
            self.plan,
            TrainingPlan::Puzzles { .. } | TrainingPlan::Rush | TrainingPlan::Opener { .. }
        )
    }

    /// Puts the next exercise on the board, waits for its puzzle, or ends the course.
    fn begin_next(&mut self) {
        if self.needs_puzzle() {
            self.stage = Stage::Making;
            return;
        }
        let Some(item) = self.todo.pop_front() else {
            self.stage = Stage::Over;
            return;
        };
        let Some(exercise) = self.exercise_of(&item) else { return self.begin_next() };
        (self.current, self.is_recorded) = (Some((item, exercise)), false);
        (self.stage, self.begun) = (Stage::Exercise, self.begun + 1);
    }

    fn needs_puzzle(&self) -> bool {
        self.next_puzzle.is_none()
            && matches!(self.todo.front(), Some(Item::Puzzle(_) | Item::Daily))
    }

    fn exercise_of(&mut self, item: &Item) -> Option<Box<dyn Exercise>> {
        Some(match item {
            Item::Puzzle(_) | Item::Daily => {
                let stake = match self.plan {
                    TrainingPlan::Daily => Stake::Daily(self.log.now.utc_day()),
                    TrainingPlan::Rush => Stake::Rush,
                    _ => Stake::Rating,
                };
                Box::new(PuzzleExercise::new(self.next_puzzle.take()?, stake))
            }
            Item::Card(card) => Box::new(CardExercise::new(card)?),
            &Item::Opener(ref opening, step) => {
                let training = &self.log.training;
                let mut openings = vec![Opening::clone(opening)];
                if step == OpenerStep::RealBag && opening.starts_holding().is_none() {
                    openings = self.book.clone();
                    openings.retain(|it| {
                        training.progress(it).is_learnt() && it.starts_holding().is_none()
                    });
                }
                let is_first =
                    step == OpenerStep::Outlines && training.progress(opening).outlined == 0;
                let dice = Xoshiro256PlusPlus::from_rng(&mut self.dice);
                Box::new(OpenerExercise::new(openings, step, is_first, dice)?)
            }
            Item::Finesse(worst, pieces) => {
                Box::new(FinesseExercise::new(worst.clone(), *pieces, self.dice.random()))
            }
            Item::Lesson(step) => Box::new(LessonExercise::new(*step)),
        })
    }

    /// Records the exercise's outcome once it has one. An endless course then gets its next item.
    fn follow_up(&mut self) {
        let Some((item, exercise)) = &self.current else { return };
        let (Some(done), false) = (exercise.outcome(), self.is_recorded) else { return };
        self.is_recorded = true;
        let before = item.step_reached(&self.log.training);
        if self.is_rush() {
            self.log.note(done);
        } else {
            self.log.record(done);
        }
        match item {
            _ if !self.is_endless() => {}
            &Item::Opener(ref opening, step) => {
                let after = item.step_reached(&self.log.training);
                let step = if after == before { step } else { after.unwrap_or(step) };
                self.todo.push_back(Item::Opener(opening.clone(), step));
            }
            _ => self.plan_more(),
        }
        if self.is_rush() {
            self.begin_next();
        }
    }

    fn plan_more(&mut self) {
        let syllabus =
            Syllabus { training: &self.log.training, insights: None, today: self.log.now.day() };
        self.todo.extend(syllabus.items(&self.plan, &mut self.dice));
    }

    fn offers(&self) -> Vec<TrainCommand> {
        match (self.stage, &self.current) {
            (Stage::Over, _) if self.is_rush() => vec![TrainCommand::Retry],
            (Stage::Exercise, Some((item, exercise))) => {
                let mut offers = exercise.offers();
                // A puzzle is left by its solution, so that it counts.
                let may_skip = !self.is_endless() && !matches!(item, Item::Puzzle(_) | Item::Daily);
                if may_skip && !exercise.is_waiting() {
                    offers.push(TrainCommand::Next);
                }
                offers
            }
            _ => Vec::new(),
        }
    }

    fn exercise_view(&self, field: &mut Field) -> Option<ExerciseView> {
        let Some((item, exercise)) = &self.current else {
            *field = Field::default();
            return None;
        };
        let mut view = exercise.show(field);
        if self.stage == Stage::Over {
            *field = Field { stack: std::mem::take(&mut field.stack), ..Field::default() };
            return Some(ExerciseView::Summary(self.log.summary()));
        }
        match (&mut view, item, self.todo.front()) {
            (ExerciseView::Card(view), Item::Card(card), _) => view.due_in = self.log.due_in(card),
            (ExerciseView::Opener(view), _, Some(&Item::Opener(_, step))) if self.is_recorded => {
                view.next_step = Some(step);
            }
            _ => {}
        }
        Some(view)
    }

    fn rush_view(&self) -> RushView {
        let (solved, tried) = self.log.summary().puzzles;
        let seconds_left = RUSH.saturating_sub(self.spent).div_ceil(SECOND) as u32;
        RushView { seconds_left, solved, failed: tried - solved, best: self.log.best_rush_before() }
    }
}

impl Task for Course {
    fn start(&self) -> Position {
        let game = match &self.current {
            Some((_, exercise)) => exercise.game(),
            None => Game::new(Rules::default(), Handling::default(), 0),
        };
        Position { game, stats: Stats::default() }
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        let request = self.current.as_mut()?.1.check(attempt);
        self.follow_up();
        request
    }

    fn hear(&mut self, graded: GradedMove) {
        if let Some((_, exercise)) = &mut self.current {
            exercise.hear(graded);
        }
        self.follow_up();
    }

    fn is_waiting(&self) -> bool {
        let is_playing = self.current.as_ref().is_some_and(|(_, exercise)| !exercise.is_waiting());
        self.stage != Stage::Exercise || !is_playing
    }

    fn course(&mut self) -> Option<&mut dyn CourseTask> {
        Some(self)
    }

    fn show(&self, view: &mut View, panel: &mut PracticeView) {
        let mut field = view.field.clone();
        let exercise = self.exercise_view(&mut field);
        if !matches!(view.phase, Phase::Paused { .. }) {
            view.field = field;
        }
        let total = self.begun + self.todo.len();
        let is_counted = !self.is_endless() && self.stage != Stage::Over && total > 1;
        panel.train = Some(TrainView {
            plan: self.plan.clone(),
            habit: self.habit,
            place: is_counted.then_some((self.begun.max(1), total)),
            rush: self.is_rush().then(|| self.rush_view()),
            rating: match self.current {
                Some((Item::Puzzle(theme), _)) if !self.is_rush() && self.stage != Stage::Over => {
                    Some(self.log.rating(theme, self.is_recorded))
                }
                _ => None,
            },
            exercise,
            offers: self.offers(),
            is_waiting: self.is_waiting(),
        });
    }
}

impl CourseTask for Course {
    fn is_offered(&self, command: TrainCommand) -> bool {
        self.offers().contains(&command)
    }

    fn obey(&mut self, command: TrainCommand) -> Option<Request> {
        if self.stage == Stage::Over {
            // Only a rush is tried again.
            self.spent = 0;
            self.log.start_anew();
            self.plan_more();
        } else if command != TrainCommand::Next {
            let request = self.current.as_mut()?.1.obey(command);
            self.follow_up();
            return request;
        }
        self.begin_next();
        None
    }

    fn order(&mut self) -> Option<PuzzleOrder> {
        // The next rating is only known once this exercise has counted.
        let is_time = self.stage == Stage::Making || (self.is_recorded && self.is_waiting());
        if !is_time || !self.needs_puzzle() {
            return None;
        }
        let Some(&Item::Puzzle(theme)) = self.todo.front() else {
            return Some(PuzzleOrder::OfTheDay(self.log.now.utc_day().max(0) as u32));
        };
        let rating = if self.is_rush() {
            RUSH_RATINGS.0 + RUSH_RATINGS.1 * self.rush_view().solved
        } else {
            let own = self.log.training.rating_at(theme).value();
            (own + self.dice.random_range(..=2 * SPREAD)).saturating_sub(SPREAD)
        };
        Some(PuzzleOrder::Near { theme, rating, seed: self.dice.random() })
    }

    fn deliver(&mut self, puzzle: Puzzle) -> bool {
        self.next_puzzle = Some(puzzle);
        let was_waited_for = self.stage == Stage::Making;
        if was_waited_for {
            self.begin_next();
        }
        was_waited_for
    }

    fn spend(&mut self, time: Micros) {
        self.spent += time;
        if self.is_rush() && self.stage != Stage::Over && self.spent >= RUSH {
            self.stage = Stage::Over;
            self.todo.clear();
            self.log.record(Done::Rush { solved: self.rush_view().solved });
        }
    }

    fn take_outcomes(&mut self) -> Vec<Outcome> {
        self.log.take_outcomes()
    }
}
