//! One bag of an opener with a place for each piece, and the orders in which it can be built.

use std::sync::{LazyLock, OnceLock};

use ferromino_engine::{Board, Rules, Shape, Spin, SpinRule};

use super::cells::Cells;
use crate::{Placement, Position, movegen::MoveGenerator};

/// A bag, and the piece that was held over from the one before.
pub(super) const MOST_PIECES: u32 = 8;

/// By SRS, with soft drops: without half turns, as published build rates count, and with them.
static GENERATORS: LazyLock<[MoveGenerator; 2]> = LazyLock::new(|| {
    let rules = Rules::default();
    let position = Position::new(rules, Board::empty(rules.size), Shape::T);
    [false, true]
        .map(|half_turns| Position { half_turns, ..position.clone() }.generator(SpinRule::TSpins))
});

/// A set of a filling's pieces: bit i stands for the piece i.
pub(super) type Pieces = usize;

/// The pieces that a player has to build with.
#[derive(Clone, Copy)]
pub(super) struct Supply<'a> {
    pub(super) held: Option<Shape>,
    /// The piece in play first.
    pub(super) queue: &'a [Shape],
    pub(super) may_hold: bool,
    /// Whether any shape may come after the queue.
    pub(super) is_open: bool,
}

/// Cells are as in its drawing, with the rows that clear on the way.
#[derive(Debug)]
pub(super) struct Filling {
    /// What is left from the bag before.
    pub(super) base: Cells,
    /// [`MOST_PIECES`] at most.
    pub(super) pieces: Vec<(Shape, Cells)>,
    pub(super) is_mirrored: bool,
    /// Whether it takes the same shapes as the drawing, and so leaves the same one in hold.
    pub(super) has_drawn_shapes: bool,
    pub(super) t_spin: bool,
    /// For each set of placed pieces, found when it is first needed.
    pub(super) stages: Vec<Stage>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Stage {
    /// The pieces that can reach their places without a half turn.
    placeable: OnceLock<Pieces>,
    /// Whether the rest can be built in some order, by any turns.
    can_end: OnceLock<bool>,
}

impl Filling {
    pub(super) fn all(&self) -> Pieces {
        self.stages.len() - 1
    }

    pub(super) fn filled(&self, placed: Pieces) -> Cells {
        self.among(placed).fold(self.base, |filled, index| filled.with(self.pieces[index].1))
    }

    /// The indices in a set.
    pub(super) fn among(&self, set: Pieces) -> impl Iterator<Item = usize> + use<> {
        (0..self.pieces.len()).filter(move |index| set >> index & 1 == 1)
    }

    /// The pieces that make up `board` with the base, if any do.
    pub(super) fn progress(&self, board: Cells) -> Option<Pieces> {
        let full_rows = self.filled(self.all()).full_rows();
        // Each set of the rows that fill up may have cleared by now.
        let sets = std::iter::successors(Some(0), |&set: &u32| {
            if set == full_rows { None } else { Some(set.wrapping_sub(full_rows) & full_rows) }
        });
        sets.map(|cleared| {
            let is_placed = |&index: &usize| {
                let left = self.pieces[index].1.after_clearing(cleared);
                left.count() < 4 || board.meets(left)
            };
            self.among(self.all()).filter(is_placed).map(|index| 1 << index).sum()
        })
        .find(|&placed| self.board(placed) == board)
    }

    /// The piece that is put at cells of the real board. `None` if that is no part of the filling.
    pub(super) fn piece_at(&self, placed: Pieces, on_board: Cells, spin: Spin) -> Option<usize> {
        let cleared = self.filled(placed).full_rows();
        let is_there = |&index: &usize| self.pieces[index].1.after_clearing(cleared) == on_board;
        let index = self.among(!placed).find(is_there)?;
        let (shape, cells) = self.pieces[index];
        if shape != Shape::T || !self.t_spin {
            return Some(index);
        }
        // The T must clear all of its rows that the drawing has full.
        let own_rows = cells.places().fold(0, |rows, (_, y)| rows | 1 << y);
        let [now, in_the_end] =
            [placed | 1 << index, self.all()].map(|it| self.filled(it).full_rows() & own_rows);
        if spin == Spin::Full && now != 0 && now == in_the_end { Some(index) } else { None }
    }

    /// How a piece gets to its place. `None` if it cannot yet, or no longer.
    pub(super) fn placement(
        &self,
        placed: Pieces,
        index: usize,
        half_turns: bool,
    ) -> Option<Placement> {
        let generator = &GENERATORS[usize::from(half_turns)];
        let (shape, mut spots) = (self.pieces[index].0, Vec::new());
        let spawned = Rules::default().spawn(shape);
        generator.find(&self.board(placed).stack(), spawned, Some(&mut spots));
        let fills = |&Placement { piece, spin }: &Placement| {
            Cells::of_piece(piece).and_then(|it| self.piece_at(placed, it, spin)) == Some(index)
        };
        let placements = spots.into_iter().map(|spot| generator.placement(shape, spot));
        placements.filter(fills).min_by_key(|it| it.spin as u8)
    }

    pub(super) fn can_finish(&self, placed: Pieces, supply: Supply) -> bool {
        match supply.queue {
            _ if placed == self.all() => true,
            [] if supply.is_open => self.can_end(placed),
            _ => self.next_piece(placed, supply).is_some(),
        }
    }

    /// The first piece of a way to finish: the one in play, if that will do.
    pub(super) fn next_piece(&self, placed: Pieces, supply: Supply) -> Option<usize> {
        let with = |shape: Shape, held, queue| {
            let rest = Supply { held, queue, ..supply };
            let mut placeable = self.among(self.placeable(placed));
            placeable
                .find(|&it| self.pieces[it].0 == shape && self.can_finish(placed | 1 << it, rest))
        };
        let Some((&dealt, queue)) = supply.queue.split_first() else {
            return with(supply.held?, None, &[]);
        };
        with(dealt, supply.held, queue).or_else(|| match (supply.held, queue) {
            _ if !supply.may_hold => None,
            (Some(held), _) => with(held, Some(dealt), queue),
            (None, [next, queue @ ..]) => with(*next, Some(dealt), queue),
            (None, []) if supply.is_open => self.next_in_any_order(placed),
            (None, []) => None,
        })
    }

    pub(super) fn can_end(&self, placed: Pieces) -> bool {
        let find = || placed == self.all() || self.next_in_any_order(placed).is_some();
        *self.stages[placed].can_end.get_or_init(find)
    }

    fn next_in_any_order(&self, placed: Pieces) -> Option<usize> {
        let reaches = |&index: &usize| self.placement(placed, index, true).is_some();
        self.among(!placed).filter(reaches).find(|index| self.can_end(placed | 1 << index))
    }

    fn placeable(&self, placed: Pieces) -> Pieces {
        *self.stages[placed].placeable.get_or_init(|| {
            let reaches = |&index: &usize| self.placement(placed, index, false).is_some();
            self.among(!placed).filter(reaches).map(|index| 1 << index).sum()
        })
    }

    fn board(&self, placed: Pieces) -> Cells {
        let filled = self.filled(placed);
        filled.after_clearing(filled.full_rows())
    }
}
