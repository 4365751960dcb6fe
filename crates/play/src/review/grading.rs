//! Grading a recorded game's moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use ferromino_robot::{CancelToken, ClassicHands, Grade, GradedMove, Reason, Robot, Strictness};

use super::{
    authors::Authors,
    payoff::Payoff,
    reviewed::{Author, Pressure, ReviewedMove},
    slip::Slip,
};
use crate::{GameRecord, record::board_after};

/// The grading for one [`GameReview`](crate::GameReview). It can be sent to another thread, and is
/// cancelled when the review is stopped or dropped.
#[derive(Debug)]
pub struct Grader {
    pub(super) record: Arc<GameRecord>,
    pub(super) cancel: CancelToken,
    pub(super) hands: ClassicHands,
}

impl Grader {
    /// [`GameRecord::grade`], until it is cancelled. A move that was cut short is not heard.
    pub fn run(self, hear: impl Fn(ReviewedMove) -> bool + Sync) {
        self.record.grade_until(&self.cancel, self.hands, hear);
    }
}

impl GameRecord {
    /// Grades every move on all cores, in order but for the overlap, until `hear` returns false.
    pub fn grade(&self, hear: impl Fn(ReviewedMove) -> bool + Sync) {
        self.grade_until(&CancelToken::default(), self.measured_hands(), hear);
    }

    /// As fast as the player tapped in this game.
    pub(super) fn measured_hands(&self) -> ClassicHands {
        ClassicHands::new(self.stats().tap_hz(), ClassicHands::DAS.reaction_ms)
    }

    fn grade_until(
        &self,
        cancel: &CancelToken,
        hands: ClassicHands,
        hear: impl Fn(ReviewedMove) -> bool + Sync,
    ) {
        let (next, authors) = (AtomicUsize::new(0), Authors::of(self));
        let work = || {
            let mut robot = Robot::default();
            robot.set_classic_hands(hands);
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= self.len() {
                    return;
                }
                let graded =
                    robot.unless_cancelled(cancel, |robot| self.grade_move(index, &authors, robot));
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

    pub(super) fn grade_move(
        &self,
        index: usize,
        authors: &Authors,
        robot: &mut Robot,
    ) -> ReviewedMove {
        let (state, played) = (self.state(index), self.played(index).placement);
        let (game, author) = (&state.game, authors.of_move(self, index));
        let mut graded = if author != authors.subject || self.is_beyond_reproach(index) {
            GradedMove::best(game, played)
        } else {
            robot.grade(game.clone(), state.visibility(), played)
        };
        let (mut payoff, mut slip) = (None, None);
        // One stored move serves every strictness, so it is explained if any of them flags it.
        let strictest = graded.clone().at(Strictness::Expert);
        if strictest.grade() > Grade::Good {
            let round = authors.round_of(index);
            payoff = Payoff::of(self, round, index, strictest.reason);
            // Other programs let a piece in where ours would not.
            let has_survived = strictest.reason == Some(Reason::TopsOut)
                && self.label().is_some()
                && index + 1 < round.moves.end;
            if payoff.is_some() || has_survived {
                graded = GradedMove::best(game, played);
            } else if author == Author::Player {
                slip = Slip::of(self, index, &state, &strictest);
            }
        }
        let board = board_after(game, played);
        ReviewedMove {
            index,
            author,
            slip,
            payoff,
            room: usize::from(board.size().height.get()).saturating_sub(board.stack_height()),
            pressure: Pressure::of(game, played),
            graded,
        }
    }
}
