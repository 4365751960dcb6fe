//! The ways to play that have a network of their own, beside that of the aim.

use std::ops::RangeInclusive;

use ferromino_engine::{AttackRules, RuleSet, Rulebook, SpinRule};

use crate::Aim;

/// A way to play for [`Aim::Attack`], or a kind of board that the aims' own networks do not know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(not(feature = "training"), expect(unreachable_pub, reason = "training exports it"))]
pub enum Specialty {
    /// By today's league rules: every piece's spins, the combo multiplier and surge.
    League,
    /// A clean stack with a well, for four lines at once.
    Fours,
    /// By Modern's rules, for the strongest play: it builds tall wells, and clears them in one combo.
    Combos,
    /// For attack or points, on boards under ten wide.
    Narrow,
    /// For attack or points, on boards over ten wide.
    Wide,
    /// For a dig, on boards that are not ten wide.
    AnyDig,
}

impl Specialty {
    /// As its file in `weights` is called.
    #[cfg(feature = "training")]
    pub fn name(self) -> &'static str {
        ["league", "fours", "combos", "narrow", "wide", "any_dig"][self as usize]
    }

    /// The one that the robot plays by when it counts by this row.
    pub(crate) fn of(aim: Aim, rulebook: &Rulebook) -> Option<Specialty> {
        match (aim, rulebook.spins) {
            (Aim::Attack, SpinRule::AllMini) => Some(Specialty::League),
            (Aim::Attack, _) if *rulebook == Specialty::Fours.rulebook() => Some(Specialty::Fours),
            _ => None,
        }
    }

    /// The one that a board of this width needs.
    pub(crate) fn for_width(aim: Aim, width: u8) -> Option<Specialty> {
        match (aim, width) {
            (_, 10) | (Aim::Survive | Aim::Quads, _) => None,
            (Aim::Attack | Aim::Points, ..10) => Some(Specialty::Narrow),
            (Aim::Attack | Aim::Points, _) => Some(Specialty::Wide),
            (Aim::Dig, _) => Some(Specialty::AnyDig),
        }
    }

    /// Those that its network learnt on.
    pub(crate) fn widths(self) -> RangeInclusive<u8> {
        match self {
            Specialty::League | Specialty::Fours | Specialty::Combos => 10..=10,
            Specialty::Narrow => 4..=9,
            Specialty::Wide => 11..=32,
            Specialty::AnyDig => 4..=32,
        }
    }

    /// The row that its network learnt by.
    pub(crate) fn rulebook(self) -> Rulebook {
        match self {
            Specialty::League => AttackRules::Tetrio.rulebook(RuleSet::Modern),
            Specialty::Fours => {
                let mut rulebook = Rulebook::version_1(RuleSet::Modern);
                rulebook.spins = SpinRule::None;
                (rulebook.attack.combo, rulebook.attack.all_clear) = (&[], 5);
                rulebook
            }
            Specialty::Combos | Specialty::Narrow | Specialty::Wide | Specialty::AnyDig => {
                Rulebook::version_1(RuleSet::Modern)
            }
        }
    }
}
