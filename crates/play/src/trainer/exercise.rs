//! One thing to do in a course.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
};

use ferromino_engine::Game;
use ferromino_robot::GradedMove;

use crate::{
    Field, TrainCommand, advice::Request, practice::Attempt, training::Done, view::ExerciseView,
};

/// The marker traits are those of a task.
pub(super) trait Exercise: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What belongs on the board now.
    fn game(&self) -> Game;

    /// Checks a move. The coach's answer to a request comes through [`Exercise::hear`].
    fn check(&mut self, attempt: Attempt) -> Option<Request>;

    fn hear(&mut self, _graded: GradedMove) {}

    /// Whether the board stands still until a command.
    fn is_waiting(&self) -> bool;

    /// While it waits, the way on comes first.
    fn offers(&self) -> Vec<TrainCommand>;

    /// Only gets those on offer, and never [`TrainCommand::Next`].
    fn obey(&mut self, command: TrainCommand) -> Option<Request>;

    /// How it went, as soon as that is decided. Later tries do not change it.
    fn outcome(&self) -> Option<Done>;

    /// Adds its outlines to the board, and gives its part of the panel.
    fn show(&self, field: &mut Field) -> ExerciseView;
}
