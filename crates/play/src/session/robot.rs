//! The robot's part in a session: playing for the player, hinting, and the questions that these raise.

use ferromino_engine::Micros;
use ferromino_robot::{HANDLING, Robot, Style};

use super::{Session, request::Request};
use crate::{
    Answer, Question, Summary, Tuning,
    question::{Ask, Reply},
    side::{Pilot, Side},
};

/// Whose board a question is about. Each seat has one question out at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Player,
    Rival,
}

impl Session {
    /// Hands the game to the robot or, with `None`, back to the player. A new style applies from the next piece.
    pub fn hand_over(&mut self, now: Micros, style: Option<Style>) {
        self.advance(now);
        if self.is_over() || (style.is_some() && !self.allows_autoplay()) {
            return;
        }
        match (&mut self.own.pilot, style) {
            (None, None) => {}
            (Some(pilot), Some(style)) => pilot.style = style,
            (None, Some(style)) => {
                self.release_keys();
                let free_at = if self.own.course.round_won.is_some() {
                    Micros::MAX
                } else {
                    self.own.course.now
                };
                self.own.pilot = Some(Pilot::new(style, free_at));
                self.request = None;
            }
            (Some(_), None) => {
                self.own.let_go(0);
                self.own.pilot = None;
            }
        }
        self.own.retune(self.tuning_in_force());
    }

    pub fn is_piloted(&self) -> bool {
        self.own.pilot.is_some()
    }

    /// Asks where the piece in play should go. The view shows the answer until the piece locks.
    pub fn ask_for_hint(&mut self, now: Micros) {
        self.advance(now);
        if self.is_live()
            && self.countdown_left == 0
            && !self.is_piloted()
            && self.own.course.round_won.is_none()
        {
            self.own.note_help();
            self.request = Some(Request::new(&self.own.course, Ask::Hint));
        }
    }

    /// When the seat will have a question, if the session is advanced to that time.
    pub fn question_due(&self, seat: Seat) -> Option<Micros> {
        self.is_running().then_some(())?;
        let due = match (seat, &self.rival) {
            (Seat::Player, _)
                if self.request.as_ref().is_some_and(|request| request.question.is_some()) =>
            {
                0
            }
            _ if !self.is_live() => return None,
            (Seat::Player, _) => self.own.question_due()?,
            // The rival's clock never passes the player's.
            (Seat::Rival, Some(rival)) if rival.side.is_waiting() || !self.own.is_waiting() => {
                rival.side.question_due()?
            }
            (Seat::Rival, _) => return None,
        };
        let wait = due.saturating_sub(self.played);
        self.seen_at.checked_add(wait)?.checked_add(if wait > 0 { self.countdown_left } else { 0 })
    }

    pub fn take_question(&mut self, seat: Seat) -> Option<Question> {
        self.is_running().then_some(())?;
        let played = self.whole_ms();
        let requested = self.request.as_mut().filter(|_| seat == Seat::Player);
        if let Some(question) = requested.and_then(|request| request.question.take()) {
            return Some(question);
        }
        self.is_live().then_some(())?;
        let question = self.side(seat)?.take_question(played)?;
        if seat == Seat::Player {
            self.own.note_help();
        }
        Some(question)
    }

    /// An answer that is no longer waited for, or is another session's, is ignored.
    pub fn answer(&mut self, now: Micros, Answer { ticket, reply }: Answer) {
        let sides = [Some(&mut self.own), self.rival.as_mut().map(|rival| &mut rival.side)];
        let asker = sides.into_iter().flatten().find(|side| side.awaits(ticket));
        match (reply, asker) {
            (Reply::Keys(script), Some(side)) => side.follow(script),
            (Reply::Advice(advice), _) => {
                if let Some(request) =
                    self.request.as_mut().filter(|request| request.ticket == Some(ticket))
                {
                    request.advice = Some(advice);
                }
            }
            _ => {}
        }
        self.advance(now);
    }

    /// Runs the clock and answers every question, with no time lost to thinking. It stops at the
    /// end of the game, or ends the game once `goes_on` is false.
    pub fn play_out(&mut self, robot: &mut Robot, mut goes_on: impl FnMut(&Summary) -> bool) {
        while let Some(deadline) = self.next_deadline() {
            if !goes_on(&self.summary()) {
                return self.retire(self.seen_at);
            }
            let seats = [Seat::Player, Seat::Rival];
            match seats.into_iter().find_map(|seat| self.take_question(seat)) {
                Some(question) => self.answer(self.seen_at, question.think(robot)),
                None => self.advance(
                    seats
                        .into_iter()
                        .filter_map(|seat| self.question_due(seat))
                        .fold(deadline, Micros::min),
                ),
            }
            for seat in seats {
                self.side(seat).into_iter().for_each(|side| side.course.events.clear());
            }
        }
    }

    pub(super) fn tuning_in_force(&self) -> Tuning {
        if self.is_piloted() { Tuning { handling: HANDLING, ..self.tuning } } else { self.tuning }
    }

    fn side(&mut self, seat: Seat) -> Option<&mut Side> {
        match seat {
            Seat::Player => Some(&mut self.own),
            Seat::Rival => self.rival.as_mut().map(|rival| &mut rival.side),
        }
    }
}
