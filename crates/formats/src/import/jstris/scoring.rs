//! Jstris's spins and points. They are Modern's at level 1, but for what is here.

use ferromino_engine::{Clear, Piece, RuleSet, Rulebook, Shape, Spin, Streaks, Tally};

use super::matrix::{Cleared, Matrix};

const MODERN: Rulebook = Rulebook::version_1(RuleSet::Modern);
/// Whatever the lines, and back-to-back or not.
const ALL_CLEAR_POINTS: u64 = 3000;

/// For a piece that is about to lock and still has its spin mark. No kick promotes a mini.
pub(super) fn spin_of(piece: Piece, matrix: &Matrix) -> Spin {
    if piece.shape != Shape::T {
        return Spin::None;
    }
    // Clockwise from the top left, so the first two are on the side that north points to.
    let mut corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
        .map(|(x, y)| matrix.is_filled(piece.x + x, piece.y + y));
    corners.rotate_left(piece.facing as usize);
    match corners {
        [true, true, true, _] | [true, true, _, true] => Spin::Full,
        [true, _, true, true] | [_, true, true, true] => Spin::Mini,
        _ => Spin::None,
    }
}

#[derive(Default)]
pub(super) struct Scorer {
    pub(super) tally: Tally,
    pub(super) streaks: Streaks,
}

impl Scorer {
    pub(super) fn soft_drop(&mut self, rows: u8) {
        self.tally.score += u64::from(MODERN.points.soft_drop) * u64::from(rows);
    }

    pub(super) fn hard_drop(&mut self, rows: u8) {
        self.tally.score += u64::from(MODERN.points.hard_drop) * u64::from(rows);
    }

    pub(super) fn lock(&mut self, cleared: Cleared, spin: Spin, all_clear: bool) -> Clear {
        let spin = if spin == Spin::Mini && cleared.lines == 2 { Spin::Full } else { spin };
        let clear = self.streaks.record(cleared.lines, spin, all_clear);
        self.tally.score += MODERN.points.of(Clear { all_clear: false, ..clear });
        if all_clear {
            self.tally.score += ALL_CLEAR_POINTS;
        }
        self.tally.attack += MODERN.attack.of(clear);
        self.tally.lines += u32::from(cleared.lines);
        self.tally.dug += cleared.of_garbage;
        self.tally.pieces += 1;
        clear
    }
}
