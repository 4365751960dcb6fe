//! A player whose keys, pauses and mistakes a test chooses.

use std::sync::{Arc, Mutex};

use ferromino_engine::{
    Bounded, Direction, Game, Goal, Handling, Key, MILLISECOND, Micros, Piece, Rules, SoftDrop,
};
use ferromino_formats::{Change, Changed, Claim, Input, Replay, Track};
use ferromino_play::{GameRecord, GameReview, Mode, ModeOptions, Recording, SeatId, Versus};
use ferromino_robot::{Aim, Movement, Placement, Robot, Stroke, Visibility, routes};
use serde_json::{Value, json};

pub(crate) const LEFT: Key = Key::Shift(Direction::Left);
pub(crate) const RIGHT: Key = Key::Shift(Direction::Right);
const SEED: u64 = 5;
/// A tap is down for this long, and the next key comes as long after it.
pub(crate) const TAP_MS: u32 = 40;
/// Long enough for a held key to take a piece across the board.
const HELD_MS: u32 = 500;

pub(crate) struct Player {
    pub(crate) game: Game,
    pub(crate) aim: Aim,
    mode: Mode,
    track: Track,
    ms: u32,
    robot: Robot,
}

impl Player {
    /// Without gravity. A sprint is of four lines.
    pub(crate) fn new(mode: Mode) -> Player {
        let mut config = ModeOptions::default().player;
        config.handling = Handling { soft_drop: SoftDrop::Instant, ..config.handling };
        let goal = (mode == Mode::Sprint).then_some(Goal::Lines(4));
        let game =
            Game::new(Rules { gravity: false, goal, ..Rules::default() }, config.handling, SEED);
        let aim = match mode {
            Mode::Versus => Aim::Attack,
            Mode::Sprint => Aim::Survive,
            _ => Aim::Points,
        };
        Player { game, aim, mode, track: Track::new(config), ms: 0, robot: Robot::default() }
    }

    pub(crate) fn pieces(&self) -> usize {
        self.game.tally().pieces as usize
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.game.ending().is_none()
    }

    pub(crate) fn wait(&mut self, ms: u32) {
        self.ms += ms;
        self.game.advance(Micros::from(self.ms) * MILLISECOND);
    }

    pub(crate) fn press_for(&mut self, key: Key, ms: u32) {
        for (pressed, wait) in [(true, ms), (false, TAP_MS)] {
            self.track.inputs.push(Input { at_ms: self.ms, key, pressed });
            self.game.input(Micros::from(self.ms) * MILLISECOND, key, pressed);
            self.wait(wait);
        }
    }

    pub(crate) fn tap(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.press_for(key, TAP_MS));
    }

    pub(crate) fn advice(&mut self) -> Option<Placement> {
        self.robot.advise(self.game.clone(), Visibility { aim: self.aim, previews: 5 })
    }

    /// Takes the piece over its place with the fewest keys, and does not drop it.
    pub(crate) fn steer(&mut self, to: Placement) {
        if self.game.piece().unwrap().shape != to.piece.shape {
            self.tap(&[Key::Hold]);
        }
        let movement = Movement::of(self.game.rules(), true);
        let ways = routes(self.game.board(), self.game.piece().unwrap(), movement);
        let way = ways.into_iter().find(|way| way.placement.outcome() == to.outcome()).unwrap();
        for stroke in way.strokes {
            match stroke {
                Stroke::Tap(key) => self.tap(&[key]),
                Stroke::Hold(key) => self.press_for(key, HELD_MS),
            }
        }
    }

    /// Plays the robot's moves, or as many as the game lasts.
    pub(crate) fn play_well(&mut self, pieces: usize) {
        for _ in 0..pieces {
            let Some(best) = self.advice() else { return };
            self.wait(200);
            self.steer(best);
            self.tap(&[Key::Hard]);
        }
    }

    /// Where the piece in play would land `by` columns further right, if it can get there.
    pub(crate) fn landing(&self, by: i8) -> Option<Piece> {
        let shifted = self.game.piece()?.shifted((by, 0));
        self.game.board().fits(shifted).then(|| self.game.board().landing(shifted))
    }

    /// The empty cells that a piece would newly cover.
    pub(crate) fn holes_under(&self, piece: Piece) -> usize {
        let is_empty = |&(x, y): &(i8, i8)| {
            self.game.board().rows()[y as usize] >> x & 1 == 0 && !piece.cells().contains(&(x, y))
        };
        let under = |(x, top): (i8, i8)| (0..top).rev().map(move |y| (x, y)).take_while(is_empty);
        piece.cells().into_iter().flat_map(under).count()
    }

    /// Plays well until a clean straight drop would cover two cells or more if it went one column
    /// further from where it spawns. Leaves that piece over its place, and gives the key that goes too far.
    pub(crate) fn play_up_to_a_brink(&mut self) -> Key {
        loop {
            let best = self.advice().unwrap();
            self.wait(200);
            self.steer(best);
            let travel = (best.piece.x - self.game.rules().spawn(best.piece.shape).x).signum();
            let is_in_the_air = self.landing(0) != self.game.piece();
            let covered = self.landing(travel).map_or(0, |piece| self.holes_under(piece));
            if is_in_the_air && self.holes_under(best.piece) == 0 && covered >= 2 {
                return if travel < 0 { LEFT } else { RIGHT };
            }
            self.tap(&[Key::Hard]);
        }
    }

    /// Drops each piece where it spawns, to the top.
    pub(crate) fn give_up(&mut self) {
        while self.is_alive() {
            self.wait(200);
            self.tap(&[Key::Hard]);
        }
    }

    pub(crate) fn change(&mut self, change: Change) {
        let after_inputs = self.track.inputs.count();
        self.track.changes.push(Changed { at_ms: self.ms, after_inputs, change });
        match change {
            Change::Garbage(rows) => self.game.receive_garbage(rows.into()),
            Change::Retune(config) => self.game.set_handling(config.handling),
            _ => {}
        }
    }

    /// An attack that has waited long enough to rise, and to be seen.
    pub(crate) fn receive(&mut self, rows: u8) {
        self.change(Change::Garbage(rows));
        self.wait(600);
    }

    pub(crate) fn record(mut self) -> Arc<GameRecord> {
        let is_versus = self.mode == Mode::Versus;
        if is_versus && !self.is_alive() {
            self.change(Change::RoundOver { won: false });
        }
        let one = Versus {
            first_to: Bounded::of::<1>(),
            level: Bounded::of::<1>(),
            is_outside_bot: false,
        };
        let replay = Replay {
            mode: self.mode.name().to_owned(),
            day: None,
            rules: *self.game.rules(),
            seed: SEED,
            rival: is_versus.then(|| (one, Track::new(self.track.tuning))),
            track: self.track,
            until_ms: self.ms,
            claim: Claim::default(),
        };
        Recording::from_bytes(&replay.to_bytes()).unwrap().record(SeatId::FIRST).unwrap().into()
    }

    pub(crate) fn review(self) -> GameReview {
        reviewed(self.record())
    }
}

pub(crate) fn reviewed(record: Arc<GameRecord>) -> GameReview {
    let review = Mutex::new(GameReview::new(Arc::clone(&record)).unwrap());
    record.grade(|reviewed| review.lock().unwrap().hear(reviewed));
    review.into_inner().unwrap()
}

/// As the page reads it.
pub(crate) fn shown(review: &GameReview) -> Value {
    json!(review.view())
}
