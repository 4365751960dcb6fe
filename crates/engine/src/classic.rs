//! The Classic machine: the NES game, frame by frame.

use crate::{
    Clear, Direction, Ending, Key, Keys, Lock, Micros, Piece, Rotation, Turn,
    classic_spawn::{TOP_ROW, origin_from_centre, spawn},
    state::State,
};

const LEFT: Key = Key::Shift(Direction::Left);
const RIGHT: Key = Key::Shift(Direction::Right);
/// The first piece does not fall before this frame, unless Down is pressed.
const FIRST_FALL: Frame = 97;

/// Counts from 0.
type Frame = u64;

/// Without gravity it is over a day away, which is longer than any game.
fn next_fall(state: &State, frame: Frame) -> Frame {
    let frames = state.console().half_frames_a_row(state.level).div_ceil(2);
    frame + if state.rules.gravity { frames.into() } else { 6_000_000 }
}

pub(crate) fn fall_interval(state: &State) -> Micros {
    let console = state.console();
    match console.half_frames_a_row(state.level) {
        1 => console.time_of(1) / 2,
        halves => console.time_of(Frame::from(halves / 2)),
    }
}

#[derive(Clone, Copy, Debug)]
struct SoftDrop {
    next_step: Frame,
    rows: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Classic {
    /// `None` during the entry delay.
    piece: Option<Piece>,
    /// The frame of the next fall step by gravity or, in the entry delay, of the spawn.
    due: Frame,
    /// No gravity acts before this frame.
    gravity_from: Frame,
    /// The keys pressed since the last frame.
    pressed: Keys,
    /// The charge of the sideways repeat.
    pub(crate) repeat: u8,
    soft_drop: Option<SoftDrop>,
}

impl Classic {
    pub(crate) fn start(state: &mut State) -> Classic {
        let frame = state.console().frame_at(state.now);
        let mut classic = Classic {
            piece: None,
            due: 0,
            gravity_from: frame + FIRST_FALL,
            pressed: Keys::default(),
            repeat: 0,
            soft_drop: None,
        };
        classic.spawn(state, frame);
        classic
    }

    pub(crate) fn piece(&self) -> Option<Piece> {
        self.piece
    }

    pub(crate) fn key(&mut self, key: Key, pressed: bool) {
        if pressed {
            self.pressed.set(key, true);
        }
    }

    pub(crate) fn next_deadline(&self, state: &State) -> Micros {
        state.console().time_of(self.next_frame(state))
    }

    pub(crate) fn run_until(&mut self, state: &mut State, until: Micros) {
        while state.is_live() {
            let frame = self.next_frame(state);
            let time = state.console().time_of(frame);
            state.now = time.min(until);
            if time > until {
                return;
            }
            match self.piece {
                Some(piece) => self.play_frame(state, frame, piece),
                None if frame == self.due => self.spawn(state, frame),
                None => {}
            }
            self.pressed = Keys::default();
        }
    }

    /// The next frame that can change anything.
    fn next_frame(&self, state: &State) -> Frame {
        let is_steered =
            self.soft_drop.is_some() || state.keys.contains(LEFT) || state.keys.contains(RIGHT);
        if self.pressed != Keys::default() || (self.piece.is_some() && is_steered) {
            state.console().frame_at(state.now) + 1
        } else {
            self.due.max(self.gravity_from)
        }
    }

    fn is_held(&self, state: &State, key: Key) -> bool {
        state.keys.contains(key) || self.pressed.contains(key)
    }

    fn play_frame(&mut self, state: &mut State, frame: Frame, mut piece: Piece) {
        let direction = [Direction::Right, Direction::Left]
            .into_iter()
            .find(|&way| self.is_held(state, Key::Shift(way)));
        let down = self.is_held(state, Key::Soft);
        if let Some(direction) = direction
            && !down
        {
            piece = self.shift(state, piece, direction);
        }
        let turn =
            [Turn::Cw, Turn::Ccw].into_iter().find(|&turn| self.pressed.contains(Key::Turn(turn)));
        if let Some(turn) = turn
            && let Some(turned) = Rotation::Classic.turn(piece, turn, &state.board, false)
        {
            piece = turned.piece;
        }
        self.piece = Some(piece);

        if self.pressed.contains(Key::Soft) {
            self.gravity_from = 0;
            self.soft_drop.get_or_insert(SoftDrop { next_step: frame + 2, rows: 0 });
        }
        if !down || direction.is_some() {
            self.soft_drop = None;
        }
        let soft_step = self.soft_drop.as_mut().filter(|soft_drop| soft_drop.next_step == frame);
        if soft_step.is_none() && frame < self.due.max(self.gravity_from) {
            return;
        }
        if !state.board.fits(piece.lower()) {
            return self.lock(state, frame, piece);
        }
        if let Some(soft_drop) = soft_step {
            *soft_drop = SoftDrop { next_step: frame + 2, rows: soft_drop.rows + 1 };
        }
        piece = piece.lower();
        if state.rules.gravity && state.console().half_frames_a_row(state.level) == 1 {
            if !state.board.fits(piece.lower()) {
                return self.lock(state, frame, piece);
            }
            piece = piece.lower();
        }
        self.piece = Some(piece);
        self.due = next_fall(state, frame);
    }

    fn shift(&mut self, state: &State, piece: Piece, direction: Direction) -> Piece {
        let (charged, period) = state.console().repeat();
        if self.pressed.contains(LEFT) || self.pressed.contains(RIGHT) {
            self.repeat = 0;
        } else if self.repeat + 1 < charged {
            self.repeat += 1;
            return piece;
        } else {
            self.repeat = charged - period;
        }
        let shifted = piece.shifted((direction.columns(), 0));
        if state.board.fits(shifted) {
            return shifted;
        }
        self.repeat = charged;
        piece
    }

    fn spawn(&mut self, state: &mut State, frame: Frame) {
        self.piece = Some(spawn(state.queue.take()));
        self.due = next_fall(state, frame);
    }

    fn lock(&mut self, state: &mut State, frame: Frame, piece: Piece) {
        if !state.board.fits(piece) {
            return state.end(Ending::BlockOut(piece));
        }
        let visible = piece.cells().into_iter().filter(|&(_, y)| y <= TOP_ROW);
        let cleared = state.board.place(piece.shape, visible);
        let lines = cleared.lines();
        if let Some(soft_drop) = self.soft_drop.take() {
            state.tally.score += soft_drop.rows * u64::from(state.rulebook.points.soft_drop);
        }
        state.count(Lock { piece, clear: Clear::plain(lines), sent: 0, cleared });

        let entry_delay = match TOP_ROW - (piece.y - origin_from_centre(piece.shape).1) {
            18.. => 10,
            14.. => 12,
            10.. => 14,
            6.. => 16,
            _ => 18,
        };
        let spawn = frame + entry_delay;
        self.due = if lines > 0 { (spawn + 17).next_multiple_of(4) } else { spawn };
        self.piece = None;
    }
}
