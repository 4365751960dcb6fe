//! What a game reports as it goes.

use crate::{Clear, Micros, Piece, board::Cleared};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed {
    pub at: Micros,
    pub event: Event,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Locked(Lock),
    LevelledUp(u32),
    /// A forgiving game topped out and goes on.
    BoardEmptied,
    Ended(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where the piece locked, before any row was removed.
    pub piece: Piece,
    pub clear: Clear,
    /// The attack that was left after cancelling waiting garbage.
    pub sent: u32,
    pub(crate) cleared: Cleared,
}

impl Lock {
    /// How many of the cleared rows were garbage.
    pub fn dug(&self) -> u32 {
        self.cleared.of_garbage
    }

    /// The rows that the piece completed, lowest first.
    pub fn cleared_rows(&self) -> impl Iterator<Item = u8> {
        (0..64).filter(|y| self.cleared.rows >> y & 1 != 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    GoalReached,
    /// This piece had no room to spawn.
    BlockOut(Piece),
    /// This piece locked wholly in hidden rows and cleared nothing.
    LockOut(Piece),
    /// Garbage pushed a cell past the hidden rows.
    TopOut,
}
