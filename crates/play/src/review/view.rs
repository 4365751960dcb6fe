//! What the page shows of a review.

use ferromino_engine::Shape;
use ferromino_robot::{Appraisal, Grade, Reason};
use serde::Serialize;
use ts_rs::TS;

use super::{Moment, Review};
use crate::{Category, Field, Figure, Finesse, Phase, Stats};

const COSTLIEST: usize = 3;

/// How a placement compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Judgement {
    pub grade: Grade,
    reason: Option<Reason>,
    played: Shape,
    best: Shape,
    /// Whether the best move starts with hold.
    holds: bool,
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
    category: Category,
    stats: Stats,
    pub moves: usize,
    pub judged: usize,
    pub is_judging: bool,
    /// Of the moves judged so far.
    pub accuracy: Option<f64>,
    /// For each grade, from the best down.
    pub counts: [usize; 5],
    chart: Vec<Moment>,
    pub costliest: Vec<Moment>,
    /// The move on show.
    pub index: usize,
    /// Its `piece` is the player's placement and its `hint` the better one.
    pub field: Field,
    pub judgement: Option<Judgement>,
    finesse: Option<Finesse>,
    /// While the robot's line is on show: which of its placements, from 1, and of how many.
    pub line: Option<(usize, usize)>,
}

impl Review {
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
}
