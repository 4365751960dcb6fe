//! The life of a piece, from its spawn to its lock.

use super::{Falling, Game};
use crate::{
    Board, Direction, Ending, Event, Key, Lock, Micros, Piece, Shape, Size, Spin, Turn,
    lock_delay::{Arrival, LockDelay},
    piece::Facing,
    scoring::Streaks,
};

/// With no limit, a piece could climb and hover for ever.
const UPWARD_KICKS: u8 = 15;
const HARD_DROP_POINTS_A_ROW: u64 = 2;
const DOWN: (i8, i8) = (0, -1);

impl Falling {
    /// A piece in the middle of the first hidden row.
    pub(super) fn spawned(shape: Shape, size: Size, now: Micros) -> Falling {
        let (x, y) = ((size.width.get() as i8 - 1) / 2, size.height.get() as i8);
        Falling {
            piece: Piece { shape, facing: Facing::North, x, y },
            since: now,
            lock_delay: LockDelay::FRESH,
            upward_kicks: 0,
            spin: Spin::None,
        }
    }
}

impl Game {
    pub(super) fn spawn(&mut self, shape: Shape) {
        self.falling = Falling::spawned(shape, self.rules.size, self.now);
        let piece = self.falling.piece;
        if !self.board.fits(piece) {
            self.top_out(Ending::BlockOut(piece));
        }
        if self.ending.is_none() {
            self.repeat.hold_back(self.now, &self.handling);
            let lower = piece.shifted(DOWN);
            self.move_to(if self.board.fits(lower) { lower } else { piece }, false, Spin::None);
        }
    }

    pub(super) fn hold(&mut self) {
        if std::mem::take(&mut self.may_hold) {
            let shape = self.held.replace(self.falling.piece.shape);
            let shape = shape.unwrap_or_else(|| self.queue.take());
            self.spawn(shape);
        }
    }

    pub(super) fn shift(&mut self, direction: Direction) {
        let shifted = self.falling.piece.shifted((direction.columns(), 0));
        if self.board.fits(shifted) {
            self.move_to(shifted, true, Spin::None);
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let may_kick_up = self.falling.upward_kicks < UPWARD_KICKS;
        let turned = self.rules.kicks.turn(self.falling.piece, turn, &self.board, may_kick_up);
        if let Some(turned) = turned {
            self.falling.upward_kicks += u8::from(turned.kicked_up);
            self.repeat.hold_back(self.now, &self.handling);
            self.move_to(turned.piece, true, Spin::of(&turned, &self.board));
        }
    }

    pub(super) fn fall_one_row(&mut self) {
        if !self.falling.lock_delay.is_resting() {
            self.fall_to(self.falling.piece.shifted(DOWN));
        }
    }

    pub(super) fn fall_to(&mut self, lower: Piece) {
        if self.keys.contains(Key::Soft) {
            self.tally.score += self.rows_down_to(lower);
        }
        self.falling.since = self.now;
        self.move_to(lower, false, Spin::None);
    }

    pub(super) fn hard_drop(&mut self) {
        let guard = self.handling.hard_drop_guard_ms.micros();
        if self.locked_by_itself_at.is_some_and(|at| self.now < at + guard) {
            return;
        }
        let landing = self.board.landing(self.falling.piece);
        let rows = self.rows_down_to(landing);
        self.tally.score += HARD_DROP_POINTS_A_ROW * rows;
        self.lock(landing, if rows == 0 { self.falling.spin } else { Spin::None });
    }

    pub(super) fn lock_by_itself(&mut self) {
        self.locked_by_itself_at = Some(self.now);
        self.lock(self.falling.piece, self.falling.spin);
    }

    fn rows_down_to(&self, lower: Piece) -> u64 {
        self.falling.piece.y.abs_diff(lower.y).into()
    }

    /// Every movement ends here, at a place that fits.
    fn move_to(&mut self, piece: Piece, steered: bool, spin: Spin) {
        let falling = &mut self.falling;
        if falling.lock_delay.is_resting() {
            // Should the piece have stopped resting, its fall interval counts from here.
            falling.since = self.now;
        }
        falling.piece = piece;
        falling.spin = spin;
        let resting = !self.board.fits(piece.shifted(DOWN));
        let arrival = Arrival { lowest_row: piece.lowest_row(), resting, steered };
        if falling.lock_delay.arrive(arrival, self.now) && self.rules.gravity {
            self.lock_by_itself();
        }
    }

    fn lock(&mut self, piece: Piece, spin: Spin) {
        let cleared_rows = self.board.place(piece);
        let lines = cleared_rows.count_ones();
        let clear = self.streaks.record(lines as u8, spin, lines > 0 && self.board.is_empty());
        self.tally.score += clear.points() * u64::from(self.level);
        self.tally.attack += clear.attack();
        self.tally.lines += lines;
        self.tally.pieces += 1;
        self.report(Event::Locked(Lock { piece, clear, cleared_rows }));

        if self.rules.line_goal.is_some_and(|goal| self.tally.lines >= goal) {
            return self.end(Ending::GoalReached);
        }
        let level = self.rules.level_at(self.tally.lines);
        if std::mem::replace(&mut self.level, level) < level {
            self.report(Event::LevelledUp(level));
        }
        if lines == 0 && piece.lowest_row() >= self.rules.size.height.get() as i8 {
            self.top_out(Ending::LockOut(piece));
        }
        if self.ending.is_none() {
            self.may_hold = true;
            let shape = self.queue.take();
            self.spawn(shape);
        }
    }

    fn top_out(&mut self, ending: Ending) {
        if self.rules.forgiving {
            self.board = Board::empty(self.rules.size);
            self.streaks = Streaks::default();
            self.report(Event::BoardEmptied);
        } else {
            self.end(ending);
        }
    }

    fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.report(Event::Ended(ending));
    }
}
