//! What a turn counts as, under each value of the option `spinbonuses`.

use ferromino_engine::{
    Piece, Shape,
    Spin::{self, Full, Mini},
};

use super::field::Field;

#[derive(Clone, Copy)]
pub(super) struct Spins {
    /// The most that the three-corner rule gives a T.
    corners: Spin,
    /// For a T that fails that rule, but cannot move.
    stuck_t: Spin,
    /// For any other shape that cannot move.
    stuck_other: Spin,
}

impl Spins {
    /// The first is the default.
    pub(super) const BY_NAME: [(&str, Spins); 8] = [
        ("T-spins", Spins::of(Full, Spin::None, Spin::None)),
        ("T-spins+", Spins::of(Full, Mini, Spin::None)),
        ("all-mini", Spins::of(Full, Spin::None, Mini)),
        ("all-mini+", Spins::of(Full, Mini, Mini)),
        ("all", Spins::of(Full, Spin::None, Full)),
        ("all+", Spins::of(Full, Mini, Full)),
        ("mini-only", Spins::of(Mini, Mini, Mini)),
        ("none", Spins::of(Spin::None, Spin::None, Spin::None)),
    ];

    const fn of(corners: Spin, stuck_t: Spin, stuck_other: Spin) -> Spins {
        Spins { corners, stuck_t, stuck_other }
    }

    pub(super) fn counts_every_shape(self) -> bool {
        self.stuck_other != Spin::None
    }

    pub(super) fn has_mini_quads(self) -> bool {
        self.stuck_other == Mini
    }

    /// For a piece that has just turned.
    pub(super) fn judge(self, piece: Piece, used_fourth_kick: bool, field: &Field) -> Spin {
        if self.corners == Spin::None || field.fits(piece.lower()) {
            return Spin::None;
        }
        if piece.shape == Shape::T {
            // Clockwise from the top left, so the first two are on the side that north points to.
            let mut corners = [(-1, 1), (1, 1), (1, -1), (-1, -1)]
                .map(|(x, y)| field.is_solid(piece.x + x, piece.y + y));
            corners.rotate_left(piece.facing as usize);
            if corners.into_iter().filter(|&filled| filled).count() >= 3 {
                let is_full = corners[0] && corners[1] || used_fourth_kick;
                return if is_full { self.corners } else { Mini };
            }
        }
        if [(-1, 0), (1, 0), (0, 1)].into_iter().any(|by| field.fits(piece.shifted(by))) {
            Spin::None
        } else if piece.shape == Shape::T {
            self.stuck_t
        } else {
            self.stuck_other
        }
    }
}

#[cfg(test)]
mod tests {
    use ferromino_engine::Facing;

    use super::*;

    /// Under each of [`Spins::BY_NAME`]: a dot for no spin, `m` for a mini and `F` for a full one.
    fn verdicts(field: &Field, piece: Piece, used_fourth_kick: bool) -> String {
        assert!(field.fits(piece));
        let judge = |(_, spins): (_, Spins)| spins.judge(piece, used_fourth_kick, field);
        Spins::BY_NAME.map(judge).iter().map(|&spin| ['.', 'm', 'F'][spin as usize]).collect()
    }

    fn piece(shape: Shape, facing: Facing, x: i8, y: i8) -> Piece {
        Piece { shape, facing, x, y }
    }

    #[test]
    fn three_corners_give_a_mini_unless_by_the_fourth_kick() {
        let mut field = Field::new(10, 20, 20);
        field.raise(0);
        let in_the_hole = piece(Shape::T, Facing::East, 0, 1);
        assert_eq!(verdicts(&field, in_the_hole, false), "mmmmmmm.");
        assert_eq!(verdicts(&field, in_the_hole, true), "FFFFFFm.");
        assert_eq!(verdicts(&field, piece(Shape::T, Facing::North, 4, 1), true), "........");
    }

    #[test]
    fn a_stuck_piece_counts_by_its_shape() {
        let mut field = Field::new(4, 20, 20);
        field.place(piece(Shape::I, Facing::East, 2, 2));
        field.place(piece(Shape::O, Facing::North, 1, 2));
        assert_eq!(verdicts(&field, piece(Shape::T, Facing::North, 1, 0), false), ".m.m.mm.");
        assert_eq!(verdicts(&field, piece(Shape::S, Facing::North, 1, 0), false), "..mmFFm.");
    }
}
