//! Slips of the finger: the piece lands a column or a turn away from where it was meant to.

use ferromino_engine::{Facing, Piece};

use super::Dice;
use crate::{Placement, Position};

/// The share of misdrops that are a column off. The others are turned wrongly.
const COLUMN_OFF: f32 = 0.8;

/// The one of `choices` that a slip makes of `meant`. `None` if that kind of slip cannot happen here.
pub(super) fn beside(
    meant: Placement,
    position: &Position,
    choices: &[Placement],
    dice: &mut Dice,
) -> Option<Placement> {
    let piece = meant.piece;
    let slips = if dice.fraction() < COLUMN_OFF {
        Vec::from([-1, 1].map(|by| piece.shifted((by, 0))))
    } else {
        Vec::from(Facing::ALL.map(|facing| Piece { facing, ..piece }))
    };
    let landings = slips.into_iter().filter_map(|slip| position.dropped(slip, choices));
    dice.pick(&Vec::from_iter(landings.filter(|it| it.outcome().0 != meant.outcome().0)))
}

#[test]
fn a_misdrop_is_mostly_a_column_off_and_else_turned() {
    use ferromino_engine::{Board, Rules, Shape, Spin};

    let rules = Rules::default();
    let position = Position::new(rules, Board::empty(rules.size), Shape::L);
    let meant = Placement { piece: position.board.landing(position.piece), spin: Spin::None };
    let slip = |seed| beside(meant, &position, &position.choices(), &mut Dice::new(seed)).unwrap();
    let (shifted, turned): (Vec<_>, Vec<_>) =
        (0..200).map(|seed| slip(seed).piece).partition(|it| it.facing == meant.piece.facing);
    assert!((140..180).contains(&shifted.len()));
    assert!(shifted.iter().all(|it| it.x.abs_diff(meant.piece.x) == 1));
    assert!(turned.iter().all(|it| it.x == meant.piece.x));
}
