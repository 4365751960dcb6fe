//! Where a round that ended in a top-out turned, and why.

use ferromino_robot::{Grade, Reason, Strictness};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reviewed::{Author, Pressure, ReviewedMove};
use crate::{GameRecord, record::Round};

/// A mistake this many moves before the stack left the lower half for good can still be its cause.
const LEAD_UP: usize = 5;
/// A player who lasts longer than this after a mistake had the time to mend it.
const LONGEST_DECLINE: usize = 30;
/// A mistake weighs on the board for this many moves for each point of its loss.
const MOVES_A_LOSS: f32 = 10.0;
/// Of several blunders the first is to blame, however much more the later ones lose.
const DECISIVE_LOSS: f32 = 3.0;
/// The moves within which garbage counts as one spike.
const SPIKE_MOVES: usize = 6;
/// What an unhurried dig takes.
const PIECES_A_ROW: u32 = 3;
/// A dig is slow once it has taken this many moves more than that.
const SLOW_DIG_MOVES: i64 = 10;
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
    /// Any other mistake that was never mended.
    Stacking,
    /// Building on under garbage, where lines could have been cleared or the stack kept low.
    Greed,
    /// Garbage lay on the board for long, and little of it was cleared.
    SlowDig,
    /// No one move: half a board of garbage came at once.
    Spike,
    /// No one move: garbage or gravity was faster than the player.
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
            let last_straw = self.decisive_mistake(end.saturating_sub(LEAD_UP));
            return last_straw.unwrap_or((end, LossCause::GivenUp));
        }
        let last_safe = self.moves.iter().rposition(|it| self.is_safe(it)).unwrap_or(0);
        self.decisive_mistake(last_safe.saturating_sub(LEAD_UP))
            .or_else(|| self.gamble())
            .or_else(|| self.spike())
            .or_else(|| self.slow_dig())
            .unwrap_or((last_safe, LossCause::Outpaced))
    }

    /// Whether the stack, with the garbage that is waiting, is within the lower half of the board.
    fn is_safe(&self, it: &ReviewedMove) -> bool {
        it.pressure.height.saturating_add(it.pressure.waiting) <= self.height / 2
    }

    /// The costliest that was never mended, and the earliest of equals. A move that tops out only
    /// ends what another began, so it is blamed last.
    fn decisive_mistake(&self, from: usize) -> Option<(usize, LossCause)> {
        let weight = |&at: &usize| match self.moves[at].graded.reason {
            Some(Reason::TopsOut) => 0.0,
            _ => self.moves[at].graded.loss.min(DECISIVE_LOSS),
        };
        let mistakes = (from..self.moves.len()).filter(|&at| self.is_unmended(at));
        let at = mistakes.min_by(|a, b| weight(b).total_cmp(&weight(a)))?;
        Some((at, self.kind_of_mistake(at)))
    }

    /// Each row of garbage that is cleared later works off a point of the loss, and so does time.
    fn is_unmended(&self, at: usize) -> bool {
        let graded = &self.moves[at].graded;
        let later = (self.moves.len() - at) as f32;
        graded.grade() >= Grade::Mistake
            && graded.loss > (self.dug(at + 1) as f32).max(later / MOVES_A_LOSS)
    }

    fn kind_of_mistake(&self, at: usize) -> LossCause {
        let it = &self.moves[at];
        let Pressure { waiting, garbage, passed_up, .. } = it.pressure;
        let buries_garbage =
            matches!(it.graded.reason, Some(Reason::Buries { .. })) && garbage >= ROWS_TO_DIG;
        let builds_on = passed_up > 0 || matches!(it.graded.reason, Some(Reason::Higher { .. }));
        if it.slip.is_some() {
            LossCause::Misdrop
        } else if waiting > 0 && builds_on && !self.is_safe(it) {
            LossCause::Greed
        } else if buries_garbage && self.moves.len() - at > SPIKE_MOVES {
            LossCause::SlowDig
        } else {
            LossCause::Stacking
        }
    }

    /// The first big clear that was passed up near the top, whereupon garbage rose and stayed. The
    /// robot would have lived, so it need not be graded a mistake.
    fn gamble(&self) -> Option<(usize, LossCause)> {
        let is_lost_gamble = |&at: &usize| {
            let Pressure { height, waiting, passed_up, .. } = self.moves[at].pressure;
            let is_near_the_top = 4 * height.saturating_add(waiting) > 3 * self.height;
            let let_garbage_in = waiting > 0 && self.risen(at) > self.risen(at + 1);
            passed_up >= 2 && is_near_the_top && let_garbage_in && self.dug(at) < passed_up.into()
        };
        Some(((0..self.moves.len()).find(is_lost_gamble)?, LossCause::Greed))
    }

    fn spike(&self) -> Option<(usize, LossCause)> {
        let mut last = (self.moves.len().saturating_sub(SPIKE_MOVES)..self.moves.len()).rev();
        Some((last.find(|&from| self.risen(from) >= self.height / 2)?, LossCause::Spike))
    }

    fn slow_dig(&self) -> Option<(usize, LossCause)> {
        let is_digging = |it: &&ReviewedMove| it.pressure.garbage >= ROWS_TO_DIG;
        let end = self.moves.len();
        let start = end - self.moves.iter().rev().take_while(is_digging).count();
        let wasted = |&from: &usize| (end - from) as i64 - i64::from(PIECES_A_ROW * self.dug(from));
        let from = (start..end).max_by_key(wasted)?;
        (wasted(&from) >= SLOW_DIG_MOVES).then_some((from, LossCause::SlowDig))
    }

    fn dug(&self, from: usize) -> u32 {
        self.moves[from..].iter().map(|it| it.pressure.dug).sum()
    }

    fn risen(&self, from: usize) -> u32 {
        let before = self.moves.get(from).map_or(self.garbage_at_end, |it| it.pressure.garbage);
        (self.garbage_at_end + self.dug(from)).saturating_sub(before)
    }
}
