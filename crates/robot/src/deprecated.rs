//! Names that version 0.1 exported. They keep working, and nothing else in the crate uses them.

#![allow(deprecated)]

use ferromino_engine::{Game, Shape};

use crate::{
    Grade, GradedMove, InputPlanner, Placement, Reason, Robot, Visibility,
    review::{Fault, accuracy_of_loss},
};

/// The old name of [`InputPlanner`].
#[deprecated(note = "renamed to `InputPlanner`")]
pub type Hands = InputPlanner;

/// The old name of [`Visibility`].
#[deprecated(note = "renamed to `Visibility`")]
pub type Brief = Visibility;

/// A [`GradedMove`] without the move.
#[deprecated(note = "use `GradedMove`")]
#[derive(Clone, Debug)]
pub struct Appraisal {
    /// See [`GradedMove::loss`].
    pub loss: f32,
    /// See [`GradedMove::best`].
    pub best: Vec<Placement>,
    /// See [`GradedMove::reason`].
    pub reason: Option<Reason>,
}

impl Appraisal {
    /// See [`GradedMove::grade`].
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.loss)
    }

    /// See [`GradedMove::accuracy`].
    pub fn accuracy(&self) -> f32 {
        accuracy_of_loss(self.loss)
    }

    /// Adds the move that this is about, for wrappers that take an `Appraisal`.
    #[deprecated(note = "`Robot::grade` gives a `GradedMove`")]
    pub fn into_graded(self, played: Placement, dealt: Shape) -> GradedMove {
        let fault = self.reason.map(|reason| Fault { reason, severity: self.loss });
        GradedMove::new(played, dealt, self.loss, self.best, fault)
    }
}

impl From<GradedMove> for Appraisal {
    fn from(GradedMove { loss, best, reason, .. }: GradedMove) -> Appraisal {
        Appraisal { loss, best, reason }
    }
}

impl Robot {
    /// [`Robot::grade`], without the move in the answer.
    #[deprecated(note = "use `Robot::grade`")]
    pub fn appraise(&mut self, game: Game, brief: Visibility, played: Placement) -> Appraisal {
        self.grade(game, brief, played).into()
    }
}

/// The old name of [`training`](crate::training).
#[cfg(feature = "tuning")]
#[deprecated(note = "renamed to `training`")]
pub mod tuning {
    pub use crate::training::{Lesson, linear_weights as rule_of_thumb, teach};
}
