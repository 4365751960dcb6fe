//! What the page shows of a review.

use serde::Serialize;
use ts_rs::TS;

use super::{GameReview, Moment};
use crate::{Category, Field, Finesse, Phase, Stats, footage::ImportLabel, view::GradeView};

const COSTLIEST: usize = 3;

/// A review's totals, and the move on show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewView {
    category: Category,
    stats: Stats,
    /// If the game was not played here.
    imported: Option<ImportLabel>,
    /// How many the game has.
    pub moves: usize,
    /// How many of them have been graded.
    pub judged: usize,
    /// Whether more grades are to come.
    pub is_judging: bool,
    /// Of the moves graded so far.
    pub accuracy: Option<f64>,
    /// For each grade, from the best down.
    pub counts: [usize; 5],
    hard_finds: usize,
    chart: Vec<Moment>,
    /// Up to three weak moves, the worst first.
    pub costliest: Vec<Moment>,
    /// The move on show.
    pub index: usize,
    /// Its `piece` is the player's placement and its `hint` the better one.
    pub field: Field,
    /// The grade of the move on show, once it has one.
    pub judgement: Option<GradeView>,
    finesse: Option<Finesse>,
    /// While the robot's line is on show: which of its placements, from 1, and of how many.
    pub line: Option<(usize, usize)>,
}

impl GameReview {
    /// What to draw now.
    pub fn view(&self) -> ReviewView {
        let (index, state) = (self.index(), self.state());
        let (played, graded) = (self.record.played(index), self.graded(index));
        let best = graded.map_or(&[][..], |graded| &graded.best);
        let mut field = Field {
            ghost: None,
            culprits: Vec::new(),
            ..Field::of(&state, Phase::Playing { restarting: false })
        };
        if let Some(step) = self.line_step {
            let mut board = state.game.board().clone();
            for placement in &best[..step] {
                board.lock(placement.piece);
            }
            field.stack = board.to_text();
            field.piece = None;
            field.hint = Some(best[step].piece.into());
        } else {
            field.piece = Some(played.placement.piece.into());
            field.hint = graded.and_then(GradeView::better_place);
        }
        // The piece in play leads the queue, since the board shows where it went.
        if let Some(piece) = state.game.piece() {
            field.next.insert(0, state.setup.rules.set.preview(piece.shape).into());
        }
        let judged = self.totals.heard;
        ReviewView {
            category: self.record.setup().category(),
            stats: self.record.stats(),
            imported: self.record.label(),
            moves: self.moves.len(),
            judged,
            is_judging: !self.is_stopped() && judged < self.moves.len(),
            accuracy: self.totals.accuracy(),
            counts: self.totals.counts,
            hard_finds: self.totals.hard_finds,
            chart: self.totals.chart(),
            costliest: self.worst().into_iter().take(COSTLIEST).collect(),
            index,
            field,
            judgement: graded.map(GradeView::of),
            finesse: played.finesse,
            line: self.line_step.map(|step| (step + 1, best.len())),
        }
    }
}
