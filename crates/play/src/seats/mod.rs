//! The boards of a match, live or recorded: garbage between them, and rounds.

mod controller;
mod pilot;
mod seat;

use std::cmp::Ordering;

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_formats::Change;

use crate::{Phase, SeatId, View};
pub(crate) use controller::Controller;
pub(crate) use seat::Seat;

const BETWEEN_ROUNDS: Micros = 2_000 * MILLISECOND;

/// One seat or two. The second's clock never passes the first's.
#[derive(Debug)]
pub(crate) struct Seats {
    pub(crate) first: Seat,
    pub(crate) second: Option<Seat>,
    next_round_at: Option<Micros>,
}

impl Seats {
    /// The boards may be in the middle of a game.
    pub(crate) fn new(first: Seat, second: Option<Seat>) -> Seats {
        let mut seats = Seats { first, second, next_round_at: None };
        if seats.is_refereed() && (seats.first.state.round_won.is_some() || seats.is_drawn()) {
            seats.break_between_rounds();
        }
        seats
    }

    pub(crate) fn get(&self, id: SeatId) -> Option<&Seat> {
        [&self.first].into_iter().chain(&self.second).nth(id.0)
    }

    pub(crate) fn get_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.iter_mut().nth(id.0)
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        [&mut self.first].into_iter().chain(&mut self.second)
    }

    /// The game time.
    pub(crate) fn now(&self) -> Micros {
        self.first.state.now
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.next_round_at.is_some()
    }

    pub(crate) fn advance(&mut self, until: Micros) {
        self.first.advance(until);
        if let Some(second) = &mut self.second {
            second.advance(self.first.state.now);
        }
        self.referee();
    }

    /// The game time at which a board next changes by itself.
    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        if self.first.is_waiting() {
            return None;
        }
        let second = self.next_round_at.or_else(|| self.second.as_ref()?.next_deadline());
        self.first.next_deadline().into_iter().chain(second).min()
    }

    /// The first seat's view, with the second's as its rival. It takes their events as effects.
    pub(crate) fn take_view(&mut self, phase: Phase) -> View {
        let is_drawn = self.is_drawn();
        let take = |seat: &mut Seat| {
            let phase = match (phase, seat.state.round_won) {
                (Phase::Playing { .. }, Some(won)) => Phase::BetweenRounds { won },
                (Phase::Playing { .. }, None) if is_drawn => Phase::BetweenRounds { won: false },
                _ => phase,
            };
            View::take(&mut seat.state, phase)
        };
        View {
            piloted: self.first.controller.pilot().is_some(),
            rival: self.second.as_mut().map(|second| Box::new(take(second))),
            ..take(&mut self.first)
        }
    }

    /// Passes attacks across, and ends and starts rounds.
    pub(crate) fn referee(&mut self) {
        if !self.is_refereed() {
            return;
        }
        let Some(second) = &mut self.second else { return };
        deliver(&mut self.first, second);
        deliver(second, &mut self.first);
        match (self.next_round_at, self.longer_lasting()) {
            (Some(at), _) if at <= self.now() => self.start_round(),
            (None, Some(first_against_second)) => self.end_round(first_against_second),
            _ => {}
        }
    }

    /// A recording has the referee's decisions in its tracks.
    fn is_refereed(&self) -> bool {
        !matches!(self.first.controller, Controller::Recording(..))
    }

    /// Once a board has topped out, how the first's time in the round compares with the second's.
    fn longer_lasting(&self) -> Option<Ordering> {
        let ended_at = |seat: &Seat| seat.state.game.ending().map(|_| seat.state.game.now());
        match (ended_at(&self.first), ended_at(self.second.as_ref()?)) {
            (None, None) => None,
            (None, Some(_)) => Some(Ordering::Greater),
            (Some(_), None) => Some(Ordering::Less),
            (Some(first), Some(second)) => Some(first.cmp(&second)),
        }
    }

    fn is_drawn(&self) -> bool {
        self.longer_lasting() == Some(Ordering::Equal)
    }

    /// A drawn round leaves no `RoundOver` in the tracks, so it counts for neither and is dealt again.
    fn end_round(&mut self, first_against_second: Ordering) {
        self.break_between_rounds();
        if first_against_second.is_ne() {
            let winners = [first_against_second.is_gt(), first_against_second.is_lt()];
            for (seat, won) in self.iter_mut().zip(winners) {
                seat.change(Change::RoundOver { won });
            }
        }
    }

    fn break_between_rounds(&mut self) {
        self.next_round_at = Some(self.now() + BETWEEN_ROUNDS);
        for seat in self.iter_mut() {
            seat.lift_keys();
            seat.let_go(Micros::MAX);
        }
    }

    fn start_round(&mut self) {
        let now = self.now();
        self.next_round_at = None;
        for seat in self.iter_mut() {
            seat.change(Change::NextRound);
            seat.let_go(now);
            seat.press_keys_held_early();
        }
    }
}

fn deliver(from: &mut Seat, to: &mut Seat) {
    let rows = std::mem::take(&mut from.state.outgoing);
    if rows > 0 {
        to.change(Change::Garbage(rows.try_into().unwrap_or(u8::MAX)));
    }
}
