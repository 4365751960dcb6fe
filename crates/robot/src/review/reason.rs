//! Why one placement is worse than another. Each reason is a fact about the two boards.

use ferromino_engine::{Clear, Shape, Spin};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Something that is true of the played move and not of the better one. Columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// It locks above the field, or leaves the next piece no room to spawn.
    TopsOut,
    /// It covers a well that was at least three deep.
    BlocksWell {
        /// Where the well is.
        column: usize,
    },
    /// It makes more holes than the better move.
    Holes {
        /// The empty cells that it covers.
        count: u32,
        /// The leftmost column that gains a hole.
        column: usize,
        /// How many columns gain one.
        columns: usize,
        /// The holes that the better move makes, which are fewer.
        better: u32,
    },
    /// The better move clears this at once.
    MissesClear {
        /// A quad, full spin or all-clear that pays more, or else more lines. Where big clears count, those are of garbage.
        clear: Clear,
    },
    /// It lies over a hole that was there before.
    Buries {
        /// That of the board's highest hole.
        column: usize,
    },
    /// The better move leaves a place where a T spins to clear this many lines.
    NoSpinSlot {
        /// Two or three.
        lines: u8,
    },
    /// It breaks a back-to-back with a plain clear, and the better move clears nothing.
    EndsBackToBack,
    /// It clears this many lines, for little, and the better move clears none.
    SmallClear {
        /// From one to three.
        lines: u8,
    },
    /// The shape that comes next has no place that makes no hole.
    NoPlaceFor {
        /// After the better move it has such a place.
        shape: Shape,
    },
    /// It opens a well that the board did not have.
    DeepGap {
        /// It lies three or more below both neighbours.
        column: usize,
    },
    /// It plays a T or an I for nothing, and the better move has that in hold.
    Spends {
        /// T or I.
        shape: Shape,
    },
    /// The better move leads to this with its `pieces`-th piece, and the robot finds nothing as good after the played one.
    MissesLater {
        /// A quad, a full spin, an all-clear, or the clear that ends a race.
        clear: Clear,
        /// The better move itself is the first.
        pieces: usize,
    },
    /// It leaves the top of the stack higher.
    Higher {
        /// By how much: two at least.
        rows: u32,
    },
    /// The steps between its columns add up to at least two more.
    Rougher,
    /// Nothing above. The coach flags no move without a reason, so it does not give this one.
    Awkward,
}

impl Reason {
    /// Whether it is about the shape of the stack, and not about what clears pay.
    pub(super) fn harms_the_stack(self) -> bool {
        !matches!(
            self,
            Reason::NoSpinSlot { .. }
                | Reason::EndsBackToBack
                | Reason::SmallClear { .. }
                | Reason::Spends { .. }
                | Reason::MissesLater { .. }
                | Reason::MissesClear { clear: Clear { spin: Spin::Full | Spin::Mini, .. } }
                | Reason::Awkward
        )
    }
}
