//! What a scenario's `rules` can be.

use ferromino_engine::{AttackRules, Cartridge, Region, RuleSet, Rulebook};
use serde::Deserialize;

/// A rule set, or one by another row of the table of rules.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum NamedRules {
    #[default]
    Modern,
    Classic,
    ClassicPal,
    Wide,
    Tower,
    Ladder,
    Tetrio,
    TetrioChain,
}

impl NamedRules {
    pub(super) fn set(self) -> RuleSet {
        match self {
            NamedRules::Modern | NamedRules::Tetrio | NamedRules::TetrioChain => RuleSet::Modern,
            NamedRules::Classic | NamedRules::ClassicPal => RuleSet::Classic,
            NamedRules::Wide => RuleSet::Wide,
            NamedRules::Tower => RuleSet::Tower,
            NamedRules::Ladder => RuleSet::Ladder,
        }
    }

    pub(super) fn rulebook(self) -> Rulebook {
        let mut cartridge = Cartridge::default();
        match self {
            NamedRules::Tetrio => AttackRules::Tetrio.rulebook(self.set()),
            NamedRules::TetrioChain => AttackRules::TetrioChain.rulebook(self.set()),
            NamedRules::Classic => cartridge.rulebook(),
            NamedRules::ClassicPal => {
                cartridge.region = Region::Pal;
                cartridge.rulebook()
            }
            _ => Rulebook::version_1(self.set()),
        }
    }
}
