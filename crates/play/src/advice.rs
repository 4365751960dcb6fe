//! Advice that the player has asked for, and whether it still fits the game.

use ferromino_engine::{Board, Game};
use ferromino_robot::{AllClear, Placement};

use crate::{
    Figure, Question,
    question::{Advice, Ask, Claim},
    state::GameState,
};

#[derive(Debug)]
pub(crate) struct Request {
    /// Until a search thread takes it.
    pub(crate) question: Option<Question>,
    pub(crate) claim: Option<Claim>,
    pub(crate) ask: Ask,
    pub(crate) advice: Option<Advice>,
    /// The board when it was asked, and the pieces placed by then.
    board: Board,
    pieces: u32,
}

impl Request {
    pub(crate) fn new(state: &GameState, ask: Ask) -> Request {
        let (question, claim) = Question::about(state, ask);
        Request {
            claim: Some(claim),
            question: Some(question),
            ask,
            advice: None,
            ..Request::showing(&state.game, None)
        }
    }

    /// A hint that needs no thought.
    pub(crate) fn showing(game: &Game, placement: Option<Placement>) -> Request {
        let (board, pieces) = (game.board().clone(), game.tally().pieces);
        Request {
            question: None,
            claim: None,
            ask: Ask::Hint,
            advice: Some(Advice::Hint(placement)),
            board,
            pieces,
        }
    }

    /// Whether it still waits for advice on a position that the game has left. A grade is of a
    /// move that was made, and a puzzle is of no position, so those never are.
    pub(crate) fn is_outdated(&self, game: &Game) -> bool {
        self.advice.is_none()
            && !matches!(self.ask, Ask::Grade(_) | Ask::Puzzle(_))
            && self.rest(game).is_none()
    }

    /// Whether the player is waiting for it, or can see its answer.
    pub(crate) fn is_on_show(&self, game: &Game) -> bool {
        let Some(rest) = self.rest(game) else { return false };
        let has_message = matches!(self.ask, Ask::AllClear) && game.tally().pieces == self.pieces;
        self.advice.is_none() || !rest.is_empty() || has_message
    }

    /// The placements that are left of the advice. `None` if the game has gone another way.
    pub(crate) fn rest(&self, game: &Game) -> Option<&[Placement]> {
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
        if board.rows() == game.board().rows() { Some(rest) } else { None }
    }

    /// Where the next piece should go. That is void once its piece has gone into hold for good.
    pub(crate) fn outline(&self, game: &Game) -> Option<Figure> {
        let piece = self.rest(game)?.first()?.piece;
        if !game.may_hold() && game.piece()?.shape != piece.shape {
            return None;
        }
        Some(piece.into())
    }
}
