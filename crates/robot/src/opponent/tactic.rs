//! What an opponent goes for.

use ferromino_engine::{RuleSet, Rulebook, Shape, Spin};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Decision, Dice, wide_well};
use crate::{Aim, Placement, Position, Robot, book, specialty::Specialty};

/// A way to attack that can be told from the others on the board. Players read "style".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tactic {
    /// Whatever sends most.
    #[default]
    Balanced,
    /// An opener from the book whenever the board is empty, and then whatever sends most.
    Openers,
    /// A clean stack with a well, for four lines at once.
    Fours,
    /// T-spins before all else.
    TSpins,
    /// A tall stack beside a wide well, which it then clears with piece after piece.
    Combos,
}

impl Tactic {
    /// In the order in which they are offered.
    pub const ALL: &[Tactic] =
        &[Tactic::Balanced, Tactic::Openers, Tactic::Fours, Tactic::TSpins, Tactic::Combos];

    /// As settings and replays have it.
    pub fn name(self) -> &'static str {
        ["balanced", "openers", "fours", "t_spins", "combos"][self as usize]
    }

    /// What it plays for and the row that it counts by, in a Modern game that is played by `own`.
    pub(super) fn liking(
        self,
        position: &Position,
        own: &Rulebook,
        is_glance: bool,
    ) -> (Aim, Rulebook) {
        let mut row = Rulebook::version_1(RuleSet::Modern);
        match self {
            // Who does not look ahead sets up no spins, and just keeps the stack clean.
            Tactic::Balanced if is_glance => (Aim::Attack, Specialty::Fours.rulebook()),
            Tactic::Fours => (Aim::Attack, Specialty::Fours.rulebook()),
            // Points pay far more for T-spins than attack does, so their network builds more slots.
            Tactic::TSpins if is_safe(position) => {
                row.points.lines[0] = [0; 5];
                (row.points.combo, row.points.all_clear) = (0, [0; 5]);
                (Aim::Points, row)
            }
            Tactic::Combos => {
                row.attack.lines = [[0; 5]; 3];
                (row.attack.combo, row.attack.back_to_back) = (&[0, 2, 3, 4, 5, 6], 0);
                (Aim::Attack, row)
            }
            Tactic::Balanced | Tactic::Openers | Tactic::TSpins => (Aim::Attack, *own),
        }
    }

    /// Those of the choices that it considers, which is never none of them.
    pub(super) fn shortlist(self, position: &Position, choices: &[Placement]) -> Vec<Placement> {
        let spends_t = |Placement { piece, spin }: Placement| {
            piece.shape == Shape::T
                && (spin != Spin::Full || position.board.clone().lock(piece) == 0)
        };
        let mut kept = choices.to_vec();
        if self == Tactic::TSpins && is_safe(position) {
            kept.retain(|&choice| !spends_t(choice));
        }
        if kept.is_empty() { choices.to_vec() } else { kept }
    }

    /// The next move of something that it builds by rote, if that is under way.
    pub(super) fn set_move(
        self,
        robot: &mut Robot,
        &Decision { position, noticed, choices, .. }: &Decision,
        dice: &mut Dice,
    ) -> Option<Placement> {
        match self {
            Tactic::Openers => {
                let meant = dice.pick(&book::next_moves(position))?;
                choices.iter().copied().find(|choice| choice.outcome() == meant.outcome())
            }
            Tactic::Combos => wide_well::stack_beside(robot, noticed, choices),
            Tactic::Balanced | Tactic::Fours | Tactic::TSpins => None,
        }
    }
}

/// Whether the stack, with the garbage that waits, is within the lower three fifths of the board.
fn is_safe(position: &Position) -> bool {
    let top = position.board.stack_height() + position.waiting_garbage as usize;
    5 * top <= 3 * usize::from(position.rules.size.height.get())
}
