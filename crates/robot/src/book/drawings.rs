//! The openers' drawings, and every way to fill each one's outline.

use std::sync::LazyLock;

use ferromino_engine::Shape;

use super::cells::Cells;

/// One bag of an opener, as `data/openers.txt` describes it.
struct Drawing {
    opener: &'static str,
    rows: Vec<String>,
    t_spin: bool,
}

/// One bag of an opener, with a place for each piece.
pub(super) struct Filling {
    pub(super) opener: &'static str,
    /// What is left from the bag before.
    pub(super) base: Cells,
    pub(super) pieces: Vec<(Shape, Cells)>,
    pub(super) t_spin: bool,
}

/// Those of the mirror images too.
pub(super) static FILLINGS: LazyLock<Vec<Filling>> = LazyLock::new(|| {
    drawings().flat_map(|it| [it.fillings(), it.mirrored().fillings()]).flatten().collect()
});

fn drawings() -> impl Iterator<Item = Drawing> {
    let lines: Vec<_> = include_str!("../../data/openers.txt").lines().collect();
    let read = |block: &[&'static str]| {
        let opener = block[0].trim_end_matches(" / spin");
        let rows = block[1..].iter().map(|&row| row.into()).collect();
        Drawing { opener, rows, t_spin: opener != block[0] }
    };
    Vec::from_iter(lines.split(|line| line.is_empty()).skip(1).map(read)).into_iter()
}

impl Drawing {
    fn mirrored(&self) -> Drawing {
        let swap = |letter| match letter {
            'S' => 'Z',
            'Z' => 'S',
            'J' => 'L',
            'L' => 'J',
            _ => letter,
        };
        let rows = self.rows.iter().map(|row| row.chars().rev().map(swap).collect());
        Drawing { rows: rows.collect(), ..*self }
    }

    fn cells(&self, is_wanted: impl Fn(char) -> bool) -> Cells {
        let bits = |row: &String| {
            row.chars().rev().fold(0, |bits, letter| bits << 1 | u32::from(is_wanted(letter)))
        };
        Cells::of_rows(self.rows.iter().rev().map(bits)).expect("a drawing is low")
    }

    /// With one of each shape at most, or as many as are drawn. A T to be spun stays where it is.
    fn fillings(&self) -> Vec<Filling> {
        let Drawing { opener, t_spin, .. } = *self;
        let drawn = |shape: Shape| self.cells(|letter| letter == shape.letter());
        let base = self.cells(|letter| letter == 'G');
        let mut open = self.cells(|letter| letter != '.').without(base);
        let mut left = Shape::ALL.map(|shape| (drawn(shape).count() / 4).max(1));
        let (mut pieces, mut found) = (Vec::new(), Vec::new());
        if t_spin {
            pieces.push((Shape::T, drawn(Shape::T)));
            open = open.without(drawn(Shape::T));
            left[Shape::T as usize] = 0;
        }
        tile(open, &mut left, &mut pieces, &mut found);
        found.into_iter().map(|pieces| Filling { opener, base, pieces, t_spin }).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_drawing_is_one_of_its_own_fillings() {
        for drawing in drawings() {
            let is_drawn = |&(shape, cells): &(Shape, Cells)| {
                drawing.cells(|letter| letter == shape.letter()).contains(cells)
            };
            let is_filled = drawing.fillings().iter().any(|it| it.pieces.iter().all(is_drawn));
            assert!(is_filled, "{:?}", drawing.rows);
        }
    }
}
