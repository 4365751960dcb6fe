//! Pressing keys against the clock. Each stroke is tried in a copy of the game, so gravity, lock
//! delay and Classic's frames all count, and what is found works in the game itself.

use std::collections::{HashSet, VecDeque};

use ferromino_engine::{
    DelayMs, Direction, Game, Handling, Key, MILLISECOND, Micros, Piece, RuleSet, Rulebook,
    SoftDrop, Spin, Turn,
};

use crate::{CancelToken, ClassicHands, Placement, Position, classic};

/// The handling that a [`Script`] is written for.
pub const HANDLING: Handling = Handling {
    das_ms: DelayMs::of::<1>(),
    arr_ms: DelayMs::of::<0>(),
    das_cut_ms: DelayMs::of::<0>(),
    soft_drop: SoftDrop::Instant,
    hard_drop_guard_ms: DelayMs::of::<0>(),
    soft_drop_delay_ms: DelayMs::of::<1>(),
    initial_turn: false,
    initial_hold: false,
    fresh_das: false,
};

/// A key going down or up, as [`Game::input`] takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// A whole number of milliseconds on the game's clock.
    pub at: Micros,
    /// Any of the game's keys, hold and the drops included.
    pub key: Key,
    /// False for a release.
    pub pressed: bool,
}

/// The keys that place one piece.
#[derive(Clone, Debug)]
pub struct Script {
    /// In order of time. Every key that goes down also comes up.
    pub presses: Vec<Press>,
    /// By then the piece has locked, or the game has ended.
    pub ends_at: Micros,
}

#[derive(Clone, Copy)]
enum Gesture {
    Tap(Key),
    /// One key for each hand, in the same frame.
    Both(Direction, Turn),
    /// To the wall.
    Slide(Direction),
    /// Down as far as the piece goes.
    Sink,
    SinkOneRow,
}

/// A copy of a game, with the keys that have been pressed in it for the piece in play.
#[derive(Clone)]
pub struct InputPlanner {
    game: Game,
    /// The time from one stroke to the next.
    tap: Micros,
    pieces_before: u32,
    presses: Vec<Press>,
}

impl InputPlanner {
    /// Takes over a game with [`HANDLING`] and no key down, and waits for its next piece.
    /// `tap` is rounded down to milliseconds.
    pub fn on(game: Game, tap: Micros) -> InputPlanner {
        let mut planner = InputPlanner::before_spawn(game, tap);
        planner.wait_while(|game| game.piece().is_none());
        planner
    }

    fn before_spawn(mut game: Game, tap: Micros) -> InputPlanner {
        for key in Key::ALL {
            game.input(game.now(), key, false);
        }
        game.set_handling(HANDLING);
        let (tap, pieces_before) = (tap - tap % MILLISECOND, game.tally().pieces);
        InputPlanner { game, tap, pieces_before, presses: Vec::new() }
    }

    /// At ten strokes a second, which is also how fast Classic repeats a held key.
    pub fn of_person(game: Game) -> InputPlanner {
        InputPlanner::on(game, 100 * MILLISECOND)
    }

    /// The same, but in Classic at the rate of these hands.
    pub(crate) fn of_player(game: Game, hands: ClassicHands) -> InputPlanner {
        if game.rules().set != RuleSet::Classic {
            return InputPlanner::of_person(game);
        }
        let console = game.rulebook().console();
        let tap = hands.frames_a_tap(console) * console.time_of(1) as f32;
        InputPlanner::on(game, (tap as Micros).next_multiple_of(MILLISECOND))
    }

    /// `None` if the game has ended.
    pub fn position(&self, previews: usize) -> Option<Position> {
        Position::of(&self.game, previews, self.tap)
    }

    /// The row that the game is played by.
    pub fn rulebook(&self) -> &Rulebook {
        self.game.rulebook()
    }

    /// Whether gravity is so fast that places which a piece could reach at leisure may be out of reach.
    pub(crate) fn are_hurried(&self) -> bool {
        let rules = self.game.rules();
        rules.set == RuleSet::Classic
            || (rules.gravity && self.game.fall_interval() <= 3 * self.tap)
    }

    /// The position's choices by the game's own rulebook, without those that hurry rules out.
    pub fn choices(&self, position: &Position) -> Vec<Placement> {
        self.choices_until(position, &CancelToken::default())
    }

    pub(crate) fn choices_until(
        &self,
        position: &Position,
        cancel: &CancelToken,
    ) -> Vec<Placement> {
        if self.are_hurried() {
            self.reach_until(position, cancel)
        } else {
            position.choices_under(self.rulebook())
        }
    }

    /// Those of the position's choices that these hands can reach in time.
    pub fn reach(&self, position: &Position) -> Vec<Placement> {
        self.reach_until(position, &CancelToken::default())
    }

    pub(crate) fn reach_until(&self, position: &Position, cancel: &CancelToken) -> Vec<Placement> {
        let mut reached = HashSet::new();
        let mut note_landings = |start: &InputPlanner| {
            // Wanting none of them visits them all.
            start.explore(&self.gestures(), cancel, |landing| {
                reached.insert((landing.piece.shape, landing.outcome()));
                false
            });
        };
        note_landings(self);
        if position.other_piece().is_some() {
            note_landings(&self.after(Gesture::Tap(Key::Hold)));
        }
        let mut choices = position.choices_under(self.rulebook());
        choices.retain(|choice| reached.contains(&(choice.piece.shape, choice.outcome())));
        choices
    }

    /// Presses hold if it is empty. Without a preview no plan can, as it does not know what would
    /// come; yet a piece to spare is worth far more than the one choice that it costs.
    pub(crate) fn with_hold_filled(self) -> InputPlanner {
        let is_empty = self.game.may_hold() && self.game.held().is_none();
        if is_empty { self.after(Gesture::Tap(Key::Hold)) } else { self }
    }

    /// Steers to `target`, by way of hold if it is another shape. `None` if it is out of reach.
    pub fn steer(&self, target: Placement) -> Option<InputPlanner> {
        self.steer_until(target, &CancelToken::default())
    }

    pub(crate) fn steer_until(
        &self,
        target: Placement,
        cancel: &CancelToken,
    ) -> Option<InputPlanner> {
        let is_in_play = self.piece()?.shape == target.piece.shape;
        let start = if is_in_play { self.clone() } else { self.after(Gesture::Tap(Key::Hold)) };
        let is_target = |landing: Placement| landing.outcome() == target.outcome();
        // Most places need no soft drop, and without it there is far less to try.
        let gestures = self.gestures();
        [2, 1, 0].into_iter().find_map(|left_out| {
            start.explore(&gestures[..gestures.len() - left_out], cancel, is_target)
        })
    }

    /// Takes over a Classic game, and presses the keys of its own search. With them comes the placement,
    /// unless there is none.
    pub(crate) fn steer_classic(
        game: Game,
        hands: ClassicHands,
        has_preview: bool,
    ) -> (InputPlanner, Option<Placement>) {
        let mut planner = InputPlanner::before_spawn(game.clone(), 0);
        let (spawned, is_new) = (InputPlanner::on(game, 0), planner.game.piece().is_none());
        let Some(steering) = classic::steer(&spawned.game, hands, has_preview, is_new) else {
            return (spawned, None);
        };
        let console = spawned.rulebook().console();
        let now = console.frame_at(spawned.game.now());
        let after = |frames: u32| console.time_of(now + u64::from(frames));
        for (frame, key, pressed) in steering.changes {
            if frame > 0 {
                planner.wait_until(after(frame - 1));
            }
            planner.press(key, pressed);
        }
        planner.wait_until(after(steering.settled));
        (planner, Some(steering.placement))
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// Drops the piece straight down at the time `at`, unless it has locked by then.
    pub fn drop_at(mut self, at: Micros) -> Script {
        self.wait_until(at);
        if self.piece().is_some() {
            let key = if self.game.rules().set == RuleSet::Classic { Key::Soft } else { Key::Hard };
            self.hold_down(key, |_| true);
        }
        Script { presses: self.presses, ends_at: self.game.now().next_multiple_of(MILLISECOND) }
    }

    /// The soft drops come last.
    fn gestures(&self) -> Vec<Gesture> {
        let ways = [Direction::Left, Direction::Right];
        let turns = [Turn::Cw, Turn::Ccw];
        let mut gestures = Vec::from(turns.map(Key::Turn).map(Gesture::Tap));
        gestures.extend(ways.map(Key::Shift).map(Gesture::Tap));
        if self.game.rules().set == RuleSet::Classic {
            gestures.extend(
                ways.into_iter().flat_map(|way| turns.map(|turn| Gesture::Both(way, turn))),
            );
        } else {
            gestures.push(Gesture::Tap(Key::Turn(Turn::Flip)));
            gestures.extend(ways.map(Gesture::Slide));
        }
        gestures.extend([Gesture::Sink, Gesture::SinkOneRow]);
        gestures
    }

    /// Breadth first, until the piece is above a landing that `is_wanted`, or until `cancel`.
    fn explore(
        &self,
        gestures: &[Gesture],
        cancel: &CancelToken,
        mut is_wanted: impl FnMut(Placement) -> bool,
    ) -> Option<InputPlanner> {
        if is_wanted(self.landing()?) {
            return Some(self.clone());
        }
        let mut seen = HashSet::from([(self.piece()?, self.game.spin())]);
        let mut open = VecDeque::from([self.clone()]);
        while let Some(from) = open.pop_front()
            && !cancel.is_cancelled()
        {
            for &gesture in gestures {
                let next = from.after(gesture);
                if let Some(piece) = next.piece()
                    && seen.insert((piece, next.game.spin()))
                {
                    if next.landing().is_some_and(&mut is_wanted) {
                        return Some(next);
                    }
                    open.push_back(next);
                }
            }
        }
        None
    }

    fn after(&self, gesture: Gesture) -> InputPlanner {
        let mut next = self.clone();
        let fits = |game: &Game, by| {
            game.piece().is_some_and(|piece| game.board().fits(piece.shifted(by)))
        };
        match gesture {
            Gesture::Tap(key) => next.hold_down(key, |_| false),
            Gesture::Both(way, turn) => {
                next.hold_down(Key::Shift(way), |_| false);
                next.hold_down(Key::Turn(turn), |_| false);
            }
            Gesture::Slide(way) => {
                next.hold_down(Key::Shift(way), |game| fits(game, (way.columns(), 0)))
            }
            Gesture::Sink => next.hold_down(Key::Soft, |game| fits(game, (0, -1))),
            Gesture::SinkOneRow => {
                next.hold_down(Key::Soft, |game| {
                    game.piece() == self.piece() && fits(game, (0, -1))
                });
            }
        }
        next.game.advance(next.game.now() + self.tap);
        next
    }

    /// The piece that was in play at the start, or came by hold, until it locks.
    fn piece(&self) -> Option<Piece> {
        if self.game.tally().pieces == self.pieces_before { self.game.piece() } else { None }
    }

    fn landing(&self) -> Option<Placement> {
        let piece = self.piece()?;
        let landed = self.game.board().landing(piece);
        Some(Placement {
            piece: landed,
            spin: if landed == piece { self.game.spin() } else { Spin::None },
        })
    }

    fn hold_down(&mut self, key: Key, goes_on: impl Fn(&Game) -> bool) {
        self.press(key, true);
        self.wait_while(goes_on);
        self.press(key, false);
    }

    fn press(&mut self, key: Key, pressed: bool) {
        let at = self.game.now().next_multiple_of(MILLISECOND);
        self.game.input(at, key, pressed);
        self.presses.push(Press { at, key, pressed });
    }

    /// Or until the piece has locked.
    fn wait_until(&mut self, at: Micros) {
        let at = at.next_multiple_of(MILLISECOND);
        self.wait_while(|game| game.next_deadline().is_some_and(|due| due <= at));
        if self.piece().is_some() {
            self.game.advance(at);
        }
    }

    /// Stops at the next lock at the latest.
    fn wait_while(&mut self, goes_on: impl Fn(&Game) -> bool) {
        while self.game.tally().pieces == self.pieces_before && goes_on(&self.game) {
            let Some(due) = self.game.next_deadline() else { return };
            self.game.advance(due.next_multiple_of(MILLISECOND));
        }
    }
}
