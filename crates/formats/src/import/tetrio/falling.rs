//! The piece in play: its steps, shifts and turns, and what they do to its lock delay.

use ferromino_engine::{Direction, Facing, Kicks, Piece, Rotation, Shape, Spin, Turn};

use super::{field::Field, rules::Rules};

/// The turns beyond the lock resets after which the game works against stalling.
const STALLING_TURNS: u32 = 15;

pub(super) struct Falling {
    /// Its row is the floor of `y`.
    pub(super) piece: Piece,
    y: f64,
    lowest_row: f64,
    /// Shifts and turns since it reached its lowest row.
    resets: u32,
    /// Turns since it reached its lowest row.
    recent_turns: u32,
    turns: u32,
    /// Frames that it has rested.
    pub(super) lock_timer: f64,
    pub(super) spin: Spin,
}

impl Falling {
    /// At the spawn, whether or not it fits there.
    pub(super) fn new(shape: Shape, rules: &Rules) -> Falling {
        let (x, y) = (rules.width.div_ceil(2) as i8 - 1, rules.height as i8 + 1);
        Falling {
            piece: Piece { shape, facing: Facing::North, x, y },
            y: f64::from(rules.height) + 1.04,
            lowest_row: y.into(),
            resets: 0,
            recent_turns: 0,
            turns: 0,
            lock_timer: 0.0,
            spin: Spin::None,
        }
    }

    /// One row up, whether or not it fits there.
    pub(super) fn lift(&mut self) {
        self.y += 1.0;
        self.piece.y += 1;
    }

    /// Lifts a new piece until it fits or reaches the ceiling.
    pub(super) fn clutch(&mut self, field: &Field) {
        while !field.fits(self.piece) && self.piece.y < field.ceiling() {
            self.lift();
            self.lowest_row += 1.0;
        }
    }

    /// Whether it has used all its lock resets.
    pub(super) fn is_spent(&self, rules: &Rules) -> bool {
        self.resets >= rules.lock_resets
    }

    /// The turns that add to its gravity.
    pub(super) fn excess_turns(&self, rules: &Rules) -> u32 {
        self.recent_turns.saturating_sub(rules.lock_resets.saturating_add(STALLING_TURNS))
    }

    /// Falls by `rows`, at most 1. Returns the whole rows that it fell, or `None` if it rests.
    pub(super) fn step(&mut self, rows: f64, field: &Field, rules: &Rules) -> Option<u8> {
        let mut y = self.y - rows;
        if rules.version >= 19 {
            y = (y * 1e6).round() / 1e6;
        }
        if y == y.floor() {
            y -= 0.000_001;
        }
        let mut below = self.y - 1.0;
        if below == below.floor() {
            below += 0.000_002;
        }
        let piece = Piece { y: y.floor() as i8, ..self.piece };
        if !field.fits(piece) || !field.fits(Piece { y: below.floor() as i8, ..piece }) {
            return None;
        }
        let fallen = self.piece.y.abs_diff(piece.y);
        if fallen > 0 {
            self.spin = Spin::None;
        }
        (self.piece, self.y) = (piece, y);
        if y < self.lowest_row {
            (self.lowest_row, self.resets, self.recent_turns) = (y.floor(), 0, 0);
        }
        Some(fallen)
    }

    /// Returns whether it moved. Follow it with [`Falling::restart_timer`].
    pub(super) fn shift(&mut self, direction: Direction, field: &Field) -> bool {
        let piece = self.piece.shifted((direction.columns(), 0));
        let fits = field.fits(piece);
        if fits {
            (self.piece, self.spin) = (piece, Spin::None);
            self.resets += 1;
        }
        fits
    }

    /// Returns whether it turned.
    pub(super) fn turn(&mut self, turn: Turn, field: &Field, rules: &Rules) -> bool {
        let Piece { shape, facing, x, .. } = self.piece;
        let table = if rules.srs_plus { Kicks::SrsPlus } else { Kicks::Srs };
        let (facing, kicks) = Rotation::Kicked(table).attempts(shape, facing, turn);
        let kicks = match (shape, turn) {
            (Shape::O, _) => &[],
            (Shape::I, Turn::Flip) if !rules.srs_plus => &[],
            _ => kicks,
        };
        // A kick puts the piece near the top of its row, unless it has been stalling.
        let is_stalling = self.turns > rules.lock_resets.saturating_add(STALLING_TURNS);
        let base = if is_stalling { self.y } else { self.y.ceil() - 0.1 };
        let kicked = kicks.iter().map(|&(right, up)| (x + right, base + f64::from(up)));
        let at = |(x, y): (i8, f64)| Piece { shape, facing, x, y: y.floor() as i8 };
        let mut places = [(x, self.y)].into_iter().chain(kicked).enumerate();
        let Some((kick, place)) = places.find(|&(_, place)| field.fits(at(place))) else {
            return false;
        };
        (self.piece, self.y) = (at(place), place.1);
        self.resets += 1;
        self.recent_turns += 1;
        self.turns += 1;
        self.spin = rules.spins.judge(self.piece, kick == 4, field);
        self.restart_timer(rules);
        true
    }

    pub(super) fn restart_timer(&mut self, rules: &Rules) {
        if !self.is_spent(rules) {
            self.lock_timer = 0.0;
        }
    }
}
