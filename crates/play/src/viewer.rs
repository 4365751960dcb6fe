//! Watching a replay: a match whose seats are recordings, on a clock that can be sped up and moved.

use std::sync::Arc;

use ferromino_engine::{Bounded, Key, Keys, MILLISECOND, Micros};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Cause, Phase, Practice, Recording, View,
    playback::Playback,
    seats::{Controller, Seat, Seats},
    view::CLOCK_STEP,
};

/// A speed in quarters: from 0.25 to 8 times real time.
type Quarters = Bounded<1, 32>;

/// What the player can ask of a replay.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Control {
    /// Play or pause. Playing from the end starts again.
    Play(bool),
    /// In quarters of real time.
    Speed(#[ts(type = "number")] Quarters),
    /// To this game time, or to the end.
    SeekMs(u32),
    /// Pause at the next lock, or at the one before.
    Step {
        /// False goes back.
        forward: bool,
    },
}

/// A moment of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReplayView {
    /// The boards, as a live game shows them.
    pub game: View,
    /// The names of the keys that are down, or were pressed since the last view.
    keys: Vec<&'static str>,
    playing: bool,
    speed_in_quarters: u16,
    total_ms: u32,
    /// The first seat's, in the whole game.
    pub total_pieces: u32,
    /// Whether the inputs give the result that the file states.
    verified: bool,
}

/// Plays a recording, with pause, speed and seeking.
#[derive(Debug)]
pub struct Viewer {
    recording: Arc<Recording>,
    seats: Seats,
    playing: bool,
    speed: Quarters,
    /// The caller's clock at the latest call.
    seen_at: Micros,
}

impl Viewer {
    /// Opens a recording at its start, paused.
    pub fn new(recording: Recording) -> Viewer {
        Viewer {
            seats: seats_at(&recording, recording.first.at_piece(0)),
            recording: recording.into(),
            playing: false,
            speed: Quarters::of::<4>(),
            seen_at: 0,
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
                self.playing = playing;
            }
            Control::Speed(speed) => self.speed = speed,
            // A game can end within a millisecond, and its total time must still reach that end.
            Control::SeekMs(ms) if ms >= self.recording.actual().ms => {
                self.jump(timeline.at_time(Micros::MAX));
            }
            Control::SeekMs(ms) => self.jump(timeline.at_time(Micros::from(ms) * MILLISECOND)),
            Control::Step { forward } => {
                self.playing = false;
                self.jump(self.stepped(forward));
            }
        }
    }

    /// Plays on to `now`, unless it is paused.
    pub fn advance(&mut self, now: Micros) {
        // After a stall the replay goes on from where it was.
        let gap = now.saturating_sub(self.seen_at).min(10 * CLOCK_STEP);
        self.seen_at = now;
        if self.playing {
            let until = self.seats.now() + gap * Micros::from(self.speed.get()) / 4;
            self.seats.advance(until.min(self.recording.first.end.now));
            self.playing = !self.is_at_end();
        }
    }

    /// When the view next changes by itself. `None` while it is paused.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.playing {
            return None;
        }
        let clock_step = (self.seats.now() / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = self.seats.next_deadline().map_or(clock_step, |due| due.min(clock_step));
        let wait = (4 * due.saturating_sub(self.seats.now())).div_ceil(self.speed.get().into());
        Some(self.seen_at + wait)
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
        let keys = Key::ALL.into_iter().filter(|&key| down.contains(key) || tapped.contains(key));
        let actual = self.recording.actual();
        ReplayView {
            game: self.seats.take_view(phase),
            keys: keys.map(Key::name).collect(),
            playing: self.playing,
            speed_in_quarters: self.speed.get(),
            total_ms: actual.ms,
            total_pieces: actual.pieces,
            verified: actual == self.recording.claimed(),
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
