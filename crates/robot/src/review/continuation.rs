//! What follows from a move, played out on the board.

use ferromino_engine::{Board, Clear, Piece, Rulebook, Shape, Spin};

use super::surface::Surface;
use crate::{Placement, Position};

/// A move, and the best that the robot finds after it.
pub(super) struct Continuation<'a> {
    position: &'a Position,
    rulebook: &'a Rulebook,
    pub(super) line: &'a [Placement],
    /// One for each of `line`.
    pub(super) clears: Vec<Clear>,
    /// After the move itself.
    board: Board,
    pub(super) surface: Surface,
    pub(super) tops_out: bool,
    /// How many of the placements it takes to reach the goal, if they do.
    pub(super) finish: Option<usize>,
    pub(super) held: Option<Shape>,
    pub(super) next: Option<Shape>,
}

impl<'a> Continuation<'a> {
    pub(super) fn of(
        position: &'a Position,
        rulebook: &'a Rulebook,
        line: &'a [Placement],
    ) -> Continuation<'a> {
        let (mut board, mut streaks) = (position.board.clone(), position.streaks);
        let (mut lines_to_go, mut reached) = (position.lines_to_go, Vec::new());
        let is_last_garbage =
            position.rows_to_dig.is_some_and(|rows| rows as usize <= board.garbage_rows());
        let mut lock = |placement: &Placement, board: &mut Board| {
            let lines = board.lock(placement.piece);
            lines_to_go = lines_to_go.map(|left| left.saturating_sub(lines.into()));
            reached.push(lines_to_go == Some(0) || (is_last_garbage && board.garbage_rows() == 0));
            rulebook.record(&mut streaks, lines, placement.spin, board.is_empty())
        };
        let mut clears = vec![lock(&line[0], &mut board)];
        let mut later = board.clone();
        clears.extend(line[1..].iter().map(|placement| lock(placement, &mut later)));

        let (held, next) = position.pieces_after(line[0]);
        let next = next.first().copied();
        let rules = &position.rules;
        let is_hidden =
            line[0].piece.cells().iter().all(|&(_, y)| y >= rules.size.height.get() as i8);
        Continuation {
            position,
            rulebook,
            line,
            finish: reached.iter().position(|&reached| reached).map(|index| index + 1),
            tops_out: (is_hidden && clears[0].lines == 0)
                || next.is_some_and(|shape| !board.fits(rules.spawn(shape))),
            clears,
            surface: Surface::of(&board),
            board,
            held,
            next,
        }
    }

    pub(super) fn piece(&self) -> Piece {
        self.line[0].piece
    }

    pub(super) fn covers(&self, column: usize) -> bool {
        self.piece().cells().iter().any(|&(x, _)| x as usize == column)
    }

    /// The cells that the move covers, column by column.
    pub(super) fn covered(&self) -> Vec<(i8, i8)> {
        Surface::covered(&self.position.board, self.piece())
    }

    pub(super) fn garbage_rows(&self) -> usize {
        self.board.garbage_rows()
    }

    fn places(&self, shape: Shape) -> Vec<Placement> {
        let generator = self.position.generator(self.rulebook.spins);
        generator.placements(&self.board, self.position.rules.spawn(shape))
    }

    pub(super) fn has_clean_place(&self, shape: Shape) -> bool {
        self.places(shape).iter().any(|place| Surface::covered(&self.board, place.piece).is_empty())
    }

    /// The full T-spin that would clear the most lines, and how many.
    pub(super) fn spin_slot(&self) -> Option<(Placement, u8)> {
        let spins = self.places(Shape::T).into_iter().filter(|place| place.spin == Spin::Full);
        let lines = |place: Placement| Surface::rows_filled(&self.board, place.piece).len() as u8;
        spins.map(|place| (place, lines(place))).max_by_key(|&(_, lines)| lines)
    }
}
