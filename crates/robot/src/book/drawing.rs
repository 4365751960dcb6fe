//! One bag of an opener as it is drawn, and every way to fill its outline.

use ferromino_engine::Shape;

use super::{
    cells::Cells,
    filling::{Filling, Stage},
};

/// As `data/openers.txt` describes it. It fits in [`Cells`].
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    pub(super) rows: Vec<String>,
    pub(super) t_spin: bool,
}

impl Drawing {
    pub(super) fn cells(&self, is_wanted: impl Fn(char) -> bool) -> Cells {
        let bits = |row: &String| {
            row.chars().rev().fold(0, |bits, letter| bits << 1 | u32::from(is_wanted(letter)))
        };
        Cells::of_rows(self.rows.iter().rev().map(bits)).expect("a drawing is low")
    }

    pub(super) fn cells_of(&self, shape: Shape) -> Cells {
        self.cells(|letter| letter == shape.letter())
    }

    /// Those of the mirror image too. Of each side, the one that is drawn comes first.
    pub(super) fn fillings(&self) -> Vec<Filling> {
        let mut fillings = self.of_one_side(false);
        fillings.extend(self.mirrored().of_one_side(true));
        fillings
    }

    /// Whether the letters of each shape make whole pieces of it.
    pub(super) fn is_of_pieces(&self) -> bool {
        Shape::ALL.into_iter().all(|shape| {
            let (mut left, mut found) = ([0; 7], Vec::new());
            left[shape as usize] = 2;
            tile(self.cells_of(shape), &mut left, &mut Vec::new(), &mut found);
            !found.is_empty()
        })
    }

    fn mirrored(&self) -> Drawing {
        let swap = |letter| match Shape::ALL.into_iter().find(|it| it.letter() == letter) {
            Some(shape) => shape.mirrored().letter(),
            None => letter,
        };
        let rows = self.rows.iter().map(|row| row.chars().rev().map(swap).collect());
        Drawing { rows: rows.collect(), ..*self }
    }

    /// With one of each shape at most, or as many as are drawn. A T to be spun stays where it is.
    fn of_one_side(&self, is_mirrored: bool) -> Vec<Filling> {
        let base = self.cells(|letter| letter == 'G');
        let mut open = self.cells(|letter| letter != '.').without(base);
        let mut left = Shape::ALL.map(|shape| (self.cells_of(shape).count() / 4).max(1));
        let (mut pieces, mut found) = (Vec::new(), Vec::new());
        if self.t_spin {
            pieces.push((Shape::T, self.cells_of(Shape::T)));
            open = open.without(self.cells_of(Shape::T));
            left[Shape::T as usize] = 0;
        }
        tile(open, &mut left, &mut pieces, &mut found);
        let is_drawn = |&(shape, cells): &(Shape, Cells)| self.cells_of(shape).contains(cells);
        found.sort_by_key(|pieces| !pieces.iter().all(is_drawn));
        let filling = |pieces: Vec<(Shape, Cells)>| {
            let count = |shape| pieces.iter().filter(|it| it.0 == shape).count() as u32;
            let has_drawn_shapes =
                Shape::ALL.iter().all(|&it| 4 * count(it) == self.cells_of(it).count());
            let stages = vec![Stage::default(); 1 << pieces.len()];
            Filling { base, pieces, is_mirrored, has_drawn_shapes, t_spin: self.t_spin, stages }
        };
        found.into_iter().map(filling).collect()
    }
}

/// Adds to `found` each way to go on from `pieces` that covers `open` with the shapes that are `left`.
fn tile(
    open: Cells,
    left: &mut [u32; 7],
    pieces: &mut Vec<(Shape, Cells)>,
    found: &mut Vec<Vec<(Shape, Cells)>>,
) {
    if open.count() == 0 {
        return found.push(pieces.clone());
    }
    for shape in Shape::ALL {
        if left[shape as usize] == 0 {
            continue;
        }
        left[shape as usize] -= 1;
        for cover in open.first_covers(shape) {
            pieces.push((shape, cover));
            tile(open.without(cover), left, pieces, found);
            pieces.pop();
        }
        left[shape as usize] += 1;
    }
}
