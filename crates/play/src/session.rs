//! One game from its countdown to its end, on a clock that can stop.

use ferromino_engine::{Game, Handling, Key, MILLISECOND, Micros, SECOND};

use crate::{Cause, Effect, Mode, Phase, Previews, Setup, Summary, View};

const COUNTDOWN_BEAT: Micros = 600 * MILLISECOND;
const COUNTDOWN: Micros = 3 * COUNTDOWN_BEAT;
/// The clock on screen shows tenths of a second.
const CLOCK_STEP: Micros = 100 * MILLISECOND;
/// A longer gap between two calls means that the machine slept or stalled.
const STALL: Micros = 2 * SECOND;
/// After this much play, the restart key must be held.
const WORTH_KEEPING: Micros = 30 * SECOND;
const RESTART_HOLD: Micros = 500 * MILLISECOND;

#[derive(Debug)]
pub struct Session {
    setup: Setup,
    game: Game,
    /// The caller's clock at the latest call.
    seen_at: Micros,
    countdown_left: Micros,
    paused: bool,
    retired: bool,
    /// In the order pressed.
    keys_down: Vec<Key>,
    /// The game time at which the restart key will have been held for long enough.
    restart_at: Option<Micros>,
    effects: Vec<Effect>,
}

impl Session {
    /// Starts the countdown.
    pub fn new(setup: Setup, now: Micros) -> Session {
        Session {
            setup,
            game: Game::new(setup.rules(), setup.handling, setup.seed),
            seen_at: now,
            countdown_left: COUNTDOWN,
            paused: false,
            retired: false,
            keys_down: Vec::new(),
            restart_at: None,
            effects: Vec::new(),
        }
    }

    /// Starts the game at once.
    pub fn without_countdown(setup: Setup, now: Micros) -> Session {
        Session { countdown_left: 0, ..Session::new(setup, now) }
    }

    pub fn mode(&self) -> Mode {
        self.setup.category.mode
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
        let until = self.game.now() + gap - counted_down;
        self.effects.extend(self.game.advance(until).filter_map(Effect::of));
    }

    /// When the view next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        if !self.is_running() {
            return None;
        }
        if self.countdown_left > 0 {
            return Some(self.seen_at + (self.countdown_left - 1) % COUNTDOWN_BEAT + 1);
        }
        let played = self.game.now();
        let clock_step = (played / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = [self.game.next_deadline(), self.restart_at].into_iter().flatten();
        Some(self.seen_at + due.fold(clock_step, Micros::min).saturating_sub(played))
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
        let played = self.game.now();
        let hold = if played < WORTH_KEEPING { 0 } else { RESTART_HOLD };
        self.restart_at =
            (pressed && self.is_running()).then(|| self.restart_at.unwrap_or(played + hold));
    }

    /// Whether the restart key has been down for long enough that the caller should start anew.
    pub fn wants_restart(&self) -> bool {
        self.is_running() && self.restart_at.is_some_and(|at| at <= self.game.now())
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

    pub fn set_handling(&mut self, now: Micros, handling: Handling) {
        self.advance(now);
        self.game.set_handling(handling);
    }

    /// Ends the game as it stands.
    pub fn retire(&mut self, now: Micros) {
        self.advance(now);
        self.retired = true;
    }

    /// `None` until the game is over.
    pub fn summary(&self) -> Option<Summary> {
        self.cause().map(|_| Summary {
            category: self.setup.category,
            tally: self.game.tally(),
            ms: self.game.now() / MILLISECOND,
        })
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self, previews: Previews) -> View {
        let effects = std::mem::take(&mut self.effects);
        View::new(&self.setup, self.phase(), &self.game, previews, effects)
    }

    fn phase(&self) -> Phase {
        match self.cause() {
            Some(cause) => Phase::Over { cause },
            None if self.paused => Phase::Paused,
            None if self.countdown_left > 0 => {
                Phase::Countdown { beat: self.countdown_left.div_ceil(COUNTDOWN_BEAT) as u8 }
            }
            None => Phase::Playing { restarting: self.restart_at.is_some() },
        }
    }

    fn cause(&self) -> Option<Cause> {
        self.game.ending().map(Cause::from).or(self.retired.then_some(Cause::Retired))
    }

    fn is_running(&self) -> bool {
        !self.paused && self.cause().is_none()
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
        for key in self.keys_down.clone() {
            if matches!(key, Key::Shift(_) | Key::Soft) {
                self.send(key, true);
            }
        }
    }

    fn send(&mut self, key: Key, pressed: bool) {
        let events = self.game.input(self.game.now(), key, pressed);
        self.effects.extend(events.filter_map(Effect::of));
    }
}
