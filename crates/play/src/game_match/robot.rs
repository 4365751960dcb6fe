//! The robot's part in a match: playing a seat, hinting, and the questions that these raise.

use ferromino_engine::Micros;
use ferromino_robot::{Robot, Style};

use super::Match;
use crate::{
    Answer, Question, SeatId, Summary,
    advice::Request,
    question::{Ask, Reply},
};

impl Match {
    /// Hands the person's board to the robot or, with `None`, back to them. A new style applies
    /// from the next piece.
    pub fn hand_over(&mut self, now: Micros, style: Option<Style>) {
        self.advance(now);
        if self.is_over() || (style.is_some() && !self.allows_autoplay) {
            return;
        }
        if style.is_some() {
            self.request = None;
        }
        let free_at = if self.seats.is_between_rounds() { Micros::MAX } else { self.seats.now() };
        self.seats.first.hand_over(style, free_at);
    }

    /// Whether the robot is playing the person's board.
    pub fn is_piloted(&self) -> bool {
        self.seats.first.controller.pilot().is_some()
    }

    /// Asks where the piece in play should go. The view shows the answer until the piece locks.
    pub fn ask_for_hint(&mut self, now: Micros) {
        self.advance(now);
        if self.is_in_play() && !self.is_piloted() && !self.is_rated && self.players().is_none() {
            self.seats.first.note_help();
            self.request = Some(Request::new(self.state(), Ask::Hint));
        }
    }

    /// When the seat will have a question, if the match is advanced to that time. Each seat has one
    /// question out at most.
    pub fn question_due(&self, id: SeatId) -> Option<Micros> {
        if self.has_open_request(id) {
            return Some(self.seen_at);
        }
        let seat = self.seats.get(id)?;
        // The second seat's clock cannot get anywhere while the first's stands still.
        if !self.is_live() || (self.seats.first.is_waiting() && !seat.is_waiting()) {
            return None;
        }
        match seat.controller.pilot()?.question_due()?.saturating_sub(self.played) {
            0 => Some(self.seen_at),
            wait => self.seen_at.checked_add(wait)?.checked_add(self.countdown_left),
        }
    }

    /// The seat's question, if one is due. Its answer goes to [`Match::answer`].
    pub fn take_question(&mut self, id: SeatId) -> Option<Question> {
        if self.has_open_request(id) {
            return self.request.as_mut()?.question.take();
        }
        if !self.is_live() {
            return None;
        }
        let played = self.whole_ms();
        self.seats.get_mut(id)?.take_question(played)
    }

    /// An answer that is no longer waited for, or is another match's, is ignored.
    pub fn answer(&mut self, now: Micros, Answer { ticket, reply }: Answer) {
        match reply {
            Reply::Keys(script) => {
                let pilots = self.seats.iter_mut().filter_map(|seat| seat.controller.pilot_mut());
                if let Some(pilot) = pilots.into_iter().find(|pilot| pilot.awaits(ticket)) {
                    pilot.follow(script);
                }
            }
            Reply::Advice(advice) => {
                if let Some(request) = &mut self.request
                    && request.claim.as_ref().is_some_and(|claim| claim.is_for(ticket))
                {
                    request.advice = Some(advice);
                }
            }
            Reply::Cancelled => {}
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
            if let Some(question) = SeatId::ALL.into_iter().find_map(|id| self.take_question(id)) {
                self.answer(self.seen_at, question.think(robot));
            } else {
                let questions_due = SeatId::ALL.into_iter().filter_map(|id| self.question_due(id));
                self.advance(questions_due.fold(deadline, Micros::min));
            }
            for seat in self.seats.iter_mut() {
                seat.state.events.clear();
            }
        }
    }

    /// Ends the search for advice that would come too late.
    pub(super) fn drop_outdated_request(&mut self) {
        self.request.take_if(|request| request.is_outdated(&self.seats.first.state.game));
    }

    /// The finder can take seconds, and its thread may be needed by a screen that covers this one.
    /// So it is cancelled, and asked again once the game runs.
    pub(super) fn postpone_finder(&mut self) {
        if let Some(Request { ask: ask @ (Ask::AllClear | Ask::Outlook), advice: None, .. }) =
            self.request
        {
            self.request = Some(Request::new(self.state(), ask));
        }
    }

    fn has_open_request(&self, id: SeatId) -> bool {
        let is_open = self.request.as_ref().is_some_and(|request| request.question.is_some());
        is_open && id == SeatId::FIRST && self.is_running()
    }
}
