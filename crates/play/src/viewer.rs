//! Watching a replay.

use std::sync::Arc;

use ferromino_engine::{Bounded, Key, MILLISECOND, Micros};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cause, Phase, Recording, Session, View, playback::Playback, view::CLOCK_STEP};

/// A speed in quarters: from 0.25 to 8 times real time.
type Quarters = Bounded<1, 32>;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Control {
    /// Play or pause. Playing from the end starts again.
    Play(bool),
    Speed(#[ts(type = "number")] Quarters),
    SeekMs(u32),
    /// Pause at the next lock, or at the one before.
    Step {
        forward: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ReplayView {
    pub game: View,
    /// The names of the keys that are down, or were pressed since the last view.
    keys: Vec<&'static str>,
    playing: bool,
    speed_in_quarters: u16,
    total_ms: u32,
    pub total_pieces: u32,
    /// Whether the inputs give the result that the file states.
    verified: bool,
}

#[derive(Debug)]
pub struct Viewer {
    recording: Arc<Recording>,
    playback: Playback,
    /// Follows `playback`.
    rival: Option<Playback>,
    playing: bool,
    speed: Quarters,
    /// The caller's clock at the latest call.
    seen_at: Micros,
}

impl Viewer {
    /// Opens a recording at its start, paused.
    pub fn new(recording: Recording) -> Viewer {
        let (playback, rival) =
            (recording.own.at_piece(0), recording.rival.as_ref().map(|rival| rival.at_time(0)));
        Viewer {
            recording: recording.into(),
            playback,
            rival,
            playing: false,
            speed: Quarters::of::<4>(),
            seen_at: 0,
        }
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    /// Practice from the moment on show. `None` if no piece is left to play there.
    pub fn play_from_here(&self, now: Micros) -> Option<Session> {
        let (timeline, placed) = (&self.recording.own, self.playback.pieces() as usize);
        let course = if placed < timeline.locks.len() {
            timeline.before_piece(placed)
        } else {
            timeline.end.clone()
        };
        (course.game.ending().is_none() || self.recording.summary().cause == Cause::Goal)
            .then(|| Session::practising(&course, now))
    }

    pub fn control(&mut self, now: Micros, control: Control) {
        self.advance(now);
        match control {
            Control::Play(playing) => {
                if playing && self.is_at_end() {
                    self.jump(self.recording.own.at_piece(0));
                }
                self.playing = playing;
            }
            Control::Speed(speed) => self.speed = speed,
            // A game can end within a millisecond, and its total time must still reach that end.
            Control::SeekMs(ms) if ms >= self.recording.actual().ms => {
                self.jump(self.recording.own.at_time(Micros::MAX));
            }
            Control::SeekMs(ms) => {
                self.jump(self.recording.own.at_time(Micros::from(ms) * MILLISECOND))
            }
            Control::Step { forward } => {
                self.playing = false;
                self.jump(self.stepped(forward));
            }
        }
    }

    pub fn advance(&mut self, now: Micros) {
        // After a stall the replay goes on from where it was.
        let gap = now.saturating_sub(self.seen_at).min(10 * CLOCK_STEP);
        self.seen_at = now;
        if self.playing {
            let until = self.playback.now() + gap * Micros::from(self.speed.get()) / 4;
            let until = until.min(self.recording.own.end.now);
            self.playback.play(&self.recording.own.track, until, |_| false);
            if let Some((rival, timeline)) = self.rival.as_mut().zip(self.recording.rival.as_ref())
            {
                rival.play(&timeline.track, until, |_| false);
            }
            self.playing = !self.is_at_end();
        }
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        let clock_step = (self.playback.now() / CLOCK_STEP + 1) * CLOCK_STEP;
        let boards = [(&self.playback, &self.recording.own)]
            .into_iter()
            .chain(self.rival.iter().zip(&self.recording.rival));
        let due = boards.filter_map(|(playback, timeline)| playback.next_deadline(&timeline.track));
        let due = due.fold(clock_step, Micros::min);
        let wait = (4 * due.saturating_sub(self.playback.now())).div_ceil(self.speed.get().into());
        self.playing.then_some(self.seen_at + wait)
    }

    pub fn take_view(&mut self) -> ReplayView {
        let phase = if self.is_at_end() {
            Phase::Over { cause: self.recording.summary().cause }
        } else {
            Phase::Playing { restarting: false }
        };
        let (down, tapped) =
            (self.playback.course.game.keys_down(), std::mem::take(&mut self.playback.tapped));
        let keys = Key::ALL.into_iter().filter(|&key| down.contains(key) || tapped.contains(key));
        let actual = self.recording.actual();
        ReplayView {
            game: View::take(
                &mut self.playback.course,
                self.rival.as_mut().map(|rival| &mut rival.course),
                phase,
            ),
            keys: keys.map(Key::name).collect(),
            playing: self.playing,
            speed_in_quarters: self.speed.get(),
            total_ms: actual.ms,
            total_pieces: actual.pieces,
            verified: actual == self.recording.claimed(),
        }
    }

    fn jump(&mut self, to: Playback) {
        self.rival = self.recording.rival.as_ref().map(|rival| rival.at_time(to.now()));
        self.playback = to;
    }

    fn stepped(&self, forward: bool) -> Playback {
        let placed = self.playback.pieces();
        if forward {
            return self.recording.own.at_piece(placed + 1);
        }
        let last_lock = self.recording.own.at_piece(placed);
        if last_lock.now() < self.playback.now() {
            last_lock
        } else {
            self.recording.own.at_piece(placed.saturating_sub(1))
        }
    }

    fn is_at_end(&self) -> bool {
        self.playback.now() == self.recording.own.end.now
            && self.playback.course.rounds == self.recording.own.end.rounds
            && self.playback.course.claim() == self.recording.actual()
    }
}
