//! What a search for resting places is asked, and what it finds.

use ferromino_engine::{Lock, Piece, Rotation, Rulebook, Rules, Spin, SpinRule, Turn};
use serde::{Deserialize, Serialize};

/// The moves that a piece may make on the way to its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    /// The kicks that its turns try.
    pub rotation: Rotation,
    /// Whether it may turn 180° with one key.
    pub half_turns: bool,
    /// Whether a T's place counts once for each kind of spin that can reach it.
    pub spins: bool,
}

impl Movement {
    /// How pieces move under `rules`, with the spins of [`Rulebook::version_1`].
    pub fn of(rules: &Rules, half_turns: bool) -> Movement {
        let spins = Rulebook::version_1(rules.set).spins != SpinRule::None;
        Movement { rotation: rules.rotation(), half_turns, spins }
    }
}

/// A [`Movement`] that can have any rulebook's spins.
#[derive(Clone, Copy)]
pub(crate) struct MoveRules {
    pub(crate) rotation: Rotation,
    pub(crate) half_turns: bool,
    pub(crate) spins: SpinRule,
}

impl From<Movement> for MoveRules {
    fn from(Movement { rotation, half_turns, spins }: Movement) -> MoveRules {
        let spins = if spins { SpinRule::TSpins } else { SpinRule::None };
        MoveRules { rotation, half_turns, spins }
    }
}

impl MoveRules {
    pub(crate) const TURNS: [Turn; 3] = [Turn::Cw, Turn::Ccw, Turn::Flip];

    pub(crate) fn turns(self) -> &'static [Turn] {
        &MoveRules::TURNS[..if self.half_turns { 3 } else { 2 }]
    }
}

/// A piece at rest. Where several facings fill the same cells, `piece` has any one of them.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placement {
    /// Where it locks, before any row is cleared.
    pub piece: Piece,
    /// What the lock counts as. One place may be reached with several.
    pub spin: Spin,
}

impl From<Lock> for Placement {
    fn from(lock: Lock) -> Placement {
        Placement { piece: lock.piece, spin: lock.clear.spin }
    }
}

impl Placement {
    /// Equal for placements that leave the same board and count as the same spin.
    pub fn outcome(self) -> ([(i8, i8); 4], Spin) {
        (self.piece.sorted_cells(), self.spin)
    }
}
