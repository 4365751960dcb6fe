//! The opening book: whether a move builds a known opener, in any filling, order or mirror image.

mod build;
mod cells;
mod drawing;
mod filling;
mod next_moves;
mod opening;

use ferromino_engine::{RuleSet, Shape};

use crate::{Aim, Placement, Position};
pub use build::Build;
use cells::{Cells, WIDTH};
use filling::Supply;
pub(crate) use next_moves::next_moves;
pub use opening::{Bag, Opening, OpeningError, bag_orders};

/// Fewer cells on top of garbage are more likely the end of a dig than an opener that it has lifted.
const LEAST_LIFTED: u32 = 12;

impl Opening {
    /// The one of `book` that `played` goes on with, if the rest of it can still be built. A race
    /// has no openers.
    ///
    /// An early move fits many. One that the known pieces allow is named first, and of those the one
    /// that is nearest its end.
    pub fn of_move<'a>(
        book: &'a [Opening],
        position: &Position,
        aim: Aim,
        played: Placement,
    ) -> Option<&'a Opening> {
        let rules = &position.rules;
        let is_usual = rules.set == RuleSet::Modern && usize::from(rules.size.width.get()) == WIDTH;
        if !is_usual || !matches!(aim, Aim::Attack | Aim::Points) {
            return None;
        }
        on_floor(book, position, played, 0).or_else(|| match position.board.garbage_rows() {
            0 => None,
            rows => on_floor(book, position, played, rows),
        })
    }
}

/// As [`Opening::of_move`], with the rows under `floor` left out.
fn on_floor<'a>(
    book: &'a [Opening],
    position: &Position,
    played: Placement,
    floor: usize,
) -> Option<&'a Opening> {
    let board = Cells::of_rows(position.board.rows()[floor..].iter().copied())?;
    if floor > 0 && board.count() < LEAST_LIFTED {
        return None;
    }
    let lowered = Placement { piece: played.piece.shifted((0, -(floor as i8))), ..played };
    let mut builds = Vec::new();
    for opening in book {
        let begun = [Bag::First, Bag::Second].map(|bag| opening.builds_on(bag, board));
        let gone_on = begun.into_iter().flatten().filter_map(|build| build.after(lowered));
        builds.extend(gone_on.map(|build| (opening, build)));
    }
    builds.sort_by_key(|(_, build)| build.pieces_left());

    let (held, next) = position.pieces_after(played);
    let with = |queue: &[Shape]| {
        let supply = Supply { held, queue, may_hold: position.rules.hold, is_open: true };
        builds.iter().find(|(_, build)| build.filling.can_finish(build.placed, supply))
    };
    with(next).or_else(|| with(&[])).map(|&(opening, _)| opening)
}
