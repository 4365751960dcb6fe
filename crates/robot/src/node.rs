//! A position as the search keeps it and an evaluator sees it.

use ferromino_engine::{Shape, Streaks};

use crate::stack::Stack;

/// The game between two pieces.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) stack: Stack,
    /// The shape that may be played in place of the next one. While hold is empty it is the first
    /// of the two that the player can choose from, which comes to the same.
    pub(crate) spare: Option<Shape>,
    pub(crate) streaks: Streaks,
    /// How many rows, from the floor up, are garbage.
    pub(crate) garbage: u8,
    /// Rows of garbage that can still be cancelled.
    pub(crate) waiting: u8,
    /// Rows that have entered. Their holes are unknown, so they only lower the ceiling.
    pub(crate) risen: u8,
    /// The lines that win a race, if its end is near.
    pub(crate) lines_to_go: Option<u8>,
}

impl Node {
    /// The same for two nodes of one depth from which the game goes on alike, if back-to-back runs
    /// longer than `longest_run` are worth no more.
    #[inline(always)]
    pub(crate) fn fingerprint(&self, longest_run: u8) -> u64 {
        self.stack.fingerprint(u64::from_le_bytes([
            self.spare.map_or(7, |shape| shape as u8),
            self.streaks.clearing_pieces as u8,
            self.streaks.difficult_clears.min(longest_run.into()) as u8,
            self.garbage,
            self.waiting,
            self.risen,
            1,
            0,
        ]))
    }
}

/// What is the same for all nodes at one depth.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outlook {
    /// The pieces that come before the next T, as far as can be told.
    pub(crate) wait_for_t: u8,
    pub(crate) wait_for_i: u8,
    /// The rows by which the board is lower than the networks' own.
    pub(crate) lift: u8,
    pub(crate) contested: bool,
    /// The network learnt without hold, previews, streaks or garbage, and is told of none.
    pub(crate) is_bare: bool,
    /// Whether the network learnt what a surge is worth.
    pub(crate) has_surge: bool,
    /// Whether the network learnt on boards of many widths.
    pub(crate) is_any_width: bool,
    /// Whether the player has one preview at most. Only a network for many widths is told.
    pub(crate) is_short_sighted: bool,
}
