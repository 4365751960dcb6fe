//! Judging a recorded game's moves.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use ferromino_engine::Shape;
use ferromino_robot::{Appraisal, Robot};

use crate::Recording;

/// The coach's word on one move.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The move's place in the game, from 0.
    pub index: usize,
    pub appraisal: Appraisal,
    /// The piece that was in play, before any hold.
    pub dealt: Shape,
    /// The free rows above the stack once the move was made.
    pub(super) room: usize,
}

impl Recording {
    /// Judges every move on all cores, in order but for the overlap, until `hear` returns false.
    pub fn judge(&self, hear: impl Fn(Verdict) -> bool + Sync) {
        let next = AtomicUsize::new(0);
        let work = || {
            let mut robot = Robot::default();
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            indices
                .take_while(|&index| index < self.own.locks.len())
                .all(|index| hear(self.verdict(index, &mut robot)))
        };
        thread::scope(|threads| {
            for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
                threads.spawn(work);
            }
        });
    }

    fn verdict(&self, index: usize, robot: &mut Robot) -> Verdict {
        let (course, played) = (self.own.before_piece(index), self.own.locks[index].placement);
        let mut board = course.game.board().clone();
        if board.fits(played.piece) {
            board.lock(played.piece);
        }
        Verdict {
            index,
            dealt: course.game.piece().unwrap_or(played.piece).shape,
            room: usize::from(board.size().height.get()).saturating_sub(board.stack_height()),
            appraisal: robot.appraise(course.game.clone(), course.brief(), played),
        }
    }
}
