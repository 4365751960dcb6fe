//! What a search for resting places is asked, and what it finds.

use ferromino_engine::{Lock, Piece, Rotation, RuleSet, Rules, Spin, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Movement {
    pub rotation: Rotation,
    pub half_turns: bool,
    /// Whether a T's place counts once for each kind of spin that can reach it.
    pub spins: bool,
}

impl Movement {
    pub fn of(rules: &Rules, half_turns: bool) -> Movement {
        Movement { rotation: rules.rotation(), half_turns, spins: rules.set == RuleSet::Modern }
    }

    pub(crate) const TURNS: [Turn; 3] = [Turn::Cw, Turn::Ccw, Turn::Flip];

    pub(crate) fn turns(self) -> &'static [Turn] {
        &Movement::TURNS[..if self.half_turns { 3 } else { 2 }]
    }
}

/// A piece at rest. Where several facings fill the same cells, `piece` has any one of them.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    pub piece: Piece,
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
