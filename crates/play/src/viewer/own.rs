//! Watching a replay: a match whose seats are recordings, on a clock that can be sped up and moved.

use std::sync::Arc;

use ferromino_engine::{Keys, MILLISECOND, Micros};

use super::{Control, ReplayView, key_names, transport::Transport};
use crate::{
    Cause, Phase, Practice, Recording,
    playback::Playback,
    seats::{Controller, Seat, Seats},
};

/// Plays a recording, with pause, speed and seeking.
#[derive(Debug)]
pub struct Viewer {
    recording: Arc<Recording>,
    seats: Seats,
    transport: Transport,
}

impl Viewer {
    /// Opens a recording at its start, paused.
    pub fn new(recording: Recording) -> Viewer {
        Viewer {
            seats: seats_at(&recording, recording.first.at_piece(0)),
            recording: recording.into(),
            transport: Transport::paused(),
        }
    }

    /// What is being watched.
    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    /// Practice from the moment on show. `None` if no piece is left to play there.
    pub fn practice_from_here(&self, now: Micros) -> Option<Practice> {
        let (timeline, placed) = (&self.recording.first, self.seats.first.state.pieces() as usize);
        let state = if placed < timeline.locks.len() {
            timeline.before_piece(placed)
        } else {
            timeline.end.clone()
        };
        if state.game.ending().is_some() && self.recording.summary().cause != Cause::Goal {
            return None;
        }
        Some(Practice::from_position(&state, now))
    }

    /// Brings the replay up to `now`, and carries the control out.
    pub fn control(&mut self, now: Micros, control: Control) {
        self.advance(now);
        let timeline = &self.recording.first;
        match control {
            Control::Play(playing) => {
                if playing && self.is_at_end() {
                    self.jump(timeline.at_piece(0));
                }
                self.transport.playing = playing;
            }
            Control::Speed(speed) => self.transport.speed = speed,
            // A game can end within a millisecond, and its total time must still reach that end.
            Control::SeekMs(ms) if ms >= self.recording.actual().ms => {
                self.jump(timeline.at_time(Micros::MAX));
            }
            Control::SeekMs(ms) => self.jump(timeline.at_time(Micros::from(ms) * MILLISECOND)),
            Control::Step { forward } => {
                self.transport.playing = false;
                self.jump(self.stepped(forward));
            }
        }
    }

    /// Plays on to `now`, unless it is paused.
    pub fn advance(&mut self, now: Micros) {
        if let Some(passed) = self.transport.advance(now) {
            self.seats.advance((self.seats.now() + passed).min(self.recording.first.end.now));
            self.transport.playing = !self.is_at_end();
        }
    }

    /// Pauses at the first seat's next press or release, or at the one before.
    pub fn step_key(&mut self, forward: bool) {
        let timeline = &self.recording.first;
        let time = timeline.input_near(self.seats.now(), forward);
        self.transport.playing = false;
        self.jump(timeline.at_time(time));
    }

    /// When the view next changes by itself. `None` while it is paused.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.transport.deadline(self.seats.now(), self.seats.next_deadline())
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self) -> ReplayView {
        let phase = if self.is_at_end() {
            Phase::Over { cause: self.recording.summary().cause }
        } else {
            Phase::Playing { restarting: false }
        };
        let down = self.seats.first.state.game.keys_down();
        let tapped = match &mut self.seats.first.controller {
            Controller::Recording(_, playhead) => std::mem::take(&mut playhead.tapped),
            _ => Keys::default(),
        };
        let actual = self.recording.actual();
        ReplayView {
            game: self.seats.take_view(phase),
            keys: key_names(down, tapped),
            playing: self.transport.playing,
            speed_in_quarters: self.transport.speed.get(),
            total_ms: actual.ms,
            total_pieces: actual.pieces,
            verified: actual == self.recording.claimed(),
            imported: Vec::new(),
            players: self.seats.first.state.players().cloned(),
        }
    }

    fn jump(&mut self, to: Playback) {
        self.seats = seats_at(&self.recording, to);
    }

    fn stepped(&self, forward: bool) -> Playback {
        let (timeline, placed) = (&self.recording.first, self.seats.first.state.pieces());
        if forward {
            return timeline.at_piece(placed + 1);
        }
        let last_lock = timeline.at_piece(placed);
        if last_lock.state.now < self.seats.now() {
            last_lock
        } else {
            timeline.at_piece(placed.saturating_sub(1))
        }
    }

    fn is_at_end(&self) -> bool {
        let (state, end) = (&self.seats.first.state, &self.recording.first.end);
        state.now == end.now && state.rounds == end.rounds && state.claim() == end.claim()
    }
}

/// The first seat where `playback` stands, and the second at the same time.
fn seats_at(recording: &Recording, playback: Playback) -> Seats {
    let now = playback.state.now;
    let second =
        recording.second.as_ref().map(|second| Seat::replaying(second, second.at_time(now)));
    Seats::new(Seat::replaying(&recording.first, playback), second)
}
