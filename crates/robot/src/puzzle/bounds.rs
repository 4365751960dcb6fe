//! Counting cells to see that a goal is out of reach. No bound may rule out a state that has a way.

use ferromino_engine::{Shape, Spin, Streaks};

use super::{
    goal::PuzzleGoalKind,
    problem::{ATTACK, MOST_MOVES, Problem, State, WIDTH},
};
use crate::stack::Stack;

/// A piece clears four lines at most.
const MOST_LINES: usize = 4 * MOST_MOVES;
const UNKNOWN: u8 = u8::MAX;

/// The bounds of one problem.
pub(super) struct Bounds<'a> {
    problem: &'a Problem,
    /// [`Bounds::most_attack`] by its arguments, filled as it is asked.
    attacks: Vec<u8>,
}

impl Bounds<'_> {
    pub(super) fn of(problem: &Problem) -> Bounds<'_> {
        let is_attack = problem.goal.kind == PuzzleGoalKind::Attack;
        let count = MOST_MOVES * Shape::ALL.len() * (MOST_LINES + 1) * MOST_MOVES * 2;
        Bounds { problem, attacks: vec![UNKNOWN; if is_attack { count } else { 0 }] }
    }

    /// False only if no moves from `state`, which has not met the goal, can meet it.
    pub(super) fn may_meet(&mut self, state: &State) -> bool {
        let pieces = self.problem.pieces_left(state);
        let (moves, amount) = (pieces.len() as u32, self.problem.goal.amount);
        let missing = amount - state.done;
        match self.problem.goal.kind {
            _ if moves == 0 => false,
            PuzzleGoalKind::TSpin => {
                (state.hold == Shape::T || pieces.contains(&Shape::T))
                    && most_lines(state, moves) >= amount
            }
            PuzzleGoalKind::AllClear => may_empty(&state.stack, moves),
            PuzzleGoalKind::Garbage => most_dug(state, moves) >= missing,
            PuzzleGoalKind::Combo => moves >= missing && most_lines(state, moves) >= missing,
            PuzzleGoalKind::Attack => {
                let lines = most_lines(state, moves).min(4 * moves) as u8;
                self.most_attack(state.played, state.hold, lines, state.streaks) >= missing
                    || may_empty(&state.stack, moves)
            }
        }
    }

    /// The attack, short of an all-clear, if each piece could clear as many of `lines` as it liked.
    fn most_attack(&mut self, played: u8, hold: Shape, lines: u8, streaks: Streaks) -> u32 {
        let Some(&dealt) = self.problem.queue.get(usize::from(played)) else { return 0 };
        let mut index = usize::from(played) * Shape::ALL.len() + hold as usize;
        index = index * (MOST_LINES + 1) + usize::from(lines);
        index = index * MOST_MOVES + streaks.clearing_pieces as usize;
        index = index * 2 + usize::from(streaks.difficult_clears > 0);
        if self.attacks[index] == UNKNOWN {
            let mut most = 0;
            for (shape, hold) in [(dealt, hold), (hold, dealt)] {
                let (tallest, spin) = match shape {
                    Shape::I => (4, Spin::None),
                    Shape::O => (2, Spin::None),
                    Shape::T => (3, Spin::Full),
                    _ => (3, Spin::None),
                };
                for cleared in 0..=lines.min(tallest) {
                    let mut streaks = streaks;
                    let attack = ATTACK.of(streaks.record(cleared, spin, false));
                    let rest = self.most_attack(played + 1, hold, lines - cleared, streaks);
                    most = most.max(attack + rest);
                }
            }
            self.attacks[index] = most as u8;
        }
        self.attacks[index].into()
    }
}

fn gaps(row: u32) -> u32 {
    WIDTH - row.count_ones()
}

/// A hole in the garbage is only filled from the cell above it, so the rows that lie on it must go
/// first. Each hole in a new column takes another piece.
pub(super) fn most_dug(state: &State, moves: u32) -> u32 {
    let (garbage, mut cover) = state.stack.used_rows().split_at(state.garbage.into());
    let (mut cells, mut pieces, mut dug, mut row_above) = (0, 0, 0, 0);
    for &row in garbage.iter().rev() {
        while let [lowest, rest @ ..] = cover
            && lowest & !row != 0
        {
            cells += gaps(*lowest);
            cover = rest;
        }
        cells += 1;
        pieces += u32::from(row != row_above);
        if cells > 4 * moves || pieces > moves {
            break;
        }
        (dug, row_above) = (dug + 1, row);
    }
    dug
}

/// As if every cell of the pieces went to the rows that lack the fewest.
fn most_lines(state: &State, moves: u32) -> u32 {
    let mut rows_by_gaps = [0; WIDTH as usize + 1];
    rows_by_gaps[1] = most_dug(state, moves);
    for &row in &state.stack.used_rows()[state.garbage.into()..] {
        rows_by_gaps[gaps(row) as usize] += 1;
    }
    let (mut cells, mut lines) = (4 * moves, 0);
    for gaps in 1..WIDTH {
        let rows = rows_by_gaps[gaps as usize];
        if rows * gaps > cells {
            return lines + cells / gaps;
        }
        (cells, lines) = (cells - rows * gaps, lines + rows);
    }
    lines + cells / WIDTH
}

/// Some number of the pieces must fill whole rows, up to the top of the stack at least.
fn may_empty(stack: &Stack, moves: u32) -> bool {
    let cells: u32 = stack.used_rows().iter().map(|row| row.count_ones()).sum();
    (1..=moves).map(|pieces| cells + 4 * pieces).any(|cells| {
        let rows = (cells / WIDTH) as usize;
        cells.is_multiple_of(WIDTH)
            && rows >= stack.height.into()
            && has_room_for_whole_pieces(&stack.rows[..rows])
    })
}

/// No piece can cross between two columns if every row has a cell in one of them, whichever rows
/// are cleared. So the gaps on each side must come to whole pieces.
fn has_room_for_whole_pieces(rows: &[u32]) -> bool {
    let walls = rows.iter().fold(!0, |walls, row| walls & (row | row >> 1));
    (0..WIDTH - 1).filter(|x| walls >> x & 1 != 0).all(|x| {
        let left = (2 << x) - 1;
        rows.iter().map(|row| (left & !row).count_ones()).sum::<u32>().is_multiple_of(4)
    })
}
