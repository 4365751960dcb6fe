//! Going through a finished game with the coach.

mod grading;
mod view;

use std::sync::Arc;

use ferromino_engine::Micros;
use ferromino_formats::fumen::FumenError;
use ferromino_robot::{Grade, GradedMove};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameRecord, Practice, cancel::CancelOnDrop, links, state::GameState};
pub use grading::{Grader, ReviewedMove};
pub use view::ReviewView;

/// A longer game shares each point of the chart among several moves, and shows the worst of them.
const MOST_POINTS: usize = 300;
const MOST_PUZZLES: usize = 10;

/// What the player can ask of a review.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ReviewControl {
    /// The move with this index, or the last.
    Show(usize),
    /// To the next move or the one before.
    Step {
        /// False goes back.
        forward: bool,
    },
    /// To the next inaccuracy or worse, round the end of the game if need be.
    StepToWeakMove {
        /// False goes back.
        forward: bool,
    },
    /// The robot's next placement from here, and after its last the move itself again.
    FollowRobot,
    /// Grade no more moves.
    Stop,
}

/// A point of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Moment {
    /// The move's place in the game, from 0.
    pub index: usize,
    /// The move's grade.
    pub grade: Grade,
    loss: f32,
    room: usize,
}

/// The grades of one game as they come in, and the move on show.
#[derive(Debug)]
pub struct GameReview {
    record: Arc<GameRecord>,
    moves: Vec<Option<ReviewedMove>>,
    counts: [usize; 5],
    /// A sum of `f32`s this small is exact, so the order in which they come does not matter.
    accuracies: f64,
    chart: Vec<Option<Moment>>,
    /// Weak moves, the costliest first.
    worst: Vec<Moment>,
    grading: CancelOnDrop,
    /// Until the player picks a move, the worst so far is on show.
    chosen: Option<usize>,
    line_step: Option<usize>,
}

impl GameReview {
    /// Nothing is graded until its [`grader`](GameReview::grader) is run and its moves are heard. `None` for a
    /// game with no move.
    pub fn new(record: Arc<GameRecord>) -> Option<GameReview> {
        if record.is_empty() {
            return None;
        }
        Some(GameReview {
            moves: vec![None; record.len()],
            counts: [0; 5],
            accuracies: 0.0,
            chart: vec![None; record.len().min(MOST_POINTS)],
            worst: Vec::new(),
            grading: CancelOnDrop::default(),
            chosen: None,
            line_step: None,
            record,
        })
    }

    /// The game under review.
    pub fn record(&self) -> &Arc<GameRecord> {
        &self.record
    }

    /// The work of grading it.
    pub fn grader(&self) -> Grader {
        Grader { record: Arc::clone(&self.record), cancel: self.grading.0.clone() }
    }

    /// Takes in a graded move of this game. Returns whether more are wanted.
    pub fn hear(&mut self, reviewed: ReviewedMove) -> bool {
        let ReviewedMove { index, room, ref graded } = reviewed;
        if self.is_stopped() || self.moves[index].is_some() {
            return !self.is_stopped();
        }
        let moment = Moment { index, grade: graded.grade(), loss: graded.loss, room };
        let costlier =
            |a: &Moment, b: &Moment| b.loss.total_cmp(&a.loss).then(a.index.cmp(&b.index));
        self.counts[moment.grade as usize] += 1;
        self.accuracies += f64::from(graded.accuracy());
        let point = index * self.chart.len() / self.moves.len();
        if self.chart[point].is_none_or(|other| costlier(&moment, &other).is_lt()) {
            self.chart[point] = Some(moment);
        }
        if moment.grade > Grade::Good {
            self.worst.push(moment);
            self.worst.sort_by(costlier);
            self.worst.truncate(MOST_PUZZLES);
        }
        self.moves[index] = Some(reviewed);
        true
    }

    /// Those that have been graded so far, in the order played.
    pub fn moves(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().flatten()
    }

    /// Changes what is on show.
    pub fn control(&mut self, control: ReviewControl) {
        let (index, last) = (self.index(), self.moves.len() - 1);
        let line_step = self.line_step.take();
        self.chosen = Some(match control {
            ReviewControl::Show(index) => index.min(last),
            ReviewControl::Step { forward: true } => (index + 1).min(last),
            ReviewControl::Step { forward: false } => index.saturating_sub(1),
            ReviewControl::StepToWeakMove { forward } => self.weak_move(forward).unwrap_or(index),
            ReviewControl::FollowRobot => {
                let length = self.graded(index).map_or(0, |graded| graded.best.len());
                let next = line_step.map_or(0, |step| step + 1);
                if next < length {
                    self.line_step = Some(next);
                }
                index
            }
            ReviewControl::Stop => {
                self.grading.0.cancel();
                index
            }
        });
    }

    /// Practice from just before the move on show.
    pub fn play_from_here(&self, now: Micros) -> Practice {
        Practice::from_position(&self.record.playable_state(self.index()), now)
    }

    /// The worst moments as puzzles, in the order played. `None` if there are none.
    pub fn retry_mistakes(&self, now: Micros) -> Option<Practice> {
        let mut indices: Vec<_> = self.worst.iter().map(|moment| moment.index).collect();
        indices.sort_unstable();
        let moments = indices.into_iter().map(|index| self.record.state(index));
        Practice::with_puzzles(moments.collect(), now)
    }

    /// The position on show as a fumen link.
    pub fn position_link(&self) -> Result<String, FumenError> {
        links::position_link(&self.state())
    }

    fn is_stopped(&self) -> bool {
        self.grading.0.is_cancelled()
    }

    fn weak_move(&self, forward: bool) -> Option<usize> {
        let (index, count) = (self.index(), self.moves.len());
        let mut others = (1..count).map(|by| {
            let ahead = if forward { by } else { count - by };
            (index + ahead) % count
        });
        others.find(|&other| self.graded(other).is_some_and(|it| it.grade() > Grade::Good))
    }

    fn graded(&self, index: usize) -> Option<&GradedMove> {
        self.moves[index].as_ref().map(|reviewed| &reviewed.graded)
    }

    fn index(&self) -> usize {
        self.chosen.or(self.worst.first().map(|moment| moment.index)).unwrap_or(0)
    }

    fn state(&self) -> GameState {
        self.record.state(self.index())
    }
}
