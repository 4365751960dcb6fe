//! The opening book: whether a move builds a known opener, in any filling, order or mirror image.

mod cells;
mod drawings;

use std::collections::HashSet;

use ferromino_engine::{RuleSet, Shape, Spin, SpinRule};

use crate::{Placement, Position, movegen::MoveGenerator};
use cells::{Cells, WIDTH};
use drawings::{FILLINGS, Filling};

/// Fewer cells on top of garbage are more likely the end of a dig than an opener that it has lifted.
const LEAST_LIFTED: u32 = 12;

/// The opener that `played` goes on with, if the rest of it can still be built.
///
/// An early move fits many. One that the known pieces allow is named first, and of those the one
/// that is nearest its end.
pub(crate) fn opener(position: &Position, played: Placement) -> Option<&'static str> {
    let rules = &position.rules;
    if rules.set != RuleSet::Modern || usize::from(rules.size.width.get()) != WIDTH {
        return None;
    }
    on_floor(position, played, 0).or_else(|| match position.board.garbage_rows() {
        0 => None,
        rows => on_floor(position, played, rows),
    })
}

/// As [`opener`], with the rows under `floor` left out.
fn on_floor(position: &Position, played: Placement, floor: usize) -> Option<&'static str> {
    let board = Cells::of_rows(position.board.rows()[floor..].iter().copied())?;
    let cells = Cells::of_piece(played.piece.shifted((0, -(floor as i8))))?;
    if floor > 0 && board.count() < LEAST_LIFTED {
        return None;
    }
    let generator = position.generator(SpinRule::TSpins);
    let mut builds: Vec<_> = (FILLINGS.iter())
        .filter_map(|filling| {
            let build = Build { filling, position, generator: &generator };
            Some((build, build.after(build.progress(board)?, cells, played.spin)?))
        })
        .collect();
    builds.sort_by_key(|(build, filled)| build.unplaced(*filled).count());

    let (held, next) = position.pieces_after(played);
    let with = |next: &[Shape]| {
        let mut builds = builds.iter();
        builds.find(|(build, filled)| build.can_finish(*filled, held, next, &mut HashSet::new()))
    };
    with(next).or_else(|| with(&[])).map(|(build, _)| build.filling.opener)
}

/// A filling that is being built. Cells are as in its drawing, with the rows that have cleared.
#[derive(Clone, Copy)]
struct Build<'a> {
    filling: &'a Filling,
    position: &'a Position,
    generator: &'a MoveGenerator,
}

impl Build<'_> {
    /// The base with those of the pieces that make up `board`, if any do.
    fn progress(&self, board: Cells) -> Option<Cells> {
        let Filling { base, pieces, .. } = self.filling;
        let whole = pieces.iter().fold(*base, |whole, &(_, cells)| whole.with(cells));
        let full_rows = whole.full_rows();
        // Each set of the rows that fill up may have cleared by now.
        let sets = std::iter::successors(Some(0), |&set: &u32| {
            if set == full_rows { None } else { Some(set.wrapping_sub(full_rows) & full_rows) }
        });
        sets.map(|cleared| {
            let is_placed = |cells: Cells| {
                let left = cells.after_clearing(cleared);
                left.count() < 4 || board.meets(left)
            };
            let placed = pieces.iter().filter(|&&(_, cells)| is_placed(cells));
            placed.fold(*base, |filled, &(_, cells)| filled.with(cells))
        })
        .find(|filled| filled.after_clearing(filled.full_rows()) == board)
    }

    fn unplaced(&self, filled: Cells) -> impl Iterator<Item = (Shape, Cells)> {
        self.filling.pieces.iter().copied().filter(move |&(_, cells)| !filled.meets(cells))
    }

    /// With one more piece, at cells of the real board. `None` if that is no part of the filling.
    fn after(&self, filled: Cells, on_board: Cells, spin: Spin) -> Option<Cells> {
        let cleared = filled.full_rows();
        let (shape, cells) =
            self.unplaced(filled).find(|(_, cells)| cells.after_clearing(cleared) == on_board)?;
        let after = filled.with(cells);
        let is_spun = spin == Spin::Full && after.full_rows() != cleared;
        if shape == Shape::T && self.filling.t_spin && !is_spun { None } else { Some(after) }
    }

    /// Whether the other pieces can all reach their places. Past `next`, any shape may come.
    fn can_finish(
        &self,
        filled: Cells,
        held: Option<Shape>,
        next: &[Shape],
        tried: &mut HashSet<(Cells, Option<Shape>)>,
    ) -> bool {
        let orders = match (next, held) {
            _ if self.unplaced(filled).next().is_none() => return true,
            _ if !tried.insert((filled, held)) => return false,
            ([], _) => Vec::from_iter(self.unplaced(filled).map(|(shape, _)| (shape, None, next))),
            ([dealt, rest @ ..], Some(held)) => {
                vec![(*dealt, Some(held), rest), (held, Some(*dealt), rest)]
            }
            ([dealt, rest @ ..], None) => {
                if self.position.rules.hold && self.can_finish(filled, Some(*dealt), rest, tried) {
                    return true;
                }
                vec![(*dealt, None, rest)]
            }
        };
        orders.into_iter().any(|(shape, held, rest)| {
            self.steps(filled, shape).any(|after| self.can_finish(after, held, rest, tried))
        })
    }

    fn steps(&self, filled: Cells, shape: Shape) -> impl Iterator<Item = Cells> {
        let mut spots = Vec::new();
        if self.unplaced(filled).any(|(unplaced, _)| unplaced == shape) {
            let stack = filled.after_clearing(filled.full_rows()).stack();
            self.generator.find(&stack, self.position.rules.spawn(shape), Some(&mut spots));
        }
        spots.into_iter().filter_map(move |spot| {
            let Placement { piece, spin } = self.generator.placement(shape, spot);
            self.after(filled, Cells::of_piece(piece)?, spin)
        })
    }
}
