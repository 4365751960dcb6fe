//! One game, played frame by frame from its events.

use ferromino_engine::{Direction, Key, Keys, Micros, SECOND, Shape, Turn};

use super::{
    events::{Action, Events, KeyEvent},
    falling::Falling,
    field::Field,
    garbage::Garbage,
    random::Bags,
    repeat::Repeat,
    rules::{GUARD_SLICES, Growing, Rules},
    scoring::Scoring,
};
use crate::import::{
    error::{Figure, SkipReason},
    film::{Film, Stage},
    recorder::Recorder,
};

/// In rows a frame.
const INSTANT_SOFT_DROP: f64 = 400.0;
/// The rows that soft drop gives for each unit of its factor, in any slice however short.
const LEAST_SOFT_DROP: f64 = 0.05;
const HARD_DROP_POINTS: u64 = 2;

/// Why play ends before the events do.
enum Stop {
    ToppedOut,
    Skip(SkipReason),
}

impl From<SkipReason> for Stop {
    fn from(why: SkipReason) -> Stop {
        Stop::Skip(why)
    }
}

type Played = Result<(), Stop>;

/// What playing takes besides the rules and the events.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    pub(super) many_opponents: bool,
    /// The frame of the `end` event is played to its end.
    pub(super) finishes_last_frame: bool,
    /// Play is given up as soon as it passes this.
    pub(super) stated_pieces: u32,
    pub(super) wants_film: bool,
}

/// All that a [`Stage`] shows.
pub(super) struct State {
    pub(super) field: Field,
    pub(super) scoring: Scoring,
    held: Option<Shape>,
    may_hold: bool,
    dealt: u32,
}

impl State {
    fn stage(&self) -> Stage {
        Stage {
            board: self.field.board(),
            held: self.held,
            may_hold: self.may_hold,
            dealt: self.dealt,
            tally: self.scoring.tally,
            streaks: self.scoring.streaks,
            level: self.scoring.level,
        }
    }
}

/// A game at its end.
pub(super) struct Outcome {
    pub(super) state: State,
    pub(super) rows_sent: u32,
    pub(super) length: Micros,
    pub(super) film: Film,
}

struct Machine<'a> {
    rules: &'a Rules,
    plan: Plan,
    state: State,
    bags: Bags,
    falling: Falling,
    repeat: Repeat,
    garbage: Garbage,
    gravity: Growing,
    keys: Keys,
    /// The slices for which a hard drop is still ignored.
    guard: u8,
    frame: u32,
    /// How much of the frame has been played.
    subframe: f64,
    /// The time of the `end` event, once it is reached. The rest of its frame takes no time.
    ended_at: Option<Micros>,
    recorder: Recorder,
}

pub(super) fn play(rules: &Rules, events: &Events, plan: Plan) -> Result<Outcome, SkipReason> {
    let mut machine = Machine::new(rules, plan);
    let length = match machine.run(events) {
        Ok(()) | Err(Stop::ToppedOut) => machine.now(),
        Err(Stop::Skip(why)) => return Err(why),
    };
    let Machine { state, garbage, recorder, .. } = machine;
    let film = recorder.finish(length, rules.previews, || {
        let mut bags = Bags::new(rules.seed, rules.no_szo);
        (0..state.dealt + 14).map(|_| bags.deal()).collect()
    });
    Ok(Outcome { state, rows_sent: garbage.rows_sent, length, film })
}

impl<'a> Machine<'a> {
    fn new(rules: &'a Rules, plan: Plan) -> Machine<'a> {
        let mut bags = Bags::new(rules.seed, rules.no_szo);
        let mut machine = Machine {
            rules,
            plan,
            state: State {
                field: Field::new(rules.width, rules.height, rules.hidden_rows),
                scoring: Scoring::new(rules.attack, rules.levels),
                held: None,
                may_hold: rules.has_hold,
                dealt: 1,
            },
            falling: Falling::new(bags.deal(), rules),
            bags,
            repeat: Repeat::new(rules.controls),
            garbage: Garbage::new(rules.garbage, rules.seed, rules.width, plan.many_opponents),
            gravity: rules.gravity,
            keys: Keys::default(),
            guard: 0,
            frame: 0,
            subframe: 0.0,
            ended_at: None,
            recorder: Recorder::new(plan.wants_film),
        };
        machine.take_level_gravity();
        machine
    }

    fn now(&self) -> Micros {
        let frames = f64::from(self.frame) + self.subframe.min(1.0);
        self.ended_at.unwrap_or((frames * SECOND as f64 / 60.0).round() as Micros)
    }

    fn run(&mut self, events: &Events) -> Played {
        self.show_stage(true)?;
        self.sonic();
        self.show_piece();
        for event in &events.list {
            self.run_to(event.frame)?;
            match &event.action {
                Action::Key(key) => self.key(*key)?,
                Action::Interaction(packet) => {
                    self.garbage.receive(*packet)?;
                    self.show_waiting();
                }
                Action::Confirm(id) => self.garbage.confirm(*id, self.frame),
                Action::Target(opponents) => self.garbage.target(opponents),
            }
        }
        self.run_to(events.end)?;
        self.ended_at = Some(self.now());
        if self.plan.finishes_last_frame {
            self.last_slice()?;
        }
        Ok(())
    }

    fn run_to(&mut self, frame: u32) -> Played {
        while self.frame < frame {
            self.last_slice()?;
            if let Some(hole) = self.garbage.finish_frame(self.frame) {
                self.raise_under_piece(hole)?;
            }
            self.gravity.grow(self.frame);
            self.state.scoring.rules.multiplier.grow(self.frame);
        }
        Ok(())
    }

    /// The rest of a frame, which already counts as the next.
    fn last_slice(&mut self) -> Played {
        let rest = 1.0 - self.subframe;
        (self.frame, self.subframe) = (self.frame + 1, 0.0);
        self.slice(rest)
    }

    fn slice(&mut self, frames: f64) -> Played {
        if let Some((direction, shifts)) = self.repeat.advance(frames) {
            for _ in 0..shifts {
                if !self.shift(direction) {
                    break;
                }
            }
        }
        self.fall(frames)?;
        self.show_piece();
        Ok(())
    }

    fn key(&mut self, event: KeyEvent) -> Played {
        if event.subframe > self.subframe {
            let frames = event.subframe - self.subframe;
            self.subframe = event.subframe;
            self.slice(frames)?;
        }
        let Some(key) = event.key else { return Ok(()) };
        self.keys.set(key, event.pressed);
        self.recorder.key(self.now(), key, event.pressed);
        match (key, event.pressed) {
            (Key::Shift(direction), true) => {
                self.repeat.press(direction, event.hoisted);
                self.shift(direction);
            }
            (Key::Shift(direction), false) => self.repeat.release(direction),
            (Key::Turn(Turn::Flip), true) if !self.rules.has_half_turns => {}
            (Key::Turn(turn), true) => self.turn(turn),
            (Key::Hard, true) if self.guard == 0 && self.rules.has_hard_drop => self.hard_drop()?,
            (Key::Hold, true) if self.state.may_hold => self.hold()?,
            _ => {}
        }
        self.show_piece();
        Ok(())
    }

    fn shift(&mut self, direction: Direction) -> bool {
        let moved = self.falling.shift(direction, &self.state.field);
        self.repeat.at_wall = !moved;
        if moved {
            self.sonic();
            self.falling.restart_timer(self.rules);
        }
        moved
    }

    fn turn(&mut self, turn: Turn) {
        if self.falling.turn(turn, &self.state.field, self.rules) {
            self.repeat.cut();
        }
    }

    fn fall(&mut self, frames: f64) -> Played {
        self.guard = self.guard.saturating_sub(1);
        let mut rows = self.gravity.value * frames;
        if self.keys.contains(Key::Soft) {
            rows = match self.rules.controls.sdf {
                None => INSTANT_SOFT_DROP * frames,
                Some(sdf) => (rows * sdf).max(LEAST_SOFT_DROP * sdf),
            };
        }
        rows += 0.5 * frames * f64::from(self.falling.excess_turns(self.rules));
        if self.falling.is_spent(self.rules) && !self.state.field.fits(self.falling.piece.lower()) {
            return self.lock_by_itself();
        }
        while rows > 0.0 {
            let step = rows.min(1.0);
            if !self.step(step) {
                self.falling.lock_timer += frames;
                if self.falling.lock_timer > self.rules.lock_frames {
                    return self.lock_by_itself();
                }
                break;
            }
            rows -= step;
        }
        Ok(())
    }

    /// Returns whether the piece could fall.
    fn step(&mut self, rows: f64) -> bool {
        let Some(fallen) = self.falling.step(rows, &self.state.field, self.rules) else {
            return false;
        };
        if self.keys.contains(Key::Soft) {
            self.state.scoring.tally.score += u64::from(fallen);
        }
        true
    }

    /// Lands the piece without locking it, if it falls a whole board in a frame.
    fn sonic(&mut self) {
        let Rules { version, height, gravity_may_be_sonic, controls, .. } = *self.rules;
        let is_sonic = |factor: f64| self.gravity.value * factor >= f64::from(height);
        let by_soft_drop = self.keys.contains(Key::Soft)
            && controls.soft_drop_may_be_sonic
            && controls.sdf.is_none_or(is_sonic);
        if version >= 17 && (by_soft_drop || gravity_may_be_sonic && is_sonic(1.0)) {
            while self.step(1.0) {}
        }
    }

    fn hard_drop(&mut self) -> Played {
        while self.falling.step(1.0, &self.state.field, self.rules).is_some() {
            self.state.scoring.tally.score += HARD_DROP_POINTS;
        }
        self.lock()
    }

    fn lock_by_itself(&mut self) -> Played {
        if self.rules.controls.safe_lock {
            self.guard = GUARD_SLICES;
        }
        self.lock()
    }

    fn lock(&mut self) -> Played {
        self.check_height()?;
        let State { field, scoring, .. } = &mut self.state;
        if scoring.tally.pieces == self.plan.stated_pieces {
            return Err(SkipReason::Differs(Figure::Pieces).into());
        }
        let (piece, level) = (self.falling.piece, scoring.level);
        let (clear, volley) = scoring.lock(field.place(piece), self.falling.spin);
        for rows in volley.into_iter().filter(|&rows| rows > 0) {
            self.garbage.attack(rows, scoring.tally.pieces);
        }
        if clear.lines == 0 {
            self.garbage.enter(self.frame)?.into_iter().for_each(|hole| field.raise(hole));
        } else {
            self.garbage.hold_back(self.frame);
        }
        if scoring.level != level {
            self.take_level_gravity();
        }

        let is_hidden = piece.cells().iter().all(|&(_, y)| y >= self.rules.height as i8);
        let is_locked_out = self.rules.locks_out && is_hidden && !self.is_clutch();
        self.state.may_hold = self.rules.has_hold;
        let is_alive = !is_locked_out && self.spawn(None);
        self.check_height()?;
        let next = is_alive.then_some(self.falling.piece);
        self.recorder.lock(self.now(), piece, clear, next, || self.state.stage());
        self.show_waiting();
        self.start_turn(is_alive)
    }

    fn hold(&mut self) -> Played {
        let held = self.state.held.replace(self.falling.piece.shape);
        self.state.may_hold = false;
        let is_alive = self.spawn(held);
        self.show_stage(is_alive)?;
        self.start_turn(is_alive)
    }

    fn is_clutch(&self) -> bool {
        self.rules.clutch && self.state.scoring.streaks.clearing_pieces > 0
    }

    /// Brings in the piece from hold, or else the next. Returns whether it fits.
    fn spawn(&mut self, held: Option<Shape>) -> bool {
        self.repeat.cut();
        self.repeat.at_wall = false;
        self.state.dealt += u32::from(held.is_none());
        self.falling = Falling::new(held.unwrap_or_else(|| self.bags.deal()), self.rules);
        if self.rules.version >= 19 && self.is_clutch() {
            self.falling.clutch(&self.state.field);
        }
        self.state.field.fits(self.falling.piece)
    }

    /// Lets the keys that are down act on a new piece (IHS and IRS).
    fn start_turn(&mut self, is_alive: bool) -> Played {
        if !is_alive {
            return Err(Stop::ToppedOut);
        }
        let controls = &self.rules.controls;
        if controls.initial_hold && self.state.may_hold && self.keys.contains(Key::Hold) {
            return self.hold();
        }
        if controls.initial_turn {
            let down = |turn| usize::from(self.keys.contains(Key::Turn(turn)));
            let flip = if self.rules.has_half_turns { down(Turn::Flip) } else { 0 };
            let quarters = (down(Turn::Cw) + 2 * flip + 3 * down(Turn::Ccw)) % 4;
            if let Some(turn) = [None, Some(Turn::Cw), Some(Turn::Flip), Some(Turn::Ccw)][quarters]
            {
                self.turn(turn);
            }
        }
        self.sonic();
        Ok(())
    }

    fn raise_under_piece(&mut self, hole: u8) -> Played {
        self.state.field.raise(hole);
        if !self.state.field.fits(self.falling.piece) {
            self.falling.lift();
        }
        let is_alive = self.state.field.fits(self.falling.piece);
        self.show_stage(is_alive)?;
        self.show_waiting();
        if is_alive { Ok(()) } else { Err(Stop::ToppedOut) }
    }

    fn take_level_gravity(&mut self) {
        if let Some(levels) = self.rules.levels {
            self.gravity.value = levels.gravity(self.state.scoring.level);
        }
    }

    fn check_height(&self) -> Result<(), SkipReason> {
        if self.state.field.outgrows_board(self.falling.piece) {
            return Err(SkipReason::UnsupportedRules("a stack too tall to be shown".into()));
        }
        Ok(())
    }

    fn show_stage(&mut self, is_alive: bool) -> Result<(), SkipReason> {
        self.check_height()?;
        let piece = is_alive.then_some(self.falling.piece);
        self.recorder.stage(self.now(), piece, || self.state.stage());
        Ok(())
    }

    fn show_piece(&mut self) {
        if self.plan.wants_film {
            self.recorder.piece(self.now(), Some(self.falling.piece));
        }
    }

    fn show_waiting(&mut self) {
        if self.plan.wants_film {
            self.recorder.waiting(self.now(), self.garbage.waiting());
        }
    }
}
