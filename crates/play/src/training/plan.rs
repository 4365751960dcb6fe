//! What there is to train, and what the player can ask while training.

use ferromino_robot::PuzzleTheme;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Habit;

/// What a course is made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum TrainingPlan {
    /// About ten minutes: cards, puzzles on the costliest habit, an opener and finesse.
    Workout,
    /// The cards of one habit, and then puzzles or finesse for it.
    Habit {
        /// As Insights names it.
        habit: Habit,
    },
    /// Rated puzzles, without end.
    Puzzles {
        /// With `None`, the themes are mixed.
        theme: Option<PuzzleTheme>,
    },
    /// The puzzle of the day.
    Daily,
    /// Ever harder puzzles, for three minutes.
    Rush,
    /// The cards that are due.
    Cards,
    /// One opener, bag after bag. It moves on to the next step when this one has been mastered.
    Opener {
        /// A standard one's, or one of the player's own.
        name: String,
        /// Where to begin.
        step: OpenerStep,
    },
    /// The finesse drill, mostly on the player's worst places.
    Finesse,
    /// The lessons for a newcomer.
    FirstSteps {
        /// The later ones follow it.
        from: FirstStep,
    },
}

/// The steps in which an opener is learnt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OpenerStep {
    /// Each piece's place is shown.
    Outlines,
    /// Nothing is.
    Memory,
    /// The player builds any learnt opener that the bag allows.
    RealBag,
}

/// A short lesson for someone who has never played well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FirstStep {
    /// Stacking without holes.
    Flat,
    /// Setting a piece aside.
    Hold,
    /// Keeping a column open for four lines at once.
    Well,
    /// Getting down through garbage.
    Dig,
    /// A T-spin double.
    TSpin,
}

impl FirstStep {
    pub(crate) const ALL: [FirstStep; 5] =
        [FirstStep::Flat, FirstStep::Hold, FirstStep::Well, FirstStep::Dig, FirstStep::TSpin];
}

/// A button beside the board in training. One that is not on offer does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TrainCommand {
    /// To the next exercise.
    Next,
    /// Within one: to an opener's second bag, or to a solution's next piece.
    GoOn,
    /// Takes the last piece back.
    Undo,
    /// Starts the exercise again, or a rush that has ended.
    Retry,
    /// Shows where the next piece goes.
    Hint,
    /// Shows a puzzle's solution, a piece at a time.
    Solution,
}
