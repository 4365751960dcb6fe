//! The life of a piece, from its spawn to its lock.

use super::{
    Falling, Modern,
    lock_delay::{Arrival, LockDelay},
};
use crate::{
    Board, Direction, Ending, Event, Key, Lock, Piece, RuleSet, Shape, Spin, Turn, piece::Facing,
    scoring::Streaks, state::State,
};

/// With no limit, a piece could climb and hover for ever.
const UPWARD_KICKS: u8 = 15;

impl Falling {
    /// The next piece of the queue.
    pub(super) fn dealt(state: &mut State) -> Falling {
        let turned = state.rules.set == RuleSet::Ladder;
        let facing = if turned { state.queue.roll_facing() } else { Facing::North };
        Falling::spawned(state.queue.take(), facing, state)
    }

    fn spawned(shape: Shape, facing: Facing, state: &State) -> Falling {
        Falling {
            piece: Piece { facing, ..state.rules.spawn(shape) },
            since: state.now,
            lock_delay: LockDelay::FRESH,
            upward_kicks: 0,
            spin: Spin::None,
        }
    }
}

impl Modern {
    /// Brings a piece that has just spawned into play.
    pub(super) fn enter(&mut self, state: &mut State) {
        if self.handling.initial_hold && self.may_hold && state.keys.contains(Key::Hold) {
            return self.hold(state);
        }
        let piece = self.falling.piece;
        if state.is_live() && !state.board.fits(piece) {
            self.top_out(state, Ending::BlockOut(piece));
        }
        if !state.is_live() {
            return;
        }
        self.repeat.hold_back(state.now, &self.handling);
        let start = if state.board.fits(piece.lower()) { piece.lower() } else { piece };
        self.move_to(state, start, false, Spin::None);
        let is_down =
            |&turn: &Turn| self.handling.initial_turn && state.keys.contains(Key::Turn(turn));
        if let Some(turn) = [Turn::Cw, Turn::Ccw, Turn::Flip].into_iter().find(is_down) {
            self.turn(state, turn);
        }
    }

    pub(super) fn hold(&mut self, state: &mut State) {
        if self.may_hold {
            self.may_hold = false;
            self.falling = match self.held.replace(self.falling.piece.shape) {
                Some(shape) => Falling::spawned(shape, Facing::North, state),
                None => Falling::dealt(state),
            };
            self.enter(state);
        }
    }

    pub(super) fn shift(&mut self, state: &mut State, direction: Direction) {
        let shifted = self.falling.piece.shifted((direction.columns(), 0));
        if state.board.fits(shifted) {
            self.move_to(state, shifted, true, Spin::None);
        }
    }

    pub(super) fn turn(&mut self, state: &mut State, turn: Turn) {
        let (piece, may_kick_up) = (self.falling.piece, self.falling.upward_kicks < UPWARD_KICKS);
        let (rotation, spins) = (state.rules.rotation(), state.rulebook.spins);
        if let Some(turned) = rotation.turn_under(spins, piece, turn, &state.board, may_kick_up) {
            self.falling.upward_kicks += u8::from(turned.kicked_up);
            self.repeat.hold_back(state.now, &self.handling);
            self.move_to(state, turned.piece, true, turned.spin);
        }
    }

    pub(super) fn fall_one_row(&mut self, state: &mut State) {
        if !self.falling.lock_delay.is_resting() {
            self.fall_to(state, self.falling.piece.lower());
        }
    }

    pub(super) fn fall_to(&mut self, state: &mut State, lower: Piece) {
        if state.keys.contains(Key::Soft) {
            self.pay_for_drop(state, lower, state.rulebook.points.soft_drop);
        }
        self.falling.since = state.now;
        self.move_to(state, lower, false, Spin::None);
    }

    pub(super) fn hard_drop(&mut self, state: &mut State) {
        let guard = self.handling.hard_drop_guard_ms.micros();
        if self.locked_by_itself_at.is_some_and(|at| state.now < at + guard) {
            return;
        }
        let landing = state.board.landing(self.falling.piece);
        self.pay_for_drop(state, landing, state.rulebook.points.hard_drop);
        let spin = if landing == self.falling.piece { self.falling.spin } else { Spin::None };
        self.lock(state, landing, spin);
    }

    pub(super) fn lock_by_itself(&mut self, state: &mut State) {
        self.locked_by_itself_at = Some(state.now);
        self.lock(state, self.falling.piece, self.falling.spin);
    }

    fn pay_for_drop(&self, state: &mut State, lower: Piece, points_a_row: u16) {
        let rows = self.falling.piece.y.abs_diff(lower.y);
        state.tally.score += u64::from(points_a_row) * u64::from(rows);
    }

    /// Every movement ends here, at a place that fits.
    fn move_to(&mut self, state: &mut State, piece: Piece, steered: bool, spin: Spin) {
        let is_modern = state.rules.set == RuleSet::Modern;
        let falling = &mut self.falling;
        if is_modern && falling.lock_delay.is_resting() {
            // Should the piece have stopped resting, its fall interval counts from here.
            falling.since = state.now;
        }
        falling.piece = piece;
        falling.spin = spin;
        let resting = !state.board.fits(piece.lower());
        let arrival = Arrival { lowest_row: piece.lowest_row(), resting, steered };
        if falling.lock_delay.arrive(arrival, state.now) && is_modern && state.rules.gravity {
            self.lock_by_itself(state);
        }
    }

    fn lock(&mut self, state: &mut State, piece: Piece, spin: Spin) {
        let cleared = state.board.place(piece.shape, piece.cells());
        let lines = cleared.lines();
        let all_clear = lines > 0 && state.board.is_empty();
        let before = self.streaks;
        let clear = state.rulebook.record(&mut self.streaks, lines, spin, all_clear);
        let attacks = state.rulebook.attack.parts(clear, before, cleared.of_garbage);
        state.tally.attack += attacks.iter().sum::<u32>();
        let sent = state.garbage.counter(attacks, state.rulebook.attack.opener_pieces());
        state.count(Lock { piece, clear, sent, cleared });

        let is_hidden = piece.lowest_row() >= state.rules.size.height.get() as i8;
        if state.is_live() && lines == 0 && is_hidden {
            self.top_out(state, Ending::LockOut(piece));
        }
        if state.is_live() && state.raise_garbage(lines) {
            self.top_out(state, Ending::TopOut);
        }
        if state.is_live() {
            self.may_hold = state.rules.hold;
            self.falling = Falling::dealt(state);
            self.enter(state);
        }
    }

    fn top_out(&mut self, state: &mut State, ending: Ending) {
        if state.rules.forgiving {
            state.board = Board::empty(state.rules.size);
            self.streaks = Streaks::default();
            state.report(Event::BoardEmptied);
        } else {
            state.end(ending);
        }
    }
}
