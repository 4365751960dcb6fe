//! Rows that rise from below: attacks, and the rows to dig through.

use std::collections::VecDeque;

use crate::{Board, MILLISECOND, Micros, random::Random};

const WAIT: Micros = 500 * MILLISECOND;
/// More than any board can take. Later attacks join the newest, so a game stays cheap to copy.
const MOST_ATTACKS: usize = 64;

#[derive(Clone, Copy, Debug)]
struct Attack {
    rows: u32,
    hole: usize,
    ready_at: Micros,
}

/// The methods that raise the board return whether a cell was pushed off its top.
#[derive(Clone, Debug)]
pub(crate) struct Garbage {
    /// Oldest first.
    waiting: VecDeque<Attack>,
    /// How many rows with scattered holes have come, and the hole of the last one.
    scattered: u32,
    last_hole: Option<usize>,
    random: Random,
    /// The pieces locked and the rows sent in this round, which decide the opener phase.
    pub(crate) pieces: u32,
    pub(crate) sent: u32,
}

impl Garbage {
    pub(crate) fn new(seed: u64) -> Garbage {
        Garbage {
            waiting: VecDeque::new(),
            scattered: 0,
            last_hole: None,
            random: Random::for_garbage(seed),
            pieces: 0,
            sent: 0,
        }
    }

    pub(crate) fn waiting(&self) -> u32 {
        self.waiting.iter().fold(0, |rows, attack| rows.saturating_add(attack.rows))
    }

    pub(crate) fn receive(&mut self, rows: u32, now: Micros, board: &Board) {
        if let Some(newest) = self.waiting.get_mut(MOST_ATTACKS - 1) {
            newest.rows = newest.rows.saturating_add(rows);
        } else if rows > 0 {
            let hole = self.random.below(board.columns());
            self.waiting.push_back(Attack { rows, hole, ready_at: now + WAIT });
        }
    }

    /// Sets one lock's attacks against the waiting rows, and returns the rows that are left to send.
    /// Within `opener_pieces`, a player who has no fewer rows waiting than sent cancels twice as many.
    pub(crate) fn counter(&mut self, attacks: [u32; 3], opener_pieces: u32) -> u32 {
        self.pieces += 1;
        let mut sent = 0;
        for attack in attacks {
            let is_doubled = self.pieces <= opener_pieces && self.waiting() >= self.sent + sent;
            sent += self.cancel(attack);
            if is_doubled {
                self.cancel(attack);
            }
        }
        self.sent += sent;
        sent
    }

    /// Returns what is left of `attack`.
    fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0 && self.take_row(Micros::MAX).is_some() {
            attack -= 1;
        }
        attack
    }

    /// Lets in up to `cap` rows of the attacks that have waited long enough.
    pub(crate) fn enter(&mut self, board: &mut Board, now: Micros, cap: u8) -> bool {
        for _ in 0..cap {
            let Some(hole) = self.take_row(now) else { break };
            if board.raise(hole) {
                return true;
            }
        }
        false
    }

    /// Adds rows whose holes never line up, until `total` of them have come in this game.
    pub(crate) fn scatter_up_to(&mut self, total: u32, board: &mut Board) -> bool {
        while self.scattered < total {
            let rolled = self.random.below(board.columns() - usize::from(self.last_hole.is_some()));
            let hole = rolled + usize::from(self.last_hole.is_some_and(|last| rolled >= last));
            self.last_hole = Some(hole);
            self.scattered += 1;
            if board.raise(hole) {
                return true;
            }
        }
        false
    }

    /// Removes one row of the oldest attack if that is ready by `now`, and gives its hole.
    fn take_row(&mut self, now: Micros) -> Option<usize> {
        let attack = self.waiting.front_mut().filter(|attack| attack.ready_at <= now)?;
        let hole = attack.hole;
        attack.rows -= 1;
        if attack.rows == 0 {
            self.waiting.pop_front();
        }
        Some(hole)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    #[test]
    fn a_day_of_attacks_keeps_every_row_in_a_short_list() {
        let (mut garbage, board) = (Garbage::new(0), Board::empty(Size::default()));
        for second in 0..86_400 {
            garbage.receive(1, second * crate::SECOND, &board);
        }
        assert_eq!((garbage.waiting(), garbage.waiting.len()), (86_400, MOST_ATTACKS));
    }
}
