//! Going through a finished game with the coach.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use ferromino_engine::{Micros, Shape};
use ferromino_formats::fumen::FumenError;
use ferromino_robot::{Appraisal, Grade, Reason, Robot};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Category, Field, Figure, Finesse, Phase, Recording, Session, Stats, course::Course};

/// A longer game shares each point of the chart among several moves, and shows the worst of them.
const MOST_POINTS: usize = 300;
const COSTLIEST: usize = 3;
const MOST_PUZZLES: usize = 10;

/// The coach's word on one move.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The move's place in the game, from 0.
    pub index: usize,
    pub appraisal: Appraisal,
    /// The piece that was in play, before any hold.
    pub dealt: Shape,
    /// The free rows above the stack once the move was made.
    room: usize,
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
    pub loss: f32,
    pub room: usize,
}

/// How a placement compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Judgement {
    pub grade: Grade,
    pub reason: Option<Reason>,
    pub played: Shape,
    pub best: Shape,
    /// Whether the best move starts with hold.
    pub holds: bool,
}

impl Judgement {
    pub(crate) fn of(appraisal: &Appraisal, dealt: Shape, played: Shape) -> Judgement {
        let best = appraisal.best[0].piece.shape;
        Judgement {
            grade: appraisal.grade(),
            reason: appraisal.reason,
            played,
            best,
            holds: best != dealt,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewView {
    pub category: Category,
    pub stats: Stats,
    pub moves: usize,
    pub judged: usize,
    pub is_judging: bool,
    /// Of the moves judged so far.
    pub accuracy: Option<f64>,
    /// For each grade, from the best down.
    pub counts: [usize; 5],
    pub chart: Vec<Moment>,
    pub costliest: Vec<Moment>,
    /// The move on show.
    pub index: usize,
    /// Its `piece` is the player's placement and its `hint` the better one.
    pub field: Field,
    pub judgement: Option<Judgement>,
    pub finesse: Option<Finesse>,
    /// While the robot's line is on show: which of its placements, from 1, and of how many.
    pub line: Option<(usize, usize)>,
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

    pub fn view(&self) -> ReviewView {
        let (index, course, end) = (self.index(), self.course(), &self.recording.own.end);
        let (placed, verdict) = (&self.recording.own.locks[index], self.verdicts[index].as_ref());
        let best = verdict.map_or(&[][..], |verdict| &verdict.appraisal.best);
        let mut field =
            Field { ghost: None, ..Field::of(&course, Phase::Playing { restarting: false }) };
        if let Some(step) = self.line_step {
            let mut board = course.game.board().clone();
            for placement in &best[..step] {
                board.lock(placement.piece);
            }
            (field.stack, field.piece, field.hint) =
                (board.to_text(), None, Some(best[step].piece.into()));
        } else {
            let is_better = verdict.is_some_and(|verdict| verdict.appraisal.grade() > Grade::Best);
            field.piece = Some(placed.placement.piece.into());
            field.hint = best.first().filter(|_| is_better).map(|best| Figure::from(best.piece));
        }
        // The piece in play leads the queue, since the board shows where it went.
        field.next.splice(
            ..0,
            course.game.piece().map(|piece| course.setup.rules.set.preview(piece.shape).into()),
        );
        let judged = self.counts.iter().sum();
        ReviewView {
            category: end.setup.category(),
            stats: end.stats,
            moves: self.verdicts.len(),
            judged,
            is_judging: !self.is_stopped && judged < self.verdicts.len(),
            accuracy: (judged > 0).then(|| (10.0 * self.accuracies / judged as f64).round() / 10.0),
            counts: self.counts,
            chart: self.chart.iter().flatten().copied().collect(),
            costliest: self.worst.iter().take(COSTLIEST).copied().collect(),
            index,
            field,
            judgement: verdict.map(|verdict| {
                Judgement::of(&verdict.appraisal, verdict.dealt, placed.placement.piece.shape)
            }),
            finesse: placed.finesse.clone(),
            line: self.line_step.map(|step| (step + 1, best.len())),
        }
    }

    fn index(&self) -> usize {
        self.chosen.or(self.worst.first().map(|moment| moment.index)).unwrap_or(0)
    }

    fn course(&self) -> Course {
        self.recording.own.before_piece(self.index())
    }
}
