//! The opener that a round began with.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{payoff::is_t_spin, reviewed::ReviewedMove};
use crate::{GameRecord, record::Round};

/// A first bag but for the piece in hold. Fewer moves fit some opener by chance.
const LEAST_MOVES: usize = 6;
/// Every opener pays with its second bag at the latest, or with the piece held over from that.
const PAYS_WITHIN: usize = 15;

/// A known way to begin, which the player built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Opener {
    /// From 0, as its match counts.
    pub round: u32,
    /// As the book has it.
    pub name: String,
    /// Its first move.
    pub index: usize,
    /// How many moves in a row were book.
    pub moves: usize,
    /// Whether the T-spin or all-clear that it leads to was made.
    pub came_off: bool,
}

impl Opener {
    /// From all the moves of `round`.
    pub(super) fn of(
        record: &GameRecord,
        round: &Round,
        moves: &[&ReviewedMove],
    ) -> Option<Opener> {
        let is_book = |it: &&&ReviewedMove| it.is_own() && it.graded.book.is_some();
        let run = moves.iter().take_while(is_book).count();
        if run < LEAST_MOVES {
            return None;
        }
        let mut clears = round.moves.clone().take(PAYS_WITHIN).map(|at| record.played(at).clear);
        // An all-clear may take rows on its way, but a plain clear breaks up a T-spin's slot.
        let spins = clears.clone().find(|clear| clear.lines > 0).is_some_and(is_t_spin);
        Some(Opener {
            round: round.number,
            // An early move fits several openers, and the last one tells them apart.
            name: moves[run - 1].graded.book.clone()?,
            index: round.moves.start,
            moves: run,
            came_off: spins || clears.any(|clear| clear.all_clear),
        })
    }
}
