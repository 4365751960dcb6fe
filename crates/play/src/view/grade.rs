//! What the page shows of a graded move.

use ferromino_engine::Shape;
use ferromino_robot::{Grade, GradedMove, Reason};
use serde::Serialize;
use ts_rs::TS;

use super::Figure;

/// How a placement compares with the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GradeView {
    /// From the best move down to a blunder.
    pub grade: Grade,
    reason: Option<Reason>,
    played: Shape,
    best: Shape,
    /// Whether the best move starts with hold.
    holds: bool,
}

impl GradeView {
    pub(crate) fn of(graded: &GradedMove) -> GradeView {
        let best = graded.best[0].piece.shape;
        GradeView {
            grade: graded.grade(),
            reason: graded.reason,
            played: graded.played.piece.shape,
            best,
            holds: best != graded.dealt,
        }
    }

    /// The outline to draw beside the move, unless none was better.
    pub(crate) fn better_place(graded: &GradedMove) -> Option<Figure> {
        match graded.grade() {
            Grade::Best => None,
            _ => Some(graded.best[0].piece.into()),
        }
    }
}
