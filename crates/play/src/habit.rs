//! The habits that weak moves are sorted into.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A kind of weak move that a player can recognise and work on.
// Digests store a habit by its place in this list, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Habit {
    /// A slip of the finger, whatever harm it did.
    Misdrops,
    /// Covering empty cells.
    Holes,
    /// Covering the well.
    BlockedWell,
    /// Building over a hole, or passing up a clear, while there is something to dig out.
    SlowDigging,
    /// Playing a T for nothing, where it could spin now or soon.
    WastedT,
    /// Passing up a slot for a spin, or spoiling one, with another piece.
    MissedSpins,
    /// Passing up a quad or an all-clear, or spending the I on nothing.
    MissedQuads,
    /// Clears that pay little, or break a back-to-back.
    SmallClears,
    /// Letting the stack grow higher than it need be.
    HighStack,
    /// Steps and gaps that few pieces fit.
    RoughStack,
}
