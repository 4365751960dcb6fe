//! What version 0.1 exported and has been replaced. It keeps working, and nothing else in the crate
//! uses it.

use crate::{Clear, RuleSet, Rulebook};

impl Clear {
    /// Modern's points at level 1, whatever rules the game has.
    #[deprecated(note = "use `game.rulebook().points.of(clear)`")]
    pub fn points(self) -> u64 {
        Rulebook::version_1(RuleSet::Modern).points.of(self)
    }

    /// Modern's rows of garbage, whatever rules the game has.
    #[deprecated(note = "use `game.rulebook().attack.of(clear)`")]
    pub fn attack(self) -> u32 {
        Rulebook::version_1(RuleSet::Modern).attack.of(self)
    }
}
