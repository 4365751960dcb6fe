//! What the page shows of a graded move.

use ferromino_engine::{Game, Shape};
use ferromino_robot::{Grade, GradedMove, Reason};
use serde::Serialize;
use ts_rs::TS;

use super::{Figure, route::RouteView};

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
    /// The shape that makes the clear which the reason names. Under league rules any can spin.
    clearer: Option<Shape>,
    is_hard_find: bool,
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
            clearer: match graded.reason {
                Some(Reason::MissesClear { .. }) => Some(best),
                Some(Reason::MissesLater { pieces, .. }) => {
                    graded.best.iter().take(pieces).next_back().map(|it| it.piece.shape)
                }
                _ => None,
            },
            is_hard_find: graded.is_hard_find,
        }
    }

    /// The keys of the better move, if there is one and it takes a tuck or a spin.
    pub(crate) fn hidden_route(game: &Game, graded: &GradedMove) -> Option<RouteView> {
        match graded.grade() {
            Grade::Best => None,
            _ => RouteView::if_hidden(game, graded.best[0]),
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
