//! An opponent to and from what a replay stores of it.

use ferromino_engine::Bounded;
use ferromino_formats::OpponentTerms;
use ferromino_robot::{Opponent, Tactic};

pub(crate) fn of(opponent: Opponent) -> OpponentTerms {
    OpponentTerms::new(opponent.speed.get(), opponent.skill.get(), opponent.tactic.name())
}

/// `None` for one that only a later version knows.
pub(crate) fn opponent(terms: &OpponentTerms) -> Option<Opponent> {
    let tactic = Tactic::ALL.iter().find(|tactic| tactic.name() == terms.tactic)?;
    Some(Opponent::new(Bounded::new(terms.speed).ok()?, Bounded::new(terms.skill).ok()?, *tactic))
}
