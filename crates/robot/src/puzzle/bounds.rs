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

/// All that the bound on attack knows of a state.
#[derive(Clone, Copy)]
struct Prospect {
    played: u8,
    hold: Shape,
    /// The most that can still be cleared.
    lines: u8,
    streaks: Streaks,
    may_spin: bool,
}

impl Prospect {
    const COUNT: usize = MOST_MOVES * Shape::ALL.len() * (MOST_LINES + 1) * MOST_MOVES * 2 * 2;

    fn index(self) -> usize {
        let mut index = usize::from(self.played) * Shape::ALL.len() + self.hold as usize;
        index = index * (MOST_LINES + 1) + usize::from(self.lines);
        index = index * MOST_MOVES + self.streaks.clearing_pieces as usize;
        index = index * 2 + usize::from(self.streaks.difficult_clears > 0);
        index * 2 + usize::from(self.may_spin)
    }
}

/// The bounds of one problem.
pub(super) struct Bounds<'a> {
    problem: &'a Problem,
    /// [`Bounds::most_attack`] by [`Prospect::index`], filled as it is asked.
    attacks: Vec<u8>,
}

impl Bounds<'_> {
    pub(super) fn of(problem: &Problem) -> Bounds<'_> {
        let is_attack = problem.goal.kind == PuzzleGoalKind::Attack;
        Bounds { problem, attacks: vec![UNKNOWN; if is_attack { Prospect::COUNT } else { 0 }] }
    }

    /// False only if no moves from `state`, which has not met the goal, can meet it.
    #[inline(always)]
    pub(super) fn may_meet(&mut self, state: &State) -> bool {
        let pieces = self.problem.pieces_left(state);
        let (moves, amount) = (pieces.len() as u32, self.problem.goal.amount);
        let missing = amount - state.done;
        match self.problem.goal.kind {
            _ if moves == 0 => false,
            PuzzleGoalKind::TSpin => may_spin(state, pieces) && most_lines(state, moves) >= amount,
            PuzzleGoalKind::AllClear => may_empty(&state.stack, moves),
            PuzzleGoalKind::Garbage => most_dug(state, moves) >= missing,
            PuzzleGoalKind::Combo => {
                moves >= missing
                    && most_lines(state, moves) >= missing
                    && most_lines(state, moves.saturating_sub(amount) + 1) > 0
            }
            PuzzleGoalKind::Attack => {
                let prospect = Prospect {
                    played: state.played,
                    hold: state.hold,
                    lines: most_lines(state, moves).min(4 * moves) as u8,
                    streaks: state.streaks,
                    may_spin: may_spin(state, pieces),
                };
                self.most_attack(prospect) >= missing || may_empty(&state.stack, moves)
            }
        }
    }

    /// The attack, short of an all-clear, if each piece could clear as many of the lines as it liked.
    fn most_attack(&mut self, prospect: Prospect) -> u32 {
        let Prospect { played, hold, lines, streaks, may_spin } = prospect;
        let Some(&dealt) = self.problem.queue.get(usize::from(played)) else { return 0 };
        if self.attacks[prospect.index()] == UNKNOWN {
            let mut most = 0;
            for (shape, hold) in [(dealt, hold), (hold, dealt)] {
                let (tallest, spin) = match shape {
                    Shape::I => (4, Spin::None),
                    Shape::O => (2, Spin::None),
                    Shape::T if may_spin => (3, Spin::Full),
                    _ => (3, Spin::None),
                };
                for cleared in 0..=lines.min(tallest) {
                    let mut next = Prospect {
                        played: played + 1,
                        hold,
                        lines: lines - cleared,
                        streaks,
                        may_spin,
                    };
                    let attack = ATTACK.of(next.streaks.record(cleared, spin, false));
                    most = most.max(attack + self.most_attack(next));
                }
            }
            self.attacks[prospect.index()] = most as u8;
        }
        self.attacks[prospect.index()].into()
    }
}

#[inline(always)]
fn gaps(row: u32) -> u32 {
    WIDTH - row.count_ones()
}

/// The fewest pieces that fill a row: one for each run of gaps.
#[inline(always)]
fn runs(row: u32) -> u32 {
    ((row << 1 | 1) & !row & !(!0 << WIDTH)).count_ones()
}

/// A T-spin takes a T and, by the last move, a place with three filled corners.
#[inline(always)]
fn may_spin(state: &State, pieces: &[Shape]) -> bool {
    let has_t = state.hold == Shape::T || pieces.contains(&Shape::T);
    has_t && (pieces.len() > 1 || has_slot(&state.stack))
}

#[inline(always)]
fn has_slot(stack: &Stack) -> bool {
    let three_of = |a: u32, b: u32, c: u32, d: u32| (a & b & (c | d)) | (c & d & (a | b));
    let walled = |y: usize| stack.rows[y] << 1 | 1 | 1 << (WIDTH + 1);
    let (mut below, mut slots) = (!0, 0);
    for y in 0..stack.height.into() {
        let (row, above) = (walled(y), walled(y + 1));
        let corners = three_of(below << 1, below >> 1, above << 1, above >> 1);
        slots |= corners & !row & three_of(!below, !above, !row << 1, !row >> 1);
        below = row;
    }
    slots & stack.full_row() << 1 != 0
}

/// A hole in the garbage is only filled from the cell above it, so the rows that lie on it must be
/// cleared by earlier pieces.
#[inline(always)]
pub(super) fn most_dug(state: &State, moves: u32) -> u32 {
    let (garbage, mut cover) = state.stack.used_rows().split_at(state.garbage.into());
    let (mut cells, mut pieces, mut dug, mut row_above) = (0, 0, 0, 0);
    for &row in garbage.iter().rev() {
        if row != row_above {
            while let [lowest, rest @ ..] = cover
                && lowest & !row != 0
            {
                (cells, pieces) = (cells + gaps(*lowest), pieces.max(runs(*lowest)));
                cover = rest;
            }
            pieces = pieces.max(cells.div_ceil(4)) + 1;
        }
        cells += 1;
        if cells > 4 * moves || pieces > moves {
            break;
        }
        (dug, row_above) = (dug + 1, row);
    }
    dug
}

/// As if every cell of the pieces went to the rows that lack the fewest.
#[inline(always)]
fn most_lines(state: &State, moves: u32) -> u32 {
    let mut rows_by_gaps = [0; WIDTH as usize + 1];
    rows_by_gaps[1] = most_dug(state, moves);
    for &row in &state.stack.used_rows()[state.garbage.into()..] {
        rows_by_gaps[gaps(row) as usize] += u32::from(runs(row) <= moves);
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
#[inline(always)]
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
#[inline(always)]
fn has_room_for_whole_pieces(rows: &[u32]) -> bool {
    let walls = rows.iter().fold(!0, |walls, row| walls & (row | row >> 1));
    (0..WIDTH - 1).filter(|x| walls >> x & 1 != 0).all(|x| {
        let left = (2 << x) - 1;
        rows.iter().map(|row| (left & !row).count_ones()).sum::<u32>().is_multiple_of(4)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Robot,
        puzzle::{PuzzleTheme, problem::Setup, random::Random, source::SourceGame},
        search::context::Step,
    };

    /// Six moves that clear lines whenever they can, and otherwise lie low.
    fn eager_line(setup: &Setup, random: &mut Random) -> Vec<Step> {
        let problem = Problem::new(setup, MOST_MOVES, PuzzleTheme::Attack.goal(1));
        let (mut state, mut line) = (problem.start, Vec::new());
        while let Some(step) = problem.steps(&state).into_iter().min_by_key(|&step| {
            let height = u32::from(step.spot.y) + random.within(0..=1);
            (!problem.clears(&state, step), step.spot.spin == Spin::None, height)
        }) {
            state = problem.after(&state, step);
            line.push(step);
        }
        line
    }

    /// Whether the line makes any of the theme's goal with its last move.
    fn check(theme: PuzzleTheme, setup: &Setup, line: &[Step]) -> bool {
        let any = Problem::new(setup, line.len(), theme.goal(1));
        let amount = line.iter().fold(any.start, |state, &step| any.after(&state, step)).done;
        let problem = Problem::new(setup, line.len(), theme.goal(amount));
        let (mut bounds, mut state) = (Bounds::of(&problem), problem.start);
        for &step in line {
            if problem.is_met(&state) {
                return false;
            }
            assert!(bounds.may_meet(&state), "{:?} in {} of {setup:?}", problem.goal, line.len());
            state = problem.after(&state, step);
        }
        true
    }

    #[test]
    fn no_bound_rules_out_what_a_line_goes_on_to_make() {
        let (mut robot, mut checked) = (Robot::default(), [0; PuzzleTheme::ALL.len()]);
        for (seed, source) in (0..150).zip(PuzzleTheme::ALL.into_iter().cycle()) {
            let random = &mut Random::new(source, seed);
            let mut game = SourceGame::start(source, random);
            while game.advance(&mut robot, random) {
                for line in [(); 4].map(|()| eager_line(&game.setup, random)) {
                    for theme in PuzzleTheme::ALL {
                        let makes = |&moves: &usize| check(theme, &game.setup, &line[..moves]);
                        checked[theme as usize] += (1..=line.len()).filter(makes).count();
                    }
                }
            }
        }
        assert!(checked.iter().all(|&lines| lines >= 5), "{checked:?}");
    }
}
