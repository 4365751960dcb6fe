//! Grading a recorded game's moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use ferromino_robot::{CancelToken, GradedMove, Robot};

use crate::{GameRecord, record::board_after};

/// A graded move with its place in the game.
#[derive(Clone, Debug)]
pub struct ReviewedMove {
    /// From 0.
    pub index: usize,
    /// What the coach makes of it.
    pub graded: GradedMove,
    /// The free rows above the stack once the move was made.
    pub(crate) room: usize,
}

/// The grading for one [`GameReview`](crate::GameReview). It can be sent to another thread, and is
/// cancelled when the review is stopped or dropped.
#[derive(Debug)]
pub struct Grader {
    pub(super) record: Arc<GameRecord>,
    pub(super) cancel: CancelToken,
}

impl Grader {
    /// [`GameRecord::grade`], until it is cancelled. A move that was cut short is not heard.
    pub fn run(self, hear: impl Fn(ReviewedMove) -> bool + Sync) {
        self.record.grade_until(&self.cancel, hear);
    }
}

impl GameRecord {
    /// Grades every move on all cores, in order but for the overlap, until `hear` returns false.
    pub fn grade(&self, hear: impl Fn(ReviewedMove) -> bool + Sync) {
        self.grade_until(&CancelToken::default(), hear);
    }

    fn grade_until(&self, cancel: &CancelToken, hear: impl Fn(ReviewedMove) -> bool + Sync) {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut robot = Robot::default();
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= self.len() {
                    return;
                }
                let graded = robot.unless_cancelled(cancel, |robot| self.grade_move(index, robot));
                if !graded.is_some_and(&hear) {
                    return;
                }
            }
        };
        thread::scope(|threads| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                threads.spawn(work);
            }
        });
    }

    fn grade_move(&self, index: usize, robot: &mut Robot) -> ReviewedMove {
        let (state, played) = (self.state(index), self.played(index).placement);
        let (board, visibility) = (board_after(&state.game, played), state.visibility());
        let graded = if self.is_beyond_reproach(index) {
            GradedMove::best(&state.game, played)
        } else {
            robot.grade(state.game, visibility, played)
        };
        ReviewedMove {
            index,
            room: usize::from(board.size().height.get()).saturating_sub(board.stack_height()),
            graded,
        }
    }
}
