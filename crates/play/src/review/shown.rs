//! What the page shows of one move, or of a step of the robot's line from it.

use ferromino_engine::{Clear, Shape};
use ferromino_robot::Grade;
use serde::Serialize;
use ts_rs::TS;

use super::{
    line::LineStep,
    payoff::Payoff,
    reviewed::{Author, ReviewedMove},
    slip::SlipKind,
};
use crate::{
    Field, Figure, Phase, RecordedMove,
    state::GameState,
    view::{GradeView, RouteView},
};

/// What is said of the move on show, beside its grade.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
pub(super) struct Remarks {
    /// Once it has been judged.
    author: Option<Author>,
    is_book: bool,
    payoff: Option<Payoff>,
    /// The field's outline is then where the piece was meant to go, unless it was dropped early.
    slip: Option<SlipKind>,
    /// The cells that the reason is about.
    marks: Vec<(i8, i8)>,
    /// To the outline: always in the robot's line, and else if it takes a tuck or a spin.
    route: Option<RouteView>,
    step: Option<StepView>,
}

/// A placement of the robot's line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
struct StepView {
    shape: Shape,
    /// Whether it starts with the hold key.
    holds: bool,
    clear: Clear,
}

/// The part of a review's view that takes a seek and a search for keys to make.
#[derive(Clone, Debug)]
pub(super) struct Shown {
    pub(super) field: Field,
    pub(super) remarks: Remarks,
}

impl Shown {
    pub(super) fn of_move(
        state: &GameState,
        played: &RecordedMove,
        reviewed: Option<&ReviewedMove>,
    ) -> Shown {
        let mut field = Field { piece: Some(played.placement.piece.into()), ..still_field(state) };
        let Some(ReviewedMove { graded, author, slip, payoff, .. }) = reviewed else {
            return Shown { field, remarks: Remarks::default() };
        };
        let mut remarks = Remarks {
            author: Some(*author),
            is_book: graded.book.is_some(),
            payoff: *payoff,
            ..Remarks::default()
        };
        let is_weak = graded.grade() > Grade::Good;
        if is_weak {
            remarks.marks.clone_from(&graded.marks);
            remarks.slip = slip.map(|slip| slip.kind);
        }
        match slip.and_then(|slip| slip.meant) {
            Some(meant) if is_weak => field.hint = Some(meant.piece.into()),
            _ => {
                field.hint = GradeView::better_place(graded);
                remarks.route = GradeView::hidden_route(&state.game, graded);
            }
        }
        Shown { field, remarks }
    }

    pub(super) fn of_step(state: &GameState, step: &LineStep) -> Shown {
        let LineStep { ref board, held, ref queue, placement, holds, clear } = *step;
        let preview = |shape| Figure::from(state.setup.rules.set.preview(shape));
        let field = Field {
            stack: board.to_text(),
            piece: None,
            hint: Some(placement.piece.into()),
            hold: held.map(preview),
            next: queue.iter().copied().map(preview).collect(),
            ..still_field(state)
        };
        let remarks = Remarks {
            route: RouteView::of(&state.game, board, placement, holds),
            step: Some(StepView { shape: placement.piece.shape, holds, clear }),
            ..Remarks::default()
        };
        Shown { field, remarks }
    }
}

/// The piece in play leads the queue, since the board shows where it went.
fn still_field(state: &GameState) -> Field {
    let mut field = Field::of(state, Phase::Playing { restarting: false });
    if let Some(piece) = state.game.piece() {
        field.next.insert(0, state.setup.rules.set.preview(piece.shape).into());
    }
    Field { ghost: None, culprits: Vec::new(), ..field }
}
