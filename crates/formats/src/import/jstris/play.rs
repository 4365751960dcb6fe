//! Applying the actions in their order.

use ferromino_engine::{
    Board, Facing, Key, Kicks, MILLISECOND, Micros, Piece, Rotation, SECOND, Shape, Spin, Tally,
    Turn,
};

use super::{
    actions::{Action, Timed},
    checks::GoalCheck,
    config::{Config, Mode},
    matrix::Matrix,
    queue,
    scoring::{Scorer, spin_of},
};
use crate::import::{
    error::SkipReason,
    film::{Film, Stage},
    game::Ending,
    recorder::Recorder,
};

const SRS: Rotation = Rotation::Kicked(Kicks::Srs);
const SPAWN_COLUMN: i8 = 4;
const PREVIEWS: u8 = 5;
/// How many pieces [`Film::queue`] has beyond those dealt.
const UNDEALT: usize = 14;
/// A replay has no releases. A key shows as down for this long, or until the next action.
const KEY_SHOWN: Micros = SECOND / 60;
const DOWN: (i8, i8) = (0, -1);

/// A game that passed every check.
pub(super) struct Played {
    pub(super) tally: Tally,
    pub(super) board: Board,
    pub(super) ending: Ending,
    pub(super) film: Film,
}

pub(super) fn play(
    config: &Config,
    actions: &[Timed],
    with_film: bool,
) -> Result<Played, SkipReason> {
    let micros = |ms| Micros::from(ms) * MILLISECOND;
    let locks = actions.iter().filter(|timed| timed.action == Action::HardDrop).count();
    // Besides one for each lock, the start takes a piece and so does the first hold.
    let mut game = Game::new(config, queue::deal(config, locks + 2 + UNDEALT));
    let mut recorder = Recorder::new(with_film);
    recorder.stage(0, Some(game.piece), || game.stage());
    for (place, &Timed { ms, action }) in actions.iter().enumerate() {
        let (at, next) = (micros(ms), actions.get(place + 1));
        let key = key_of(action);
        if let Some(key) = key {
            recorder.key(at, key, true);
        }
        game.apply(at, action, next.map(|next| next.action), &mut recorder)?;
        if let Some(key) = key {
            let until = micros(next.map_or(config.ms, |next| next.ms));
            recorder.key(until.min(at + KEY_SHOWN), key, false);
        }
    }
    game.goal.end()?;
    let ending = match config.mode {
        Mode::Sprint { .. } | Mode::Cheese { .. } | Mode::Ultra | Mode::AllClears => {
            Ending::Finished
        }
        _ => game.top_out.unwrap_or(Ending::Stopped),
    };
    let queue = || game.queue[..game.dealt + UNDEALT].to_vec();
    let film = recorder.finish(micros(config.ms), PREVIEWS, queue);
    Ok(Played { tally: game.scorer.tally, board: game.matrix.board(), ending, film })
}

/// Soft drop is not here, because its release is recorded.
fn key_of(action: Action) -> Option<Key> {
    match action {
        Action::Shift(to) | Action::Slide(to) | Action::Repeat(to) => Some(Key::Shift(to)),
        Action::Turn(turn) => Some(Key::Turn(turn)),
        Action::HardDrop => Some(Key::Hard),
        Action::Hold => Some(Key::Hold),
        _ => None,
    }
}

struct Game {
    matrix: Matrix,
    piece: Piece,
    queue: Vec<Shape>,
    dealt: usize,
    held: Option<Shape>,
    may_hold: bool,
    /// Set by a turn. A fall or a move of one column clears it, but a slide does not.
    spin_mark: bool,
    soft_drop: bool,
    soft_drop_rows: u8,
    scorer: Scorer,
    goal: GoalCheck,
    /// How the game was lost, if the latest lock or rise was its last.
    top_out: Option<Ending>,
}

impl Game {
    fn new(config: &Config, queue: Vec<Shape>) -> Game {
        let matrix = Matrix::new();
        Game {
            piece: spawned(queue[0], &matrix),
            matrix,
            queue,
            dealt: 1,
            held: None,
            may_hold: true,
            spin_mark: false,
            soft_drop: false,
            soft_drop_rows: config.soft_drop_rows,
            scorer: Scorer::default(),
            goal: GoalCheck::new(config.mode),
            top_out: None,
        }
    }

    fn apply(
        &mut self,
        at: Micros,
        action: Action,
        next: Option<Action>,
        recorder: &mut Recorder,
    ) -> Result<(), SkipReason> {
        let blocked = SkipReason::BlockedMove { piece: self.scorer.tally.pieces + 1 };
        match action {
            Action::Shift(to) | Action::Repeat(to) => match self.travel((to.columns(), 0), 1) {
                0 if action == Action::Repeat(to) => return Err(blocked),
                0 => {}
                _ => self.spin_mark = false,
            },
            Action::Slide(to) => {
                if self.travel((to.columns(), 0), u8::MAX) == 0 {
                    return Err(blocked);
                }
            }
            Action::Fall => {
                if !self.fall() {
                    return Err(blocked);
                }
            }
            Action::Turn(turn) => self.turn(turn),
            Action::HardDrop => return self.hard_drop(at, recorder),
            Action::Hold if !self.may_hold => return Err(blocked),
            Action::Hold => {
                let shape = self.held.replace(self.piece.shape).unwrap_or_else(|| self.deal());
                self.spawn(shape);
                self.may_hold = false;
                recorder.stage(at, Some(self.piece), || self.stage());
            }
            Action::ToggleSoftDrop => {
                self.soft_drop = !self.soft_drop;
                recorder.key(at, Key::Soft, self.soft_drop);
            }
            Action::Garbage { rows, cells } => {
                self.matrix.raise(rows, cells);
                // A piece that one rise runs into may be free again after the next.
                if !matches!(next, Some(Action::Garbage { .. })) {
                    self.after_rise(at, recorder);
                }
            }
            Action::SolidRow => {
                self.matrix.raise_floor();
                self.piece = self.piece.lower();
                self.after_rise(at, recorder);
            }
            Action::Waiting(rows) => recorder.waiting(at, rows.into()),
            Action::Pause => {}
        }
        recorder.piece(at, Some(self.piece));
        Ok(())
    }

    /// Moves the piece by up to `most` steps. Returns how many it made.
    fn travel(&mut self, step: (i8, i8), most: u8) -> u8 {
        let mut steps = 0;
        while steps < most && self.matrix.fits(self.piece.shifted(step)) {
            self.piece = self.piece.shifted(step);
            steps += 1;
        }
        steps
    }

    /// Returns whether the piece moved.
    fn fall(&mut self) -> bool {
        let rows = self.travel(DOWN, if self.soft_drop { self.soft_drop_rows } else { 1 });
        if self.soft_drop {
            self.scorer.soft_drop(rows);
        }
        self.spin_mark &= rows == 0;
        rows > 0
    }

    fn turn(&mut self, turn: Turn) {
        // In a half turn, every shape has only the one kick that I has.
        let kicks_of = if turn == Turn::Flip { Shape::I } else { self.piece.shape };
        let (facing, kicks) = SRS.attempts(kicks_of, self.piece.facing, turn);
        let turned = Piece { facing, ..self.piece };
        let mut attempts = [(0, 0)].iter().chain(kicks).map(|&kick| turned.shifted(kick));
        if let Some(piece) = attempts.find(|&piece| self.matrix.fits(piece)) {
            self.piece = piece;
            self.spin_mark = true;
        }
    }

    fn hard_drop(&mut self, at: Micros, recorder: &mut Recorder) -> Result<(), SkipReason> {
        let rows = self.travel(DOWN, u8::MAX);
        self.scorer.hard_drop(rows);
        let piece = self.piece;
        let spun = self.spin_mark && rows == 0;
        let spin = if spun { spin_of(piece, &self.matrix) } else { Spin::None };
        let cleared = self.matrix.lock(piece)?;
        let all_clear = cleared.lines > 0 && self.matrix.is_empty();
        let clear = self.scorer.lock(cleared, spin, all_clear);
        self.goal.lock(clear, self.scorer.tally)?;
        let is_hidden = piece.cells().iter().all(|&(_, y)| y >= self.matrix.top());
        self.top_out = is_hidden.then_some(Ending::ToppedOut);
        let shape = self.deal();
        self.spawn(shape);
        self.may_hold = true;
        recorder.lock(at, piece, clear, Some(self.piece), || self.stage());
        Ok(())
    }

    fn after_rise(&mut self, at: Micros, recorder: &mut Recorder) {
        while !self.matrix.fits(self.piece) {
            self.piece.y += 1;
        }
        self.top_out = self.matrix.overflows().then_some(Ending::Buried);
        recorder.stage(at, Some(self.piece), || self.stage());
    }

    fn deal(&mut self) -> Shape {
        self.dealt += 1;
        self.queue[self.dealt - 1]
    }

    fn spawn(&mut self, shape: Shape) {
        self.piece = spawned(shape, &self.matrix);
        self.spin_mark = false;
    }

    fn stage(&self) -> Stage {
        Stage {
            board: self.matrix.board(),
            held: self.held,
            may_hold: self.may_hold,
            dealt: self.dealt as u32,
            tally: self.scorer.tally,
            streaks: self.scorer.streaks,
            level: 1,
        }
    }
}

/// In the top row, or else just above it, where every shape fits.
fn spawned(shape: Shape, matrix: &Matrix) -> Piece {
    let above = Piece { shape, facing: Facing::North, x: SPAWN_COLUMN, y: matrix.top() };
    if matrix.fits(above.lower()) { above.lower() } else { above }
}
