//! A replay of any version, with what the later ones add to it.

use ferromino_engine::{AttackRules, Cartridge, RuleSet, Rulebook};

use super::content::Replay;

/// All that a replay file holds. [`Replay`] is the part that version 1 has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReplayFile {
    /// The setup and the keys. They give the game only by [`ReplayFile::rulebook`].
    pub game: Replay,
    /// The row that every board was played by. Only a Modern game can have another than its own.
    pub attack_rules: AttackRules,
    /// That of a Classic game, unless it was played by its row of version 1.
    pub cartridge: Option<Cartridge>,
}

impl ReplayFile {
    /// A game that was played by `attack_rules`, if its rule set has that choice.
    pub fn new(game: Replay, attack_rules: AttackRules) -> ReplayFile {
        let attack_rules = attack_rules.rulebook(game.rules.set).attack_rules();
        ReplayFile { game, attack_rules, cartridge: None }
    }

    /// The same game as played by a cartridge, if it is a Classic one.
    #[must_use]
    pub fn with_cartridge(self, cartridge: Option<Cartridge>) -> ReplayFile {
        let is_classic = self.game.rules.set == RuleSet::Classic;
        ReplayFile { cartridge: if is_classic { cartridge } else { None }, ..self }
    }

    /// The row of the table of rules. Played by any other, the inputs give another game.
    pub fn rulebook(&self) -> Rulebook {
        self.cartridge.map_or(self.attack_rules.rulebook(self.game.rules.set), Cartridge::rulebook)
    }

    /// For a caller that knows only version 1. A game that needs more gets a mode such as
    /// `versus+tetrio`, which is refused as newer, so that it is never played by the wrong row.
    pub fn into_version_1(self) -> Replay {
        if self.fits_version_1() {
            return self.game;
        }
        let row = if self.cartridge.is_some() { "cartridge" } else { self.attack_rules.name() };
        Replay { mode: format!("{}+{row}", self.game.mode), ..self.game }
    }

    pub(super) fn fits_version_1(&self) -> bool {
        self.rulebook() == Rulebook::version_1(self.game.rules.set)
    }
}
