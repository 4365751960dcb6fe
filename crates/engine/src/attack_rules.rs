//! The names of the rows that a player can choose between.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Which row of the table of rules a Modern game is played by: its spins, points and attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AttackRules {
    /// T-spins, a table for combos, and one more row for a back-to-back.
    #[default]
    Modern,
    /// Those of TETR.IO's league: spins of every piece, a combo multiplier and surge.
    Tetrio,
    /// Those that the league had before: T-spins, a combo multiplier and back-to-back chains.
    TetrioChain,
}

/// A name that no [`AttackRules`] have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules {0:?}, expected modern, tetrio or tetrio-chain")]
pub struct UnknownAttackRules(String);

impl AttackRules {
    /// In the order in which they are offered.
    pub const ALL: &[AttackRules] =
        &[AttackRules::Modern, AttackRules::Tetrio, AttackRules::TetrioChain];

    /// As in settings, scenarios, replays and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            AttackRules::Modern => "modern",
            AttackRules::Tetrio => "tetrio",
            AttackRules::TetrioChain => "tetrio-chain",
        }
    }
}

impl FromStr for AttackRules {
    type Err = UnknownAttackRules;

    fn from_str(name: &str) -> Result<AttackRules, UnknownAttackRules> {
        let is_named = |rules: &AttackRules| rules.name().eq_ignore_ascii_case(name.trim());
        let found = AttackRules::ALL.iter().copied().find(is_named);
        found.ok_or_else(|| UnknownAttackRules(name.into()))
    }
}
