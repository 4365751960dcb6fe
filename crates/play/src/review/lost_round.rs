//! Where a round that ended in a top-out turned, and why.

use ferromino_robot::{Grade, Reason, Strictness};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reviewed::{Author, ReviewedMove};
use crate::{GameRecord, record::Round};

/// A mistake this many moves before the stack left the lower half for good can still be its cause.
const LEAD_UP: usize = 5;
/// A player who lasts longer than this after a mistake had the time to mend it.
const LONGEST_DECLINE: usize = 30;
/// The moves within which garbage counts as one spike.
const SPIKE_MOVES: usize = 6;
/// A dig is slow if it has gone on for this many moves, and took more than `PIECES_A_ROW` for each row.
const SLOW_DIG_MOVES: usize = 10;
const PIECES_A_ROW: u32 = 5;
/// Less garbage than this is not what keeps a stack high.
const ROWS_TO_DIG: u32 = 4;

/// A round of versus, or a game alone, that the player lost by topping out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct LostRound {
    /// From 0, as its match counts.
    pub round: u32,
    /// The move at which it turned.
    pub index: usize,
    /// Why it did.
    pub cause: LossCause,
    /// The moves from that one to the last that the player made, both included.
    pub moves: usize,
    /// The rows of garbage that were waiting at that move.
    pub waiting: u32,
    /// The rows of garbage that rose from then on.
    pub risen: u32,
    /// The rows of garbage that were cleared from then on.
    pub dug: u32,
}

/// Why a round was lost. It is the same at every strictness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LossCause {
    /// A slip of the finger that was never mended.
    Misdrop,
    /// A mistake in stacking that was never mended.
    Stacking,
    /// Building on under garbage, where lines could have been cleared.
    Greed,
    /// Garbage lay on the board for long, and little of it was cleared.
    SlowDig,
    /// No mistake: half a board of garbage came at once.
    Spike,
    /// No mistake: garbage or gravity was faster than the player.
    Outpaced,
    /// The player stopped steering with room to spare.
    GivenUp,
}

impl LostRound {
    /// From all the moves of `round`. `None` if it was not lost, or not by the player.
    pub(super) fn of(
        record: &GameRecord,
        round: &Round,
        moves: &[&ReviewedMove],
    ) -> Option<LostRound> {
        let played = moves.iter().take_while(|it| it.author != Author::Nobody).count();
        if !round.topped_out || moves[..played].last().is_some_and(|it| !it.is_own()) {
            return None;
        }
        let last = &moves[played.saturating_sub(LONGEST_DECLINE)..played];
        let decline = Decline {
            moves: last.iter().map(|&it| it.clone().at(Strictness::Intermediate)).collect(),
            height: record.setup().rules.size.height.get().into(),
            garbage_at_end: match moves.get(played) {
                Some(given_up) => given_up.pressure.garbage,
                None => record.board_at_end(round).garbage_rows() as u32,
            },
        };
        let is_safe = |it: &&ReviewedMove| decline.is_safe(it);
        let is_given_up = moves.get(played).is_some_and(is_safe);
        let (from, cause) = decline.turn(is_given_up);
        let turn = decline.moves.get(from).unwrap_or_else(|| moves[played]);
        Some(LostRound {
            round: round.number,
            index: turn.index,
            cause,
            moves: decline.moves.len() - from,
            waiting: turn.pressure.waiting,
            risen: decline.risen(from),
            dug: decline.dug(from),
        })
    }
}

/// The last moves that were played in a lost round. Its methods take and give places among them.
struct Decline {
    moves: Vec<ReviewedMove>,
    /// Of the board, in rows.
    height: u32,
    garbage_at_end: u32,
}

impl Decline {
    fn turn(&self, is_given_up: bool) -> (usize, LossCause) {
        let end = self.moves.len();
        if is_given_up {
            let last_straw = self.costliest_fault(end.saturating_sub(LEAD_UP));
            return last_straw.unwrap_or((end, LossCause::GivenUp));
        }
        let last_safe = self.moves.iter().rposition(|it| self.is_safe(it)).unwrap_or(0);
        self.costliest_fault(last_safe.saturating_sub(LEAD_UP))
            .or_else(|| self.spike())
            .or_else(|| self.slow_dig())
            .unwrap_or((last_safe, LossCause::Outpaced))
    }

    /// Whether the stack, with the garbage that is waiting, is within the lower half of the board.
    fn is_safe(&self, it: &ReviewedMove) -> bool {
        it.pressure.height.saturating_add(it.pressure.waiting) <= self.height / 2
    }

    /// The earliest of the costliest.
    fn costliest_fault(&self, from: usize) -> Option<(usize, LossCause)> {
        let loss = |at: usize| self.moves[at].graded.loss;
        let faults = (from..self.moves.len()).filter_map(|at| Some((at, self.fault(at)?)));
        faults.min_by(|a, b| loss(b.0).total_cmp(&loss(a.0)))
    }

    fn fault(&self, at: usize) -> Option<LossCause> {
        let it = &self.moves[at];
        if it.graded.grade() < Grade::Mistake {
            return None;
        }
        let is_greedy = it.pressure.waiting > 0 && it.pressure.passed_up > 0 && !self.is_safe(it);
        match it.graded.reason? {
            _ if it.slip.is_some() => Some(LossCause::Misdrop),
            _ if is_greedy => Some(LossCause::Greed),
            Reason::Buries { .. } if it.pressure.garbage >= ROWS_TO_DIG => Some(LossCause::SlowDig),
            _ => Some(LossCause::Stacking),
        }
    }

    fn spike(&self) -> Option<(usize, LossCause)> {
        let mut last = (self.moves.len().saturating_sub(SPIKE_MOVES)..self.moves.len()).rev();
        Some((last.find(|&from| self.risen(from) >= self.height / 2)?, LossCause::Spike))
    }

    fn slow_dig(&self) -> Option<(usize, LossCause)> {
        let is_digging = |it: &&ReviewedMove| it.pressure.garbage >= ROWS_TO_DIG;
        let end = self.moves.len();
        let start = end - self.moves.iter().rev().take_while(is_digging).count();
        let is_slow = |&from: &usize| {
            end - from >= SLOW_DIG_MOVES && self.dug(from) * PIECES_A_ROW < (end - from) as u32
        };
        Some(((start..end).find(is_slow)?, LossCause::SlowDig))
    }

    fn dug(&self, from: usize) -> u32 {
        self.moves[from..].iter().map(|it| it.pressure.dug).sum()
    }

    fn risen(&self, from: usize) -> u32 {
        let before = self.moves.get(from).map_or(self.garbage_at_end, |it| it.pressure.garbage);
        (self.garbage_at_end + self.dug(from)).saturating_sub(before)
    }
}
