//! The robot's line, a piece at a time.

use std::collections::VecDeque;

use ferromino_engine::{Board, Clear, Shape};
use ferromino_robot::Placement;

use crate::state::GameState;

/// One placement of a line, and all that stood around it.
pub(super) struct LineStep {
    pub(super) board: Board,
    pub(super) held: Option<Shape>,
    /// The piece in play, and what is left of the previews that the line began with.
    pub(super) queue: VecDeque<Shape>,
    pub(super) placement: Placement,
    /// Whether it starts with the hold key.
    pub(super) holds: bool,
    pub(super) clear: Clear,
}

/// The steps of `line` from `state`, as far as its pieces fit.
pub(super) fn steps(state: &GameState, line: &[Placement]) -> Vec<LineStep> {
    let game = &state.game;
    let (mut board, mut held, mut streaks) = (game.board().clone(), game.held(), game.streaks());
    let previews = game.upcoming().take(state.config.previews.get().into());
    let mut queue: VecDeque<_> =
        game.piece().map(|it| it.shape).into_iter().chain(previews).collect();
    let step = |&placement: &Placement| {
        if !board.fits(placement.piece) {
            return None;
        }
        let before = (board.clone(), held, queue.clone());
        let in_play = queue.pop_front();
        let holds = in_play != Some(placement.piece.shape) && game.rules().hold;
        if holds && std::mem::replace(&mut held, in_play).is_none() {
            queue.pop_front();
        }
        let lines = board.lock(placement.piece);
        let all_clear = lines > 0 && board.is_empty();
        let clear = game.rulebook().attack.record(&mut streaks, lines, placement.spin, all_clear);
        let (board, held, queue) = before;
        Some(LineStep { board, held, queue, placement, holds, clear })
    };
    line.iter().map_while(step).collect()
}
