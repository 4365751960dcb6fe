//! Going through a finished game with the coach.

mod verdict;
mod view;

use std::sync::Arc;

use ferromino_engine::Micros;
use ferromino_formats::fumen::FumenError;
use ferromino_robot::Grade;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Recording, Session, course::Course};
pub use verdict::Verdict;
pub(crate) use view::Judgement;
pub use view::ReviewView;

/// A longer game shares each point of the chart among several moves, and shows the worst of them.
const MOST_POINTS: usize = 300;
const MOST_PUZZLES: usize = 10;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ReviewControl {
    Show(usize),
    Step {
        forward: bool,
    },
    /// To the next inaccuracy or worse, round the end of the game if need be.
    StepToWeakMove {
        forward: bool,
    },
    /// The robot's next placement from here, and after its last the move itself again.
    FollowRobot,
    /// Judge no more moves.
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Moment {
    pub index: usize,
    pub grade: Grade,
    loss: f32,
    room: usize,
}

#[derive(Debug)]
pub struct Review {
    recording: Arc<Recording>,
    verdicts: Vec<Option<Verdict>>,
    counts: [usize; 5],
    /// A sum of `f32`s this small is exact, so the order in which they come does not matter.
    accuracies: f64,
    chart: Vec<Option<Moment>>,
    /// Weak moves, the costliest first.
    worst: Vec<Moment>,
    is_stopped: bool,
    /// Until the player picks a move, the worst so far is on show.
    chosen: Option<usize>,
    line_step: Option<usize>,
}

impl Review {
    /// Nothing is judged until [`Recording::judge`] is run and its verdicts are heard. `None` for a game with no move.
    pub fn new(recording: Arc<Recording>) -> Option<Review> {
        let moves = recording.own.locks.len();
        (moves > 0).then(|| Review {
            recording,
            verdicts: vec![None; moves],
            counts: [0; 5],
            accuracies: 0.0,
            chart: vec![None; moves.min(MOST_POINTS)],
            worst: Vec::new(),
            is_stopped: false,
            chosen: None,
            line_step: None,
        })
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    /// Returns whether more are wanted.
    pub fn hear(&mut self, verdict: Verdict) -> bool {
        let Verdict { index, room, ref appraisal, .. } = verdict;
        if self.is_stopped || self.verdicts[index].is_some() {
            return !self.is_stopped;
        }
        let moment = Moment { index, grade: appraisal.grade(), loss: appraisal.loss, room };
        let costlier =
            |a: &Moment, b: &Moment| b.loss.total_cmp(&a.loss).then(a.index.cmp(&b.index));
        self.counts[moment.grade as usize] += 1;
        self.accuracies += f64::from(appraisal.accuracy());
        let point = index * self.chart.len() / self.verdicts.len();
        self.chart[point] = self.chart[point].into_iter().chain([moment]).min_by(costlier);
        if moment.grade > Grade::Good {
            self.worst.push(moment);
            self.worst.sort_by(costlier);
            self.worst.truncate(MOST_PUZZLES);
        }
        self.verdicts[index] = Some(verdict);
        true
    }

    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().flatten()
    }

    pub fn control(&mut self, control: ReviewControl) {
        let (index, moves) = (self.index(), self.verdicts.len());
        let step = self.line_step.take();
        self.chosen = Some(match control {
            ReviewControl::Show(index) => index.min(moves - 1),
            ReviewControl::Step { forward } => {
                if forward {
                    (index + 1).min(moves - 1)
                } else {
                    index.saturating_sub(1)
                }
            }
            ReviewControl::StepToWeakMove { forward } => {
                let mut others =
                    (1..moves).map(|by| (index + if forward { by } else { moves - by }) % moves);
                let is_weak = |&other: &usize| {
                    self.verdicts[other]
                        .as_ref()
                        .is_some_and(|verdict| verdict.appraisal.grade() > Grade::Good)
                };
                others.find(is_weak).unwrap_or(index)
            }
            ReviewControl::FollowRobot => {
                let length =
                    self.verdicts[index].as_ref().map_or(0, |verdict| verdict.appraisal.best.len());
                self.line_step =
                    Some(step.map_or(0, |step| step + 1)).filter(|&step| step < length);
                index
            }
            ReviewControl::Stop => {
                self.is_stopped = true;
                index
            }
        });
    }

    /// Practice from just before the move on show.
    pub fn play_from_here(&self, now: Micros) -> Session {
        Session::practising(&self.course(), now)
    }

    /// The worst moments as puzzles, in the order played. `None` if there are none.
    pub fn retry_mistakes(&self, now: Micros) -> Option<Session> {
        let mut indices: Vec<_> = self.worst.iter().map(|moment| moment.index).collect();
        indices.sort_unstable();
        Session::with_puzzles(
            indices.into_iter().map(|index| self.recording.own.before_piece(index)).collect(),
            now,
        )
    }

    pub fn position_link(&self) -> Result<String, FumenError> {
        self.course().position_link()
    }

    fn index(&self) -> usize {
        self.chosen.or(self.worst.first().map(|moment| moment.index)).unwrap_or(0)
    }

    fn course(&self) -> Course {
        self.recording.own.before_piece(self.index())
    }
}
