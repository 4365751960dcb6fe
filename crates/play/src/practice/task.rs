//! Something to do in practice: a start position, a check of each move, and an end.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
};

use ferromino_robot::{GradedMove, Placement};

use super::history::Position;
use crate::{Finesse, View, advice::Request, view::PracticeView};

/// A move that the player has made in a task.
#[derive(Clone, Debug)]
pub(super) struct Attempt {
    pub(super) played: Placement,
    pub(super) finesse: Option<Finesse>,
    pub(super) had_hint: bool,
}

/// The marker traits keep practice as free to be shared as a match is.
pub(super) trait Task: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    /// What goes on the board, at first and after each move.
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

    /// Adds the task's part to what is drawn.
    fn show(&self, view: &mut View, panel: &mut PracticeView);
}
