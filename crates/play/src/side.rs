//! One board of a live game: its course, its recording, and the robot if that is playing it.

use std::collections::VecDeque;

use ferromino_engine::{Key, Micros};
use ferromino_formats::{Change, Changed, Input, Track};
use ferromino_robot::{Press, Script, Style};

use crate::{
    Question, Setup, Tuning,
    course::Course,
    question::{Ask, Ticket, Turn},
};

#[derive(Debug)]
pub(crate) struct Side {
    pub(crate) course: Course,
    pub(crate) track: Track,
    pub(crate) pilot: Option<Pilot>,
}

/// The board's clock waits while its pilot thinks, and then catches up. So the keys always fit the
/// game that they were found for, however slow the machine.
#[derive(Debug)]
pub(crate) struct Pilot {
    pub(crate) style: Style,
    script: VecDeque<Press>,
    /// When the script will have been played, and the next is needed.
    free_at: Micros,
    /// Of the question that is out.
    ticket: Option<Ticket>,
}

impl Pilot {
    pub(crate) fn new(style: Style, free_at: Micros) -> Pilot {
        Pilot { style, script: VecDeque::new(), free_at, ticket: None }
    }
}

impl Side {
    pub(crate) fn new(setup: Setup, tuning: Tuning) -> Side {
        Side::around(Course::new(setup, tuning))
    }

    pub(crate) fn around(course: Course) -> Side {
        Side { track: Track::new(course.tuning), course, pilot: None }
    }

    pub(crate) fn advance(&mut self, until: Micros) {
        let is_due = |press: &mut Press| press.at <= until;
        while let Some(press) =
            self.pilot.as_mut().and_then(|pilot| pilot.script.pop_front_if(is_due))
        {
            self.course.advance(press.at);
            self.send(press.key, press.pressed);
        }
        self.course.advance(self.pilot.as_ref().map_or(until, |pilot| pilot.free_at.min(until)));
    }

    /// The game time at which the board next changes by itself.
    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        let press =
            self.pilot.as_ref().and_then(|pilot| pilot.script.front()).map(|press| press.at);
        press.into_iter().chain(self.course.next_deadline()).min().filter(|_| !self.is_waiting())
    }

    pub(crate) fn send(&mut self, key: Key, pressed: bool) {
        if !self.course.is_over() {
            self.track.inputs.push(Input { at_ms: self.course.ms(), key, pressed });
            self.course.input(key, pressed);
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        if !self.course.is_over() {
            let (at_ms, after_inputs) = (self.course.ms(), self.track.inputs.count());
            self.track.changes.push(Changed { at_ms, after_inputs, change });
            self.course.apply(change);
        }
    }

    pub(crate) fn retune(&mut self, tuning: Tuning) {
        if tuning != self.course.tuning {
            self.change(Change::Retune(tuning));
        }
    }

    pub(crate) fn note_help(&mut self) {
        if !self.course.was_helped {
            self.change(Change::Help);
        }
    }

    /// Lets every key go. A pilot forgets its plan, and thinks again at `free_at`.
    pub(crate) fn let_go(&mut self, free_at: Micros) {
        for key in Key::ALL {
            self.send(key, false);
        }
        self.pilot = self.pilot.take().map(|pilot| Pilot::new(pilot.style, free_at));
    }

    /// Whether the clock is waiting for the pilot.
    pub(crate) fn is_waiting(&self) -> bool {
        self.pilot.as_ref().is_some_and(|pilot| pilot.free_at <= self.course.now)
    }

    /// The game time from which the pilot has a question.
    pub(crate) fn question_due(&self) -> Option<Micros> {
        self.pilot.as_ref().filter(|pilot| pilot.ticket.is_none()).map(|pilot| pilot.free_at)
    }

    /// The piece is not dropped before `played`, so that a slow pilot's delays do not add up.
    pub(crate) fn take_question(&mut self, played: Micros) -> Option<Question> {
        self.question_due().filter(|_| self.is_waiting())?;
        let (course, pilot) = (&self.course, self.pilot.as_mut()?);
        let turn = Turn {
            style: pilot.style,
            seed: course.setup.seed.rotate_left(32) ^ course.now,
            drop_at: played.max(course.now + pilot.style.pace()),
        };
        let question = Question::about(course, Ask::Turn(turn));
        pilot.ticket = Some(question.ticket);
        Some(question)
    }

    pub(crate) fn awaits(&self, ticket: Ticket) -> bool {
        self.pilot.as_ref().is_some_and(|pilot| pilot.ticket == Some(ticket))
    }

    pub(crate) fn follow(&mut self, script: Script) {
        if let Some(pilot) = &mut self.pilot {
            *pilot =
                Pilot { script: script.presses.into(), ..Pilot::new(pilot.style, script.ends_at) };
        }
    }
}
