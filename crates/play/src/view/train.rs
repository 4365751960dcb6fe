//! What the page shows beside the board in training.

use ferromino_robot::{Bag, PuzzleGoal, PuzzleTheme};
use serde::Serialize;
use ts_rs::TS;

use super::{Figure, grade::GradeView, route::RouteView};
use crate::{
    FirstStep, Habit, OpenerStep, TrainCommand, TrainingPlan, finesse::Miss, training::PuzzleResult,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct TrainView {
    pub(crate) plan: TrainingPlan,
    /// The one that a workout's puzzles are for.
    pub(crate) habit: Option<Habit>,
    /// The exercise's number and how many there are, in a course of several that has an end.
    pub(crate) place: Option<(usize, usize)>,
    pub(crate) rush: Option<RushView>,
    /// The player's at the theme of a rated puzzle, with its change once there is one.
    pub(crate) rating: Option<RatingChange>,
    /// `None` while the first puzzle is being made.
    pub(crate) exercise: Option<ExerciseView>,
    /// While the board waits, the first is the way on.
    pub(crate) offers: Vec<TrainCommand>,
    pub(crate) is_waiting: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct RushView {
    pub(crate) seconds_left: u32,
    pub(crate) solved: u32,
    pub(crate) failed: u32,
    /// Before this one.
    pub(crate) best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct RatingChange {
    /// `None` for the overall rating.
    pub(crate) theme: Option<PuzzleTheme>,
    pub(crate) before: u32,
    pub(crate) after: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ExerciseView {
    Puzzle(PuzzleTry),
    Opener(OpenerRound),
    Card(CardTry),
    Finesse(FinesseRound),
    Lesson(LessonTry),
    /// The course is over.
    Summary(CourseSummary),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct PuzzleTry {
    pub(crate) goal: PuzzleGoal,
    pub(crate) rating: u32,
    pub(crate) moves_left: usize,
    /// Of the goal's amount.
    pub(crate) done: u32,
    pub(crate) state: PuzzleState,
    /// Of the first try, once that is over.
    pub(crate) result: Option<PuzzleResult>,
    /// To the outline, or to the solution's piece.
    pub(crate) route: Option<RouteView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum PuzzleState {
    Open,
    Met,
    Failed,
    /// The solution's piece with this number, from 1, is on show.
    Watching {
        piece: usize,
        of: usize,
    },
    Watched,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct OpenerRound {
    pub(crate) step: OpenerStep,
    /// The opener or, in a real bag, the learnt ones. Once it is built, those that the bag allowed.
    pub(crate) names: Vec<String>,
    /// The one that has been built, or whose first bag has.
    pub(crate) built: Option<String>,
    pub(crate) bag: Bag,
    pub(crate) state: OpenerState,
    /// Whether only the mirror image can be built.
    pub(crate) is_mirrored: bool,
    /// Of the whole bag, where outlines are shown.
    pub(crate) picture: Option<Vec<String>>,
    /// The places of the pieces that are left, in that case.
    pub(crate) outlines: Vec<Figure>,
    pub(crate) route: Option<RouteView>,
    /// Whether there has been no wrong piece or hint.
    pub(crate) is_clean: bool,
    /// The step of the next round, once this one is over.
    pub(crate) next_step: Option<OpenerStep>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum OpenerState {
    Building,
    /// The last piece is no part of the opener.
    Stray,
    /// It is, but this bag could then not finish it.
    DeadEnd,
    /// The second is to come.
    FirstBagBuilt,
    Built,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct CardTry {
    /// What was wrong in the game.
    pub(crate) habit: Habit,
    pub(crate) is_mirrored: bool,
    pub(crate) judgement: Option<GradeView>,
    pub(crate) route: Option<RouteView>,
    pub(crate) had_hint: bool,
    /// Whether the answer counts.
    pub(crate) is_right: bool,
    /// Once it is answered, the days until it comes back. `None` if it never does.
    pub(crate) due_in: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct FinesseRound {
    pub(crate) placed: u32,
    pub(crate) of: u32,
    pub(crate) miss: Option<Miss>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct LessonTry {
    pub(crate) step: FirstStep,
    pub(crate) state: LessonState,
    pub(crate) route: Option<RouteView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LessonState {
    Open,
    /// The last piece covers an empty cell.
    Hole,
    /// It goes against the lesson in some other way.
    Astray,
    OutOfPieces,
    Done,
}

/// Each pair is how many went right, and of how many.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct CourseSummary {
    pub(crate) puzzles: (u32, u32),
    pub(crate) cards: (u32, u32),
    pub(crate) finesse: (u32, u32),
    /// Those that have changed.
    pub(crate) ratings: Vec<RatingChange>,
    /// Each that was built, with the step that it has reached.
    pub(crate) openers: Vec<(String, OpenerStep)>,
    pub(crate) streak: u32,
}
