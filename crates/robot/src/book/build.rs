//! A bag of an opener that is under way.

use std::sync::Arc;

use ferromino_engine::Shape;

use super::{
    cells::{Cells, WIDTH},
    filling::{Filling, Pieces, Supply},
};
use crate::Placement;

/// One way to fill an opener's outline, with some of its pieces placed.
#[derive(Clone, Debug)]
pub struct Build {
    pub(super) filling: Arc<Filling>,
    pub(super) placed: Pieces,
}

impl Build {
    /// With one more piece. `None` if that is no part of it.
    pub fn after(&self, Placement { piece, spin }: Placement) -> Option<Build> {
        let index = self.filling.piece_at(self.placed, Cells::of_piece(piece)?, spin)?;
        Some(Build { filling: Arc::clone(&self.filling), placed: self.placed | 1 << index })
    }

    /// Whether every piece has been placed.
    pub fn is_done(&self) -> bool {
        self.placed == self.filling.all()
    }

    /// Whether it is the mirror image of the opener as that is drawn.
    pub fn is_mirrored(&self) -> bool {
        self.filling.is_mirrored
    }

    /// Whether these pieces alone can finish it. `queue` starts with the one in play.
    pub fn can_finish(&self, held: Option<Shape>, queue: &[Shape]) -> bool {
        self.filling.can_finish(self.placed, only(held, queue))
    }

    /// The first move of a way to do that, without hold if there is one.
    pub fn next_move(&self, held: Option<Shape>, queue: &[Shape]) -> Option<Placement> {
        let index = self.filling.next_piece(self.placed, only(held, queue))?;
        self.filling.placement(self.placed, index, false)
    }

    /// The pieces that are left, each with its cells on the board as it is now.
    pub fn rest(&self) -> impl Iterator<Item = (Shape, [(i8, i8); 4])> {
        let cleared = self.filling.filled(self.placed).full_rows();
        self.filling.among(!self.placed).map(move |index| {
            let (shape, cells) = self.filling.pieces[index];
            let places = Vec::from_iter(cells.after_clearing(cleared).places());
            (shape, places.try_into().expect("no row clears before its last piece"))
        })
    }

    /// All of it as rows of letters, top row first. `G` is left from the bag before.
    pub fn picture(&self) -> Vec<String> {
        let Filling { base, pieces, .. } = &*self.filling;
        let parts = pieces.iter().map(|&(shape, cells)| (shape.letter(), cells));
        let mut rows = Vec::new();
        for (letter, cells) in parts.chain([('G', *base)]) {
            for (x, y) in cells.places() {
                rows.resize(rows.len().max(y as usize + 1), ['.'; WIDTH]);
                rows[y as usize][x as usize] = letter;
            }
        }
        rows.iter().rev().map(String::from_iter).collect()
    }

    pub(super) fn pieces_left(&self) -> usize {
        self.filling.among(!self.placed).count()
    }
}

fn only(held: Option<Shape>, queue: &[Shape]) -> Supply<'_> {
    Supply { held, queue, may_hold: true, is_open: false }
}
