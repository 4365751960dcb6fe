//! The robot's part in a session: playing for the player, hinting, and the questions that these raise.

use ferromino_engine::Micros;
use ferromino_formats::Change;
use ferromino_robot::{HANDLING, Placement, Robot, Style};

use super::Session;
use crate::{
    Answer, Figure, Question, Summary, Tuning,
    question::{Reply, Ticket},
    side::{Pilot, Side},
};

/// Whose board a question is about. Each seat has one question out at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Player,
    Rival,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Hint {
    /// How many pieces were placed before the one that it is for.
    pieces: u32,
    /// `None` until it has been asked for.
    ticket: Option<Ticket>,
    placement: Option<Placement>,
}

impl Session {
    /// Hands the game to the robot or, with `None`, back to the player. A new style applies from the next piece.
    pub fn hand_over(&mut self, now: Micros, style: Option<Style>) {
        self.advance(now);
        if self.is_over() {
            return;
        }
        match (&mut self.own.pilot, style) {
            (None, None) => {}
            (Some(pilot), Some(style)) => pilot.style = style,
            (None, Some(style)) => {
                self.release_keys();
                self.own.note_help();
                let free_at = if self.own.course.round_won.is_some() {
                    Micros::MAX
                } else {
                    self.own.course.now
                };
                self.own.pilot = Some(Pilot::new(style, free_at));
                self.hint = None;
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
        if self.is_running()
            && self.countdown_left == 0
            && !self.is_piloted()
            && self.own.course.round_won.is_none()
        {
            self.own.note_help();
            let placement = self.current_hint().and_then(|hint| hint.placement);
            self.hint =
                Some(Hint { pieces: self.own.course.game.tally().pieces, ticket: None, placement });
        }
    }

    /// When the seat will have a question, if the session is advanced to that time.
    pub fn question_due(&self, seat: Seat) -> Option<Micros> {
        self.is_running().then_some(())?;
        let due = match (seat, &self.rival) {
            (Seat::Player, _) if self.current_hint().is_some_and(|hint| hint.ticket.is_none()) => 0,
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
        if let Some(hint) =
            self.current_hint().filter(|hint| seat == Seat::Player && hint.ticket.is_none())
        {
            let question = Question::about(&self.own.course, None);
            self.hint = Some(Hint { ticket: Some(question.ticket), ..hint });
            return Some(question);
        }
        self.side(seat)?.take_question(played)
    }

    /// An answer that is no longer waited for, or is another session's, is ignored.
    pub fn answer(&mut self, now: Micros, Answer { ticket, reply }: Answer) {
        let sides = [Some(&mut self.own), self.rival.as_mut().map(|rival| &mut rival.side)];
        let asker = sides.into_iter().flatten().find(|side| side.awaits(ticket));
        match (reply, asker) {
            (Reply::Keys(script), Some(side)) => side.follow(script),
            (Reply::Forfeit, Some(_)) if !self.retired => self.own.change(Change::Forfeit),
            (Reply::Hint(placement), _) => {
                if let Some(hint) = self.hint.as_mut().filter(|hint| hint.ticket == Some(ticket)) {
                    hint.placement = placement;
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

    /// A hint is void once its piece has gone into hold for good.
    pub(super) fn shown_hint(&self) -> Option<Figure> {
        let (game, hinted) = (&self.own.course.game, self.current_hint()?.placement?.piece);
        (game.may_hold() || game.piece()?.shape == hinted.shape).then_some(hinted.into())
    }

    fn current_hint(&self) -> Option<Hint> {
        self.hint.filter(|hint| hint.pieces == self.own.course.game.tally().pieces)
    }

    fn side(&mut self, seat: Seat) -> Option<&mut Side> {
        match seat {
            Seat::Player => Some(&mut self.own),
            Seat::Rival => self.rival.as_mut().map(|rival| &mut rival.side),
        }
    }
}
