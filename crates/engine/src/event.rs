//! What a game reports as it goes.

use crate::{Clear, Micros, Piece, board::Cleared};

/// An event with its moment, which may be earlier than the call that reports it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timed {
    /// On the game's clock.
    pub at: Micros,
    /// What happened then.
    pub event: Event,
}

/// What cannot be told from the game's state afterwards. Moves and turns are not reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A piece became part of the stack.
    Locked(Lock),
    /// The lock before raised the level to this.
    LevelledUp(u32),
    /// A forgiving game topped out and goes on.
    BoardEmptied,
    /// The last event of a game or round.
    Ended(Ending),
}

/// A piece that has locked, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    /// Where the piece locked, before any row was removed.
    pub piece: Piece,
    /// Its lines, spin and streaks, even if it cleared nothing.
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

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The rules' [`Goal`](crate::Goal) was met, which is the only way to win alone.
    GoalReached,
    /// This piece had no room to spawn.
    BlockOut(Piece),
    /// This piece locked wholly in hidden rows and cleared nothing.
    LockOut(Piece),
    /// Garbage pushed a cell past the hidden rows.
    TopOut,
}
