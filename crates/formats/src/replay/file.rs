//! A replay of any version, with what the later ones add to it.

use ferromino_engine::{AttackRules, Rulebook};

use super::content::Replay;

/// All that a replay file holds. [`Replay`] is the part that version 1 has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayFile {
    /// The setup and the keys. They give the game only by [`ReplayFile::rulebook`].
    pub game: Replay,
    /// The row that every board was played by. Only a Modern game can have another than its own.
    pub attack_rules: AttackRules,
}

impl ReplayFile {
    /// A game that was played by `attack_rules`, if its rule set has that choice.
    pub fn new(game: Replay, attack_rules: AttackRules) -> ReplayFile {
        ReplayFile { attack_rules: attack_rules.rulebook(game.rules.set).attack_rules(), game }
    }

    /// The row of the table of rules. Played by any other, the inputs give another game.
    pub fn rulebook(&self) -> Rulebook {
        self.attack_rules.rulebook(self.game.rules.set)
    }

    /// For a caller that knows only version 1. A game that needs more gets a mode such as
    /// `versus+tetrio`, which is refused as newer, so that it is never played by the wrong row.
    pub fn into_version_1(self) -> Replay {
        if self.fits_version_1() {
            return self.game;
        }
        Replay { mode: format!("{}+{}", self.game.mode, self.attack_rules.name()), ..self.game }
    }

    pub(super) fn fits_version_1(&self) -> bool {
        self.rulebook() == Rulebook::version_1(self.game.rules.set)
    }
}
