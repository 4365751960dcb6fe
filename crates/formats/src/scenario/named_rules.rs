//! What a scenario's `rules` can be.

use ferromino_engine::{AttackRules, RuleSet};
use serde::Deserialize;

/// A rule set, or Modern by another row of the table of rules.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum NamedRules {
    #[default]
    Modern,
    Classic,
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
            NamedRules::Classic => RuleSet::Classic,
            NamedRules::Wide => RuleSet::Wide,
            NamedRules::Tower => RuleSet::Tower,
            NamedRules::Ladder => RuleSet::Ladder,
        }
    }

    pub(super) fn attack_rules(self) -> AttackRules {
        match self {
            NamedRules::Tetrio => AttackRules::Tetrio,
            NamedRules::TetrioChain => AttackRules::TetrioChain,
            _ => AttackRules::Modern,
        }
    }
}
