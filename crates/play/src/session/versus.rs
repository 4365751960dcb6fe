//! Two boards: garbage between them, and rounds.

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_formats::{Change, Versus};
use ferromino_robot::{HANDLING, Style};

use super::Session;
use crate::{
    Previews, Tuning,
    side::{Pilot, Side},
};

pub(super) const TUNING: Tuning = Tuning { handling: HANDLING, previews: Previews::of::<5>() };
const BETWEEN_ROUNDS: Micros = 2_000 * MILLISECOND;

#[derive(Debug)]
pub(super) struct Rival {
    pub(super) side: Side,
    next_round_at: Option<Micros>,
}

impl Rival {
    /// Puts the opponent at a board, which may be in the middle of a saved game.
    pub(super) fn new(mut side: Side, versus: Versus) -> Rival {
        let now = side.course.now;
        let next_round_at = side.course.round_won.map(|_| now + BETWEEN_ROUNDS);
        side.pilot = Some(Pilot::new(Style::of_level(versus.level), now));
        side.let_go(if next_round_at.is_some() { Micros::MAX } else { now });
        Rival { side, next_round_at }
    }
}

impl Session {
    /// Ends a versus game because the opponent has broken down.
    pub fn accept_forfeit(&mut self, now: Micros) {
        self.advance(now);
        if !self.retired {
            self.own.change(Change::Forfeit);
        }
    }

    /// Brings the rival's board up to the player's, passes attacks across, and ends and starts rounds.
    pub(super) fn referee(&mut self) {
        let Some(rival) = &mut self.rival else { return };
        rival.side.advance(self.own.course.now);
        deliver(&mut self.own, &mut rival.side);
        deliver(&mut rival.side, &mut self.own);
        let ended_at = |side: &Side| side.course.game.ending().map(|_| side.course.game.now());
        match (rival.next_round_at, ended_at(&self.own), ended_at(&rival.side)) {
            (Some(at), ..) if at <= self.own.course.now => self.start_round(),
            (Some(_), ..) | (None, None, None) => {}
            (None, own, rivals) => {
                self.end_round(own.unwrap_or(Micros::MAX) > rivals.unwrap_or(Micros::MAX))
            }
        }
    }

    pub(super) fn rival_deadline(&self) -> Option<Micros> {
        let rival = self.rival.as_ref().filter(|_| !self.own.is_waiting())?;
        rival.next_round_at.or(rival.side.next_deadline())
    }

    fn end_round(&mut self, won: bool) {
        self.release_keys();
        self.request = None;
        let (now, Some(rival)) = (self.own.course.now, &mut self.rival) else { return };
        for (side, won) in [(&mut self.own, won), (&mut rival.side, !won)] {
            side.let_go(Micros::MAX);
            side.change(Change::RoundOver { won });
        }
        rival.next_round_at = Some(now + BETWEEN_ROUNDS);
    }

    fn start_round(&mut self) {
        let (now, Some(rival)) = (self.own.course.now, &mut self.rival) else { return };
        rival.next_round_at = None;
        for side in [&mut self.own, &mut rival.side] {
            side.change(Change::NextRound);
            side.let_go(now);
        }
        self.press_keys_held_early();
    }
}

fn deliver(from: &mut Side, to: &mut Side) {
    let rows = std::mem::take(&mut from.course.outgoing);
    if rows > 0 {
        to.change(Change::Garbage(rows.try_into().unwrap_or(u8::MAX)));
    }
}
