//! Advice that the player has asked for, and whether it still fits the game.

use ferromino_engine::{Board, Game};
use ferromino_robot::{AllClear, Placement};

use crate::{
    Figure, Question,
    course::Course,
    question::{Advice, Ask, Ticket},
};

#[derive(Debug)]
pub(super) struct Request {
    /// Until a thinker takes it.
    pub(super) question: Option<Question>,
    pub(super) ticket: Option<Ticket>,
    pub(super) ask: Ask,
    pub(super) advice: Option<Advice>,
    /// The board when it was asked, and the pieces placed by then.
    board: Board,
    pieces: u32,
}

impl Request {
    pub(super) fn new(course: &Course, ask: Ask) -> Request {
        let question = Question::about(course, ask);
        Request {
            ticket: Some(question.ticket),
            question: Some(question),
            ask,
            advice: None,
            ..Request::showing(&course.game, None)
        }
    }

    /// A hint that needs no thought.
    pub(super) fn showing(game: &Game, placement: Option<Placement>) -> Request {
        let (board, pieces) = (game.board().clone(), game.tally().pieces);
        Request {
            question: None,
            ticket: None,
            ask: Ask::Hint,
            advice: Some(Advice::Hint(placement)),
            board,
            pieces,
        }
    }

    /// The placements that are left of the advice. `None` if the game has gone another way.
    pub(super) fn rest(&self, game: &Game) -> Option<&[Placement]> {
        let line = match &self.advice {
            Some(Advice::Hint(placement)) => placement.as_slice(),
            Some(Advice::AllClear(AllClear::Found(line))) => line,
            _ => &[],
        };
        let (followed, rest) =
            line.split_at_checked(game.tally().pieces.checked_sub(self.pieces)? as usize)?;
        let mut board = self.board.clone();
        for placement in followed {
            board.lock(placement.piece);
        }
        (board.rows() == game.board().rows()).then_some(rest)
    }

    /// Where the next piece should go. That is void once its piece has gone into hold for good.
    pub(super) fn outline(&self, game: &Game) -> Option<Figure> {
        let piece = self.rest(game)?.first()?.piece;
        (game.may_hold() || game.piece()?.shape == piece.shape).then_some(piece.into())
    }
}
