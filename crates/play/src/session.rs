//! One game from its countdown to its end, on a clock that can stop, recorded as it goes.

use ferromino_engine::{Key, MILLISECOND, Micros, SECOND};
use ferromino_formats::{Input, InputLog, Replay, Retuning};

use crate::{
    Phase, Ranking, Recording, Setup, Summary, Tuning, View, course::Course, view::CLOCK_STEP,
};

const COUNTDOWN_BEAT: Micros = 600 * MILLISECOND;
const COUNTDOWN: Micros = 3 * COUNTDOWN_BEAT;
/// A longer gap between two calls means that the machine slept or stalled.
const STALL: Micros = 2 * SECOND;
/// After this much play, the restart key must be held.
const WORTH_KEEPING: Micros = 30 * SECOND;
const RESTART_HOLD: Micros = 500 * MILLISECOND;
const LONGEST_GAME: Micros = Replay::MAX_MS as Micros * MILLISECOND;

#[derive(Debug)]
pub struct Session {
    course: Course,
    inputs: InputLog,
    tunings: Vec<Retuning>,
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
    /// Starts the countdown.
    pub fn new(setup: Setup, tuning: Tuning, now: Micros) -> Session {
        Session { countdown_left: COUNTDOWN, ..Session::without_countdown(setup, tuning, now) }
    }

    /// Starts the game at once.
    pub fn without_countdown(setup: Setup, tuning: Tuning, now: Micros) -> Session {
        let mut session =
            Session::around(Course::new(setup, tuning), InputLog::default(), Vec::new(), now);
        session.record_tuning();
        session
    }

    /// Takes up a saved game where it stopped, paused. `None` if it has ended, or if its inputs
    /// do not lead to where it says that it stopped.
    pub fn resume(saved: Recording) -> Option<Session> {
        let Recording { replay, end, .. } = saved;
        if end.game.ending().is_some() || end.claim() != replay.claim {
            return None;
        }
        let mut session = Session::around(end, replay.inputs, replay.tunings, 0);
        session.keys_down = Key::ALL.into();
        session.stop_clock();
        Some(session)
    }

    fn around(course: Course, inputs: InputLog, tunings: Vec<Retuning>, now: Micros) -> Session {
        Session {
            played: course.game.now(),
            course,
            inputs,
            tunings,
            seen_at: now,
            countdown_left: 0,
            paused: false,
            retired: false,
            keys_down: Vec::new(),
            restart_at: None,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.course.setup
    }

    pub fn tuning(&self) -> Tuning {
        self.course.tuning
    }

    /// Brings the game up to `now`. Call it by every [`Session::next_deadline`]: after a gap of
    /// over two seconds, the game is paused as it stood at the gap's start.
    pub fn advance(&mut self, now: Micros) {
        let gap = now.saturating_sub(self.seen_at);
        self.seen_at += gap;
        if !self.is_running() {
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
            self.press_keys_held_in_countdown();
        }
        self.played = (self.played + gap - counted_down).min(LONGEST_GAME);
        self.course.advance(self.played - self.played % MILLISECOND);
        self.retired = self.played == LONGEST_GAME;
    }

    /// When the view next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.is_running() {
            return None;
        }
        if self.countdown_left > 0 {
            return Some(self.seen_at + (self.countdown_left - 1) % COUNTDOWN_BEAT + 1);
        }
        let clock_step = (self.played / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = [self.course.game.next_deadline(), self.restart_at].into_iter().flatten();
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
        if tuning != self.course.tuning && !self.is_over() {
            self.course.retune(tuning);
            self.record_tuning();
        }
    }

    /// Ends the game as it stands.
    pub fn retire(&mut self, now: Micros) {
        self.advance(now);
        self.retired = true;
    }

    pub fn is_over(&self) -> bool {
        self.retired || self.course.game.ending().is_some()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && !self.is_over()
    }

    /// The game as it stands, as if it ended now.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.course)
    }

    /// The game so far. That of an unfinished game is its saved form.
    pub fn replay(&self) -> Replay {
        let Setup { mode, day, rules, seed } = self.course.setup;
        Replay {
            mode: mode.name().to_owned(),
            day,
            rules,
            seed,
            tunings: self.tunings.clone(),
            inputs: self.inputs.clone(),
            until_ms: self.course.game.now().div_ceil(MILLISECOND) as u32,
            claim: self.course.claim(),
        }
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
        View::take(&mut self.course, phase)
    }

    /// A race is restarted all the time, however long it has run.
    fn is_worth_keeping(&self) -> bool {
        self.played >= WORTH_KEEPING && self.course.setup.mode.ranking() != Some(Ranking::Time)
    }

    fn stop_clock(&mut self) {
        if self.is_running() {
            // Oldest first, so that no waiting direction takes over and shifts the piece.
            for key in std::mem::take(&mut self.keys_down) {
                self.send(key, false);
            }
            self.restart_at = None;
            self.paused = true;
        }
    }

    /// Only keys that act while they are held: a hard drop pressed too early must not waste a piece.
    fn press_keys_held_in_countdown(&mut self) {
        let handling = self.course.tuning.handling;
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
        if !self.is_over() {
            self.inputs.push(Input { at_ms: self.course.ms(), key, pressed });
            self.course.input(key, pressed);
        }
    }

    fn record_tuning(&mut self) {
        let (at_ms, after_inputs) = (self.course.ms(), self.inputs.count());
        let Tuning { handling, previews } = self.course.tuning;
        self.tunings.push(Retuning {
            at_ms,
            after_inputs,
            handling,
            previews: previews.get() as u8,
        });
    }
}
