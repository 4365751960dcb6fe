//! One board, its controller, and the track on which its keys are recorded.

use std::sync::Arc;

use ferromino_engine::{Key, Micros};
use ferromino_formats::{Change, Changed, Input, PlayerConfig, Track};
use ferromino_robot::{HANDLING, Style};

use super::{controller::Controller, pilot::Pilot};
use crate::{
    Question,
    playback::{Playback, Timeline},
    state::GameState,
};

#[derive(Debug)]
pub(crate) struct Seat {
    pub(crate) state: GameState,
    pub(crate) controller: Controller,
    /// Stays empty if the controller is a recording.
    pub(crate) track: Track,
}

impl Seat {
    pub(crate) fn new(state: GameState, controller: Controller) -> Seat {
        Seat { track: Track::new(state.config), state, controller }
    }

    /// Plays `timeline` on from where `playback` stands.
    pub(crate) fn replaying(timeline: &Arc<Timeline>, playback: Playback) -> Seat {
        Seat::new(playback.state, Controller::Recording(Arc::clone(timeline), playback.playhead))
    }

    /// Goes on from the end of `timeline` with no key down.
    pub(crate) fn continuing(timeline: &Timeline, controller: Controller) -> Seat {
        // The attacks so far are in the other track already.
        let state = GameState { outgoing: 0, ..timeline.end.clone() };
        let mut seat = Seat { state, controller, track: timeline.track.clone() };
        seat.let_go(seat.state.now);
        seat
    }

    pub(super) fn advance(&mut self, until: Micros) {
        if let Controller::Recording(timeline, playhead) = &mut self.controller {
            return playhead.play(&mut self.state, &timeline.track, until, |_, _| false);
        }
        while let Some(press) = self.controller.pilot_mut().and_then(|it| it.take_press(until)) {
            self.state.advance(press.at);
            self.send(press.key, press.pressed);
        }
        self.state.advance(self.controller.pilot().map_or(until, |pilot| pilot.free_at.min(until)));
    }

    /// The game time at which the board next changes by itself.
    pub(super) fn next_deadline(&self) -> Option<Micros> {
        if self.is_waiting() {
            return None;
        }
        let next_input = match &self.controller {
            Controller::Recording(timeline, playhead) => playhead.next_at(&timeline.track),
            controller => controller.pilot().and_then(Pilot::next_press_at),
        };
        next_input.into_iter().chain(self.state.next_deadline()).min()
    }

    pub(crate) fn change(&mut self, change: Change) {
        if !self.state.is_over() {
            let (at_ms, after_inputs) = (self.state.ms(), self.track.inputs.count());
            self.track.changes.push(Changed { at_ms, after_inputs, change });
            self.state.apply(change);
        }
    }

    pub(crate) fn note_help(&mut self) {
        if !self.state.was_helped {
            self.change(Change::Help);
        }
    }

    /// Lets every key go. A pilot forgets its plan, and thinks again at `free_at`.
    pub(super) fn let_go(&mut self, free_at: Micros) {
        for key in Key::ALL {
            self.send(key, false);
        }
        if let Some(pilot) = self.controller.pilot_mut() {
            *pilot = Pilot::new(pilot.style, free_at);
        }
    }

    /// Whether the board's clock is waiting for its pilot.
    pub(crate) fn is_waiting(&self) -> bool {
        self.controller.pilot().is_some_and(|pilot| pilot.free_at <= self.state.now)
    }

    pub(crate) fn take_question(&mut self, played: Micros) -> Option<Question> {
        let mut question = self.controller.pilot_mut()?.take_question(&self.state, played)?;
        match self.controller {
            Controller::Person(_) => self.note_help(),
            Controller::OutsideBot(_) => question.is_for_outside_bot = true,
            Controller::Robot(_) | Controller::Recording(..) => {}
        }
        Some(question)
    }

    /// Notes a key of the person who sits here. It reaches the board if
    /// `acts`; otherwise it is only remembered as held.
    pub(crate) fn key(&mut self, key: Key, pressed: bool, acts: bool) {
        let Controller::Person(person) = &mut self.controller else { return };
        if person.keys_down.contains(&key) == pressed {
            return;
        }
        if pressed {
            person.keys_down.push(key);
        } else {
            person.keys_down.retain(|&down| down != key);
        }
        if acts && person.autopilot.is_none() {
            self.send(key, pressed);
        }
    }

    /// Only keys that act while they are held: a hard drop pressed too early must not waste a piece.
    pub(crate) fn press_keys_held_early(&mut self) {
        let handling = self.config().handling;
        for key in self.keys_of_person() {
            match key {
                Key::Shift(_) | Key::Soft => self.send(key, true),
                Key::Turn(_) if handling.initial_turn => self.send(key, true),
                Key::Hold if handling.initial_hold => self.send(key, true),
                _ => {}
            }
        }
    }

    /// Takes the person's keys off the board. They still count as held.
    pub(super) fn lift_keys(&mut self) {
        // Oldest first, so that no waiting direction takes over and shifts the piece.
        for key in self.keys_of_person() {
            self.send(key, false);
        }
    }

    /// Takes the person's keys off the board, and forgets them.
    pub(crate) fn release_keys(&mut self) {
        self.lift_keys();
        if let Controller::Person(person) = &mut self.controller {
            person.keys_down.clear();
        }
    }

    /// A person's own, even while the robot plays for them.
    pub(crate) fn config(&self) -> PlayerConfig {
        match &self.controller {
            Controller::Person(person) => person.config,
            _ => self.state.config,
        }
    }

    pub(crate) fn configure(&mut self, config: PlayerConfig) {
        let Controller::Person(person) = &mut self.controller else { return };
        person.config = config;
        let in_force = match person.autopilot {
            Some(_) => PlayerConfig { handling: HANDLING, ..config },
            None => config,
        };
        if in_force != self.state.config {
            self.change(Change::Retune(in_force));
        }
    }

    /// Hands a person's board to the robot, which first thinks at `free_at`, or takes it back.
    pub(crate) fn hand_over(&mut self, style: Option<Style>, free_at: Micros) {
        match (self.controller.pilot_mut(), style) {
            (None, None) => {}
            (Some(pilot), Some(style)) => pilot.style = style,
            (None, Some(style)) => {
                self.lift_keys();
                self.set_autopilot(Some(Pilot::new(style, free_at)));
            }
            (Some(_), None) => {
                self.let_go(free_at);
                self.set_autopilot(None);
            }
        }
    }

    fn set_autopilot(&mut self, autopilot: Option<Pilot>) {
        if let Controller::Person(person) = &mut self.controller {
            person.autopilot = autopilot;
        }
        self.configure(self.config());
    }

    /// Those that are held, if a person is playing the board.
    fn keys_of_person(&self) -> Vec<Key> {
        match &self.controller {
            Controller::Person(person) if person.autopilot.is_none() => person.keys_down.clone(),
            _ => Vec::new(),
        }
    }

    fn send(&mut self, key: Key, pressed: bool) {
        if !self.state.is_over() {
            self.track.inputs.push(Input { at_ms: self.state.ms(), key, pressed });
            self.state.input(key, pressed);
        }
    }
}
