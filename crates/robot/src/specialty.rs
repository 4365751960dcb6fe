//! The ways to play for attack that have a network of their own, beside that of the aim.

use ferromino_engine::{AttackRules, RuleSet, Rulebook, SpinRule};

use crate::Aim;

/// A way to play for [`Aim::Attack`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(not(feature = "training"), expect(unreachable_pub, reason = "training exports it"))]
pub enum Specialty {
    /// By today's league rules: every piece's spins, the combo multiplier and surge.
    League,
    /// A clean stack with a well, for four lines at once.
    Fours,
}

impl Specialty {
    /// As its file in `weights` is called.
    #[cfg(feature = "training")]
    pub fn name(self) -> &'static str {
        ["league", "fours"][self as usize]
    }

    /// The one that the robot plays by when it counts by this row.
    pub(crate) fn of(aim: Aim, rulebook: &Rulebook) -> Option<Specialty> {
        match (aim, rulebook.spins) {
            (Aim::Attack, SpinRule::AllMini) => Some(Specialty::League),
            (Aim::Attack, _) if *rulebook == Specialty::Fours.rulebook() => Some(Specialty::Fours),
            _ => None,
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
        }
    }
}
