//! Something to do in practice: a start position, a check of each move, and an end.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
};

use ferromino_engine::{Game, Micros};
use ferromino_robot::{GradedMove, Placement, Puzzle};

use super::history::Position;
use crate::{
    Finesse, Outcome, TrainCommand, View, advice::Request, question::PuzzleOrder,
    view::PracticeView,
};

/// A move that the player has made in a task.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) played: Placement,
    /// As the move left it.
    pub(crate) after: Game,
    pub(super) finesse: Option<Finesse>,
    pub(super) had_hint: bool,
}

/// The marker traits keep practice as free to be shared as a match is.
pub(crate) trait Task: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What goes on the board, at first and after each move. If that is what the move left, play
    /// goes on with the keys that are down.
    fn start(&self) -> Position;

    /// Checks a move. A task that needs the coach for that returns its request, and gets the
    /// answer through [`Task::hear`].
    fn check(&mut self, attempt: Attempt) -> Option<Request>;

    fn hear(&mut self, _graded: GradedMove) {}

    /// Whether the board stands still until [`Task::go_on`].
    fn is_waiting(&self) -> bool {
        false
    }

    /// Moves on from a checked move. Returns false if it cannot yet, or if the task is done.
    fn go_on(&mut self) -> bool {
        false
    }

    /// Where free play goes on after the task. With `None`, it is where it was before.
    fn end(&self) -> Option<Position> {
        None
    }

    /// Itself, if it is a course of training.
    fn course(&mut self) -> Option<&mut dyn CourseTask> {
        None
    }

    /// Adds the task's part to what is drawn.
    fn show(&self, view: &mut View, panel: &mut PracticeView);
}

/// What a course adds to a task. It brings its own rules and hints, and no piece but those that it
/// has dealt is shown.
pub(crate) trait CourseTask {
    fn is_offered(&self, command: TrainCommand) -> bool;

    /// Only gets a command that is on offer.
    fn obey(&mut self, command: TrainCommand) -> Option<Request>;

    /// The puzzle that it needs now. It is not asked again while one is being made.
    fn order(&mut self) -> Option<PuzzleOrder>;

    /// Returns whether the puzzle goes on the board at once.
    fn deliver(&mut self, puzzle: Puzzle) -> bool;

    /// Time has passed on the board.
    fn spend(&mut self, time: Micros);

    fn take_outcomes(&mut self) -> Vec<Outcome>;
}
