//! What both machines play on.

use crate::{
    Board, Console, Ending, Event, Goal, Keys, Lock, Micros, Rulebook, Rules, Tally, Timed,
    garbage::Garbage, queue::Queue,
};

/// A dig is refilled to this many rows, or to half the board's height if that is less.
const DIG_ROWS: u32 = 9;
/// A lock that clears a line refills a dig only this far, which rewards a combo.
const DIG_ROWS_AFTER_A_CLEAR: u32 = 4;
/// Starting garbage leaves this many visible rows free.
const FREE_ROWS: u16 = 4;

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub(crate) rulebook: Rulebook,
    pub(crate) rules: Rules,
    pub(crate) now: Micros,
    pub(crate) board: Board,
    pub(crate) queue: Queue,
    pub(crate) garbage: Garbage,
    pub(crate) keys: Keys,
    pub(crate) tally: Tally,
    pub(crate) level: u32,
    pub(crate) ending: Option<Ending>,
    pub(crate) events: Vec<Timed>,
}

impl State {
    pub(crate) fn new(
        rulebook: Rulebook,
        rules: Rules,
        seed: u64,
        board: Board,
        queue: Queue,
    ) -> State {
        let lines = rulebook.console().head_start(rules.start_level);
        let mut state = State {
            rulebook,
            rules,
            now: 0,
            board,
            queue,
            garbage: Garbage::new(seed),
            keys: Keys::default(),
            tally: Tally { lines, ..Tally::default() },
            level: rules.level_at(rulebook.console(), lines),
            ending: None,
            events: Vec::new(),
        };
        let rows = rules.garbage_rows.get().min(rules.size.height.get() - FREE_ROWS);
        if state.garbage.scatter_up_to(rows.into(), &mut state.board) || state.refill_dig(0) {
            state.end(Ending::TopOut);
        }
        state
    }

    pub(crate) fn console(&self) -> Console {
        self.rulebook.console()
    }

    pub(crate) fn is_live(&self) -> bool {
        self.ending.is_none()
    }

    /// Counts a lock and the points of its clear, and ends the game if it reaches the goal.
    pub(crate) fn count(&mut self, lock: Lock) {
        self.tally.lines += u32::from(lock.clear.lines);
        self.tally.dug += lock.cleared.of_garbage;
        self.tally.pieces += 1;
        self.report(Event::Locked(lock));
        let level = self.rules.level_at(self.console(), self.tally.lines);
        self.tally.score += self.rulebook.points.at_level(lock.clear, self.level, level);
        match self.rules.goal {
            Some(Goal::Lines(lines)) if self.tally.lines >= lines.into() => {
                self.end(Ending::GoalReached)
            }
            Some(Goal::Dig(rows)) if self.tally.dug >= rows.into() => self.end(Ending::GoalReached),
            _ if level > self.level => {
                self.level = level;
                self.report(Event::LevelledUp(level));
            }
            _ => {}
        }
    }

    /// Raises the garbage that is due after a lock. Returns whether a cell went off the top.
    pub(crate) fn raise_garbage(&mut self, lines: u8) -> bool {
        if lines == 0 && self.garbage.enter(&mut self.board, self.now, self.rulebook.garbage_cap) {
            return true;
        }
        self.refill_dig(lines)
    }

    fn refill_dig(&mut self, lines: u8) -> bool {
        let Some(Goal::Dig(goal)) = self.rules.goal else { return false };
        let half_height = u32::from(self.rules.size.height.get() / 2);
        let rows = if lines > 0 { DIG_ROWS_AFTER_A_CLEAR } else { DIG_ROWS.min(half_height) };
        self.garbage.scatter_up_to((self.tally.dug + rows).min(goal.into()), &mut self.board)
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending = Some(ending);
        self.report(Event::Ended(ending));
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push(Timed { at: self.now, event });
    }
}
