//! The Modern machine, which also plays the Simple games: its clock and its keys. What happens to
//! a piece is in [`moves`].

mod lock_delay;
mod moves;
mod repeat;

use crate::{
    Direction, Handling, Key, LockMs, Micros, Piece, RuleSet, Shape, Spin, scoring::Streaks,
    state::State,
};
use lock_delay::LockDelay;
use repeat::Repeat;

#[derive(Clone, Debug)]
pub(crate) struct Modern {
    pub(crate) handling: Handling,
    pub(crate) held: Option<Shape>,
    pub(crate) may_hold: bool,
    /// Meaningless once the game has ended.
    falling: Falling,
    repeat: Repeat,
    /// When the soft drop delay of the latest press ends.
    soft_drop_from: Micros,
    /// When the last piece locked other than by a hard drop.
    locked_by_itself_at: Option<Micros>,
    pub(crate) streaks: Streaks,
}

/// The piece in play, with all that starts afresh at a spawn.
#[derive(Clone, Copy, Debug)]
struct Falling {
    piece: Piece,
    /// When the current fall interval began.
    since: Micros,
    lock_delay: LockDelay,
    upward_kicks: u8,
    /// What locking here would count as.
    spin: Spin,
}

/// Something that the game does by itself.
#[derive(Clone, Copy)]
enum Step {
    InstantFall,
    Repeat(Direction),
    Fall,
    Lock,
}

impl Modern {
    pub(crate) fn start(state: &mut State, handling: Handling, held: Option<Shape>) -> Modern {
        let first = Falling::dealt(state);
        let mut modern = Modern {
            handling,
            held,
            may_hold: state.rules.hold,
            falling: first,
            repeat: Repeat::default(),
            soft_drop_from: 0,
            locked_by_itself_at: None,
            streaks: Streaks::default(),
        };
        modern.enter(state);
        modern
    }

    pub(crate) fn piece(&self) -> Piece {
        self.falling.piece
    }

    pub(crate) fn spin(&self) -> Spin {
        self.falling.spin
    }

    pub(crate) fn key(&mut self, state: &mut State, key: Key, pressed: bool) {
        match (key, pressed) {
            (Key::Shift(direction), true) => {
                self.repeat.press(direction, state.now, &self.handling);
                self.shift(state, direction);
            }
            (Key::Shift(direction), false) => {
                self.repeat.release(direction, state.now, &self.handling)
            }
            (Key::Soft, true) => {
                self.soft_drop_from = state.now + self.handling.soft_drop_delay_ms.micros();
                self.fall_one_row(state);
            }
            (Key::Turn(turn), true) => self.turn(state, turn),
            (Key::Hard, true) => self.hard_drop(state),
            (Key::Hold, true) => self.hold(state),
            (_, false) => {}
        }
    }

    pub(crate) fn next_deadline(&self, state: &State) -> Option<Micros> {
        self.next_step(state).map(|(at, _)| at)
    }

    pub(crate) fn run_until(&mut self, state: &mut State, until: Micros) {
        while state.is_live() {
            let Some((at, step)) = self.next_step(state).filter(|&(at, _)| at <= until) else {
                return self.set_clock(state, until);
            };
            // An instant fall goes before the repeats of its moment, so it leaves them unspent.
            if !matches!(step, Step::InstantFall) {
                self.set_clock(state, at);
            }
            match step {
                Step::InstantFall => self.fall_to(state, state.board.landing(self.falling.piece)),
                Step::Repeat(direction) => self.shift(state, direction),
                Step::Fall => self.fall_one_row(state),
                Step::Lock => self.lock_by_itself(state),
            }
        }
    }

    fn set_clock(&mut self, state: &mut State, now: Micros) {
        state.now = now;
        self.repeat.spend(now, &self.handling);
    }

    /// The earliest step. At equal times a repeat goes before a fall or a lock. A blocked repeat
    /// changes nothing, so it is no step.
    fn next_step(&self, state: &State) -> Option<(Micros, Step)> {
        let vertical = match self.falling.lock_delay.since() {
            Some(since) => self.lock_step(state, since),
            None => self.fall_step(state),
        };
        if let Some((_, Step::InstantFall)) = vertical {
            return vertical;
        }
        let has_room = |direction: Direction| {
            state.board.fits(self.falling.piece.shifted((direction.columns(), 0)))
        };
        let repeat = self.repeat.next().filter(|&(direction, _)| has_room(direction));
        let repeat = repeat.map(|(direction, due)| (due, Step::Repeat(direction)));
        let (at, step) = match (repeat, vertical) {
            (Some(repeat), Some(vertical)) if vertical.0.max(state.now) < repeat.0 => vertical,
            _ => repeat.or(vertical)?,
        };
        Some((at.max(state.now), step))
    }

    fn lock_step(&self, state: &State, resting_since: Micros) -> Option<(Micros, Step)> {
        let rules = &state.rules;
        if !rules.gravity {
            return None;
        }
        let due = if rules.set == RuleSet::Modern {
            resting_since + rules.lock_ms.micros()
        } else {
            // A custom game's fall can be instant, but its lock must not be.
            let interval = rules.fall_interval(state.level, state.tally.score);
            self.falling.since + interval.max(LockMs::of::<50>().micros())
        };
        Some((due, Step::Lock))
    }

    fn fall_step(&self, state: &State) -> Option<(Micros, Step)> {
        let interval = state.rules.fall_interval(state.level, state.tally.score);
        let fall = |interval: Micros, applies_from: Micros| {
            if interval == 0 && applies_from <= state.now {
                (state.now, Step::InstantFall)
            } else {
                ((self.falling.since + interval).max(applies_from), Step::Fall)
            }
        };
        let gravity = state.rules.gravity.then(|| fall(interval, 0));
        if !state.keys.contains(Key::Soft) {
            return gravity;
        }
        let soft_drop = fall(self.handling.soft_drop.hasten(interval), self.soft_drop_from);
        // Soft drop is never the slower, but its delay can make it the later.
        match gravity {
            Some(gravity)
                if interval == 0
                    || (gravity.0 < soft_drop.0 && state.now < self.soft_drop_from) =>
            {
                Some(gravity)
            }
            _ => Some(soft_drop),
        }
    }
}
