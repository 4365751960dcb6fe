//! One game from its countdown to its end, on a clock that can stop, recorded as it goes.

mod practice;
mod request;
mod robot;
mod versus;

use ferromino_engine::{Key, MILLISECOND, Micros, SECOND};
use ferromino_formats::Replay;

use crate::{
    Mode, Phase, Ranking, Recording, Setup, Summary, Tuning, View, course::Course,
    playback::Timeline, side::Side, view::CLOCK_STEP,
};
use practice::Practice;
pub(crate) use practice::PracticeView;
pub use practice::Practise;
use request::Request;
pub use robot::Seat;
use versus::Rival;

const COUNTDOWN_BEAT: Micros = 600 * MILLISECOND;
const COUNTDOWN: Micros = 3 * COUNTDOWN_BEAT;
/// A longer gap between two calls means that the machine slept or stalled.
const STALL: Micros = 2 * SECOND;
/// After this much play, the restart key must be held.
const WORTH_KEEPING: Micros = 30 * SECOND;
const RESTART_HOLD: Micros = 500 * MILLISECOND;
const LONGEST_GAME: Micros = Replay::MAX_MS as Micros * MILLISECOND;
/// Only the robot, flat out, gets there before the longest game is over.
const LARGEST_TRACK: usize = Replay::MAX_BYTES / 8 * 7;

#[derive(Debug)]
pub struct Session {
    own: Side,
    rival: Option<Rival>,
    /// The player's. While the robot plays, the game has the robot's handling.
    tuning: Tuning,
    request: Option<Request>,
    practice: Option<Practice>,
    /// The caller's clock at the latest call.
    seen_at: Micros,
    countdown_left: Micros,
    /// The game itself is only ever advanced to whole milliseconds of this, as a replay stores them.
    played: Micros,
    paused: bool,
    retired: bool,
    /// In the order pressed.
    keys_down: Vec<Key>,
    /// The game time at which the restart key will have been held for long enough.
    restart_at: Option<Micros>,
}

impl Session {
    /// Starts the countdown. Practice has none.
    pub fn new(setup: Setup, tuning: Tuning, now: Micros) -> Session {
        if setup.mode == Mode::Practice {
            return Session::practising(&Course::new(setup, tuning), now);
        }
        Session { countdown_left: COUNTDOWN, ..Session::without_countdown(setup, tuning, now) }
    }

    /// Starts the game at once.
    pub fn without_countdown(setup: Setup, tuning: Tuning, now: Micros) -> Session {
        let rival = setup.versus.map(|versus| Rival::new(Side::new(setup, versus::TUNING), versus));
        Session::around(Side::new(setup, tuning), rival, now)
    }

    /// Takes up a saved game where it stopped, paused. `None` if it has ended, or if its inputs
    /// do not lead to where it says that it stopped.
    pub fn resume(saved: Recording) -> Option<Session> {
        if saved.own.end.is_over() || saved.actual() != saved.claimed() {
            return None;
        }
        // The attacks so far are in the other track already.
        let side = |Timeline { track, end, .. }| Side {
            course: Course { outgoing: 0, ..end },
            track,
            pilot: None,
        };
        let rival = saved.rival.map(side).zip(saved.own.end.setup.versus);
        let mut session = Session::around(
            side(saved.own),
            rival.map(|(side, versus)| Rival::new(side, versus)),
            0,
        );
        session.keys_down = Key::ALL.into();
        session.stop_clock();
        Some(session)
    }

    fn around(own: Side, rival: Option<Rival>, now: Micros) -> Session {
        Session {
            played: own.course.now,
            tuning: own.course.tuning,
            own,
            rival,
            request: None,
            practice: None,
            seen_at: now,
            countdown_left: 0,
            paused: false,
            retired: false,
            keys_down: Vec::new(),
            restart_at: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.own.course.setup
    }

    pub fn tuning(&self) -> Tuning {
        self.tuning
    }

    /// Brings the game up to `now`. Call it by every [`Session::next_deadline`]: after a gap of
    /// over two seconds, the game is paused as it stood at the gap's start.
    pub fn advance(&mut self, now: Micros) {
        let gap = now.saturating_sub(self.seen_at);
        self.seen_at += gap;
        if !self.is_live() {
            return;
        }
        if gap > STALL {
            return self.stop_clock();
        }
        let counted_down = gap.min(self.countdown_left);
        self.countdown_left -= counted_down;
        if self.countdown_left > 0 {
            return;
        }
        if counted_down > 0 {
            self.press_keys_held_early();
        }
        self.played = (self.played + gap - counted_down).min(LONGEST_GAME);
        self.own.advance(self.whole_ms());
        self.referee();
        self.coach();
        self.retired = self.played == LONGEST_GAME || self.own.track.most_bytes() > LARGEST_TRACK;
    }

    /// When the view next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.is_live() {
            return None;
        }
        if self.countdown_left > 0 {
            return Some(self.seen_at + (self.countdown_left - 1) % COUNTDOWN_BEAT + 1);
        }
        let clock_step = (self.played / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = [self.own.next_deadline(), self.rival_deadline(), self.restart_at]
            .into_iter()
            .flatten();
        let due = due.fold(clock_step, Micros::min).next_multiple_of(MILLISECOND);
        Some(self.seen_at + due.saturating_sub(self.played))
    }

    /// Presses or releases a play key. A paused or ended game ignores it.
    pub fn input(&mut self, now: Micros, key: Key, pressed: bool) {
        self.advance(now);
        if !self.is_running() || self.keys_down.contains(&key) == pressed {
            return;
        }
        if pressed {
            self.keys_down.push(key);
        } else {
            self.keys_down.retain(|&down| down != key);
        }
        if self.countdown_left == 0 {
            self.send(key, pressed);
            self.referee();
            self.coach();
        }
    }

    /// Presses or releases the restart key. See [`Session::wants_restart`].
    pub fn restart_key(&mut self, now: Micros, pressed: bool) {
        self.advance(now);
        let due = self.played + if self.is_worth_keeping() { RESTART_HOLD } else { 0 };
        self.restart_at = (pressed && self.is_running()).then(|| self.restart_at.unwrap_or(due));
    }

    /// Whether the restart key has been down for long enough that the caller should start anew.
    pub fn wants_restart(&self) -> bool {
        self.is_running() && self.restart_at.is_some_and(|at| at <= self.played)
    }

    /// Pausing stops the clock and releases every key.
    pub fn set_paused(&mut self, now: Micros, paused: bool) {
        self.advance(now);
        if paused {
            self.stop_clock();
        } else {
            self.paused = false;
        }
    }

    pub fn retune(&mut self, now: Micros, tuning: Tuning) {
        self.advance(now);
        self.tuning = tuning;
        if !self.retired {
            self.own.retune(self.tuning_in_force());
        }
    }

    /// Ends the game as it stands.
    pub fn retire(&mut self, now: Micros) {
        self.advance(now);
        self.retired = true;
    }

    pub fn is_over(&self) -> bool {
        self.retired || (self.own.course.is_over() && self.practice.is_none())
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// The game as it stands, as if it ended now.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.own.course)
    }

    /// The game so far. That of an unfinished game is its saved form.
    pub fn replay(&self) -> Replay {
        self.own.course.replay(&self.own.track, self.rival.as_ref().map(|rival| &rival.side.track))
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self) -> View {
        let phase = if self.is_over() {
            Phase::Over { cause: self.summary().cause }
        } else if self.paused {
            Phase::Paused { worth_keeping: self.is_worth_keeping() }
        } else if self.countdown_left > 0 {
            Phase::Countdown { beat: self.countdown_left.div_ceil(COUNTDOWN_BEAT) as u8 }
        } else {
            Phase::Playing { restarting: self.restart_at.is_some() }
        };
        let mut view = View::take(
            &mut self.own.course,
            self.rival.as_mut().map(|rival| &mut rival.side.course),
            phase,
        );
        view.piloted = self.is_piloted();
        let hint = self.request.as_ref().and_then(|request| request.outline(&self.own.course.game));
        view.field.hint = view.field.piece.and(hint);
        self.show_practice(&mut view);
        view
    }

    /// A race is restarted all the time, however long it has run.
    fn is_worth_keeping(&self) -> bool {
        self.practice.is_none()
            && self.played >= WORTH_KEEPING
            && self.own.course.setup.mode.ranking() != Some(Ranking::Time)
    }

    /// Whether the clock runs and keys act.
    fn is_live(&self) -> bool {
        self.is_running() && !self.stands_still()
    }

    fn stop_clock(&mut self) {
        if self.is_running() {
            self.release_keys();
            self.keys_down.clear();
            self.restart_at = None;
            self.paused = true;
        }
    }

    /// Only keys that act while they are held: a hard drop pressed too early must not waste a piece.
    fn press_keys_held_early(&mut self) {
        let handling = self.tuning.handling;
        for key in self.keys_down.clone() {
            match key {
                Key::Shift(_) | Key::Soft => self.send(key, true),
                Key::Turn(_) if handling.initial_turn => self.send(key, true),
                Key::Hold if handling.initial_hold => self.send(key, true),
                _ => {}
            }
        }
    }

    fn send(&mut self, key: Key, pressed: bool) {
        if !self.retired
            && !self.stands_still()
            && self.own.pilot.is_none()
            && self.own.course.round_won.is_none()
        {
            self.own.send(key, pressed);
        }
    }

    fn release_keys(&mut self) {
        // Oldest first, so that no waiting direction takes over and shifts the piece.
        for key in self.keys_down.clone() {
            self.send(key, false);
        }
    }

    /// The time played, as far as the boards may be advanced.
    fn whole_ms(&self) -> Micros {
        self.played - self.played % MILLISECOND
    }
}
