//! The machine: its state, its clock and its keys. What happens to a piece is in [`moves`].

mod moves;

use std::vec::Drain;

use crate::{
    Board, Direction, Ending, Event, Handling, Key, Micros, Piece, Rules, Shape, Spin, Tally,
    Timed, fall_interval, key::KeysDown, lock_delay::LockDelay, queue::Queue, repeat::Repeat,
    scoring::Streaks,
};

/// One game. Its course depends on the rules, the handling, the seed and the timed inputs, and
/// never on how often it is advanced.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    handling: Handling,
    now: Micros,
    board: Board,
    queue: Queue,
    /// Meaningless once the game has ended.
    falling: Falling,
    held: Option<Shape>,
    may_hold: bool,
    keys: KeysDown,
    repeat: Repeat,
    /// When the last piece locked other than by a hard drop.
    locked_by_itself_at: Option<Micros>,
    streaks: Streaks,
    tally: Tally,
    level: u32,
    ending: Option<Ending>,
    events: Vec<Timed>,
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

impl Game {
    /// Starts a game on an empty board. The first piece spawns at time 0.
    pub fn new(rules: Rules, handling: Handling, seed: u64) -> Game {
        Game::from_position(rules, handling, seed, Board::empty(rules.size), &[])
    }

    /// Starts a game on `board`, whose size replaces that of the rules, with `first` dealt before
    /// the seed's pieces.
    pub fn from_position(
        rules: Rules,
        handling: Handling,
        seed: u64,
        board: Board,
        first: &[Shape],
    ) -> Game {
        let mut queue = Queue::new(seed, first);
        let shape = queue.take();
        let mut game = Game {
            rules: Rules { size: board.size(), ..rules },
            handling,
            now: 0,
            falling: Falling::spawned(shape, board.size(), 0),
            board,
            queue,
            held: None,
            may_hold: true,
            keys: KeysDown::default(),
            repeat: Repeat::default(),
            locked_by_itself_at: None,
            streaks: Streaks::default(),
            tally: Tally::default(),
            level: rules.level_at(0),
            ending: None,
            events: Vec::new(),
        };
        game.spawn(shape);
        game
    }

    /// Does all that is due by `at`, then presses or releases the key. A time in the past counts
    /// as now.
    pub fn input(&mut self, at: Micros, key: Key, pressed: bool) -> Drain<'_, Timed> {
        self.run_until(at);
        if self.ending.is_none() && self.keys.set(key, pressed) {
            if pressed {
                self.press(key);
            } else if let Key::Shift(direction) = key {
                self.repeat.release(direction, self.now);
            }
        }
        self.advance(at)
    }

    /// Does all that is due by `until`, and returns what has happened since the last call.
    pub fn advance(&mut self, until: Micros) -> Drain<'_, Timed> {
        self.run_until(until);
        self.events.drain(..)
    }

    /// When the game next changes by itself, if it ever does.
    pub fn next_deadline(&self) -> Option<Micros> {
        self.next_step().map(|(at, _)| at)
    }

    /// Changes the handling from now on.
    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// The game's clock, which stops when the game ends.
    pub fn now(&self) -> Micros {
        self.now
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece in play; `None` once the game has ended.
    pub fn piece(&self) -> Option<Piece> {
        self.ending.is_none().then_some(self.falling.piece)
    }

    /// The coming shapes, next first: seven at least.
    pub fn upcoming(&self) -> impl Iterator<Item = Shape> {
        self.queue.upcoming()
    }

    pub fn held(&self) -> Option<Shape> {
        self.held
    }

    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn press(&mut self, key: Key) {
        match key {
            Key::Shift(direction) => {
                self.repeat.press(direction, self.now, &self.handling);
                self.shift(direction);
            }
            Key::Turn(turn) => self.turn(turn),
            Key::Soft => self.fall_one_row(),
            Key::Hard => self.hard_drop(),
            Key::Hold => self.hold(),
        }
    }

    fn run_until(&mut self, until: Micros) {
        let until = until.max(self.now);
        while let Some((at, step)) = self.next_step().filter(|&(at, _)| at <= until) {
            // An instant fall goes before the repeats of its moment, so it leaves them unspent.
            if !matches!(step, Step::InstantFall) {
                self.set_clock(at);
            }
            match step {
                Step::InstantFall => self.fall_to(self.board.landing(self.falling.piece)),
                Step::Repeat(direction) => self.shift(direction),
                Step::Fall => self.fall_one_row(),
                Step::Lock => self.lock_by_itself(),
            }
        }
        if self.ending.is_none() {
            self.set_clock(until);
        }
    }

    fn set_clock(&mut self, now: Micros) {
        self.now = now;
        self.repeat.spend(now, &self.handling);
    }

    /// The earliest step. At equal times a repeat goes before a fall or a lock. A blocked repeat
    /// changes nothing, so it is no step.
    fn next_step(&self) -> Option<(Micros, Step)> {
        let piece = self.piece()?;
        let vertical = match self.falling.lock_delay.due() {
            Some(due) => self.rules.gravity.then_some((due, Step::Lock)),
            None => match self.fall_interval() {
                Some(0) => return Some((self.now, Step::InstantFall)),
                interval => interval.map(|interval| (self.falling.since + interval, Step::Fall)),
            },
        };
        let repeat = self
            .repeat
            .next()
            .filter(|(direction, _)| self.board.fits(piece.shifted((direction.columns(), 0))))
            .map(|(direction, due)| (due, Step::Repeat(direction)));
        let (at, step) = match (repeat, vertical) {
            (Some(repeat), Some(vertical)) if vertical.0 < repeat.0 => vertical,
            _ => repeat.or(vertical)?,
        };
        Some((at.max(self.now), step))
    }

    /// `None` if the piece does not fall by itself.
    fn fall_interval(&self) -> Option<Micros> {
        let interval = fall_interval(self.level);
        if self.keys.contains(Key::Soft) {
            Some(self.handling.soft_drop.hasten(interval))
        } else {
            self.rules.gravity.then_some(interval)
        }
    }

    fn report(&mut self, event: Event) {
        self.events.push(Timed { at: self.now, event });
    }
}
