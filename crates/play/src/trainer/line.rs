//! Moves with a given set of pieces, which can be taken back.

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_robot::Placement;

use crate::{Field, record::board_after, view::RouteView};

/// No piece but the given ones ever comes into play.
#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Before each move, and after the last.
    games: Vec<Game>,
    played: Vec<Placement>,
    /// With the one that started in hold.
    pieces: usize,
}

/// A placement that is pointed out, with the keys that lead there.
#[derive(Clone, Debug)]
pub(super) struct Guide {
    pub(super) placement: Placement,
    pub(super) route: Option<RouteView>,
}

impl Line {
    /// `queue` starts with the piece in play.
    pub(super) fn new(rules: Rules, board: Board, held: Option<Shape>, queue: &[Shape]) -> Line {
        let handling = Handling::default();
        let game = Game::new(Rules { gravity: false, ..rules }, handling, 0)
            .rearranged(handling, |it| {
                (it.board, it.held, it.queue) = (board, held, Some(queue.into()))
            });
        let pieces = queue.len() + usize::from(held.is_some());
        Line { games: vec![with_pieces_left(game, pieces)], played: Vec::new(), pieces }
    }

    pub(super) fn game(&self) -> &Game {
        &self.games[self.played.len()]
    }

    pub(super) fn played(&self) -> &[Placement] {
        &self.played
    }

    /// With the one in hold.
    fn pieces_left(&self) -> usize {
        self.pieces - self.played.len()
    }

    /// Whether nothing more can be played.
    pub(super) fn is_spent(&self) -> bool {
        self.pieces_left() == 0 || self.game().ending().is_some()
    }

    /// From the piece in play on.
    pub(super) fn queue(&self) -> Vec<Shape> {
        let game = self.game();
        let given = self.pieces_left().saturating_sub(game.held().iter().count());
        game.piece().map(|it| it.shape).into_iter().chain(game.upcoming()).take(given).collect()
    }

    /// `after` is the game as the move left it.
    pub(super) fn push(&mut self, played: Placement, after: Game) {
        self.played.push(played);
        self.games.push(with_pieces_left(after, self.pieces_left()));
    }

    /// Makes a move for the player, with the piece in play or the one that hold brings.
    pub(super) fn play(&mut self, placement: Placement) {
        let (game, mut queue) = (self.game(), self.queue());
        let (dealt, mut held) = (queue.remove(0), game.held());
        if dealt != placement.piece.shape && held.replace(dealt).is_none() {
            queue.remove(0);
        }
        let board = board_after(game, placement);
        let after = game.rearranged(Handling::default(), |it| {
            (it.board, it.held, it.queue) = (board, held, Some(queue))
        });
        self.push(placement, after);
    }

    /// Keeps the first `moves`.
    pub(super) fn back_to(&mut self, moves: usize) {
        self.played.truncate(moves);
        self.games.truncate(moves + 1);
    }

    pub(super) fn undo(&mut self) {
        self.back_to(self.played.len().saturating_sub(1));
    }

    /// How many of the first moves are those of `solution`.
    pub(super) fn shared_with(&self, solution: &[Placement]) -> usize {
        self.played.iter().zip(solution).take_while(|(a, b)| a.outcome() == b.outcome()).count()
    }

    /// Takes back what has left `solution`, and points out its next move.
    pub(super) fn return_to(&mut self, solution: &[Placement]) -> Guide {
        self.back_to(self.shared_with(solution).min(solution.len() - 1));
        self.guide(solution[self.played.len()])
    }

    /// Keys are given only for a tuck or a spin.
    pub(super) fn guide(&self, placement: Placement) -> Guide {
        Guide { placement, route: RouteView::if_hidden(self.game(), placement) }
    }
}

/// The last piece comes into play by itself, and cannot be held for another.
fn with_pieces_left(game: Game, left: usize) -> Game {
    if left != 1 || game.ending().is_some() {
        return game;
    }
    game.rearranged(Handling::default(), |it| {
        it.rules.hold = false;
        it.queue = it.held.take().map(|held| vec![held]);
    })
}

/// Shows a piece where it would lock, in place of the one in play.
pub(super) fn show_placed(field: &mut Field, placement: Placement) {
    (field.piece, field.ghost) = (Some(placement.piece.into()), None);
}

/// Shows a move that has to be taken back.
pub(super) fn show_wrong(field: &mut Field, placement: Placement) {
    show_placed(field, placement);
    field.culprits = placement.piece.cells().into();
}

/// Shows the stack alone.
pub(super) fn show_no_piece(field: &mut Field) {
    (field.piece, field.ghost) = (None, None);
}
