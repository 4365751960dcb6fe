//! Playing from the book.

use super::{
    Bag, Opening,
    cells::{Cells, WIDTH},
};
use crate::{Placement, Position};

/// For each standard opener that the board is a part of, and that the known pieces can finish, a
/// move that goes on with it. Only those that lead to a T-spin count: an all-clear's last pieces
/// are not in the book.
pub(crate) fn next_moves(position: &Position) -> Vec<Placement> {
    let floor = position.board.garbage_rows();
    let board = Cells::of_rows(position.board.rows()[floor..].iter().copied());
    let is_usual = usize::from(position.rules.size.width.get()) == WIDTH && position.may_hold;
    // An opener that garbage has lifted is finished, but none is begun on top of garbage.
    let Some(board) = board.filter(|board| is_usual && (floor == 0 || board.count() > 0)) else {
        return Vec::new();
    };
    let mut queue = [&[position.piece.shape], &position.next[..]].concat();
    if let [last_of_bag] = position.rest_of_bag[..] {
        queue.push(last_of_bag);
    }
    let next_move = |opening: &Opening| {
        let builds = [Bag::First, Bag::Second].map(|bag| opening.builds_on(bag, board));
        let mut drawn = builds.into_iter().flatten().filter(|it| it.filling.has_drawn_shapes);
        let next = drawn.find_map(|build| build.next_move(position.held, &queue))?;
        Some(Placement { piece: next.piece.shifted((0, floor as i8)), ..next })
    };
    Opening::standard().iter().filter(|it| it.has_t_spin()).filter_map(next_move).collect()
}
