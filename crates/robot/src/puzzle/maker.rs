//! Going through the robot's games for a puzzle of about a given rating.

use std::ops::RangeInclusive;

use ferromino_engine::Spin;

use super::{
    Puzzle,
    bounds::most_dug,
    goal::PuzzleTheme,
    problem::{MOST_MOVES, Problem, Setup},
    random::Random,
    rating::{Ways, obvious_moves},
    solver::{OutOfNodes, Solver},
    source::{self, SourceGame},
};
use crate::{Aim, Budget, Robot};

/// The work after which the nearest puzzle so far is taken, in the solver's nodes.
const NODES: u64 = 2_000_000;
/// A position that takes more to search to the end is passed over.
const NODES_FOR_A_PROOF: u64 = 300_000;
/// The robot takes about as long to judge a board as the solver for this many nodes.
const NODES_FOR_A_BOARD: u64 = 4;
/// The boards that the robot judges to see what attack a position holds.
const SCOUTING: u64 = 2_000;
/// A puzzle this near to the rating ends the search.
const NEAR_ENOUGH: u32 = 50;

pub(super) struct Maker {
    theme: PuzzleTheme,
    random: Random,
    robot: Robot,
    nodes: u64,
}

impl Maker {
    pub(super) fn new(theme: PuzzleTheme, random: Random) -> Maker {
        Maker { theme, random, robot: Robot::default(), nodes: 0 }
    }

    pub(super) fn near(mut self, rating: u32) -> Puzzle {
        let miss = |puzzle: &Puzzle| puzzle.rating.abs_diff(rating);
        let mut nearest: Option<Puzzle> = None;
        loop {
            let mut game = SourceGame::start(self.theme, &mut self.random);
            while game.advance(&mut self.robot, &mut self.random) {
                self.nodes += NODES_FOR_A_BOARD * game.nodes_for_a_move();
                // Short puzzles are plenty, so one is soon found when there is little time left.
                let is_late = nearest.is_none() && self.nodes > NODES * 3 / 4;
                let lengths = self.lengths(if is_late { 1_000 } else { rating });
                let found = self.puzzle_from(&game, lengths);
                nearest = nearest.into_iter().chain(found).min_by_key(miss);
                let is_done =
                    |puzzle: &mut Puzzle| miss(puzzle) <= NEAR_ENOUGH || self.nodes > NODES;
                if let Some(puzzle) = nearest.take_if(is_done) {
                    return puzzle;
                }
            }
        }
    }

    /// The numbers of moves that puzzles of about this rating have.
    fn lengths(&self, rating: u32) -> RangeInclusive<u32> {
        let (fewest, most) = match self.theme {
            PuzzleTheme::TSpin => (1, 5),
            _ => (2, MOST_MOVES as u32),
        };
        let moves = |rating: u32| (rating.saturating_sub(400) / 300).clamp(fewest, most);
        moves(rating).min(most - 1)..=moves(rating.saturating_add(300))
    }

    fn puzzle_from(&mut self, game: &SourceGame, lengths: RangeInclusive<u32>) -> Option<Puzzle> {
        let (setup, moves) = (&game.setup, self.random.within(lengths.clone()));
        let first_piece = if self.theme == PuzzleTheme::AllClear { 4 } else { 8 };
        if game.pieces < first_piece {
            return None;
        }
        match self.theme {
            PuzzleTheme::AllClear => {
                let setup = self.towards_all_clear(setup, moves as usize)?;
                self.prove(&setup, moves, 1..=1)
            }
            PuzzleTheme::Dig => {
                let start = Problem::new(setup, 0, self.theme.goal(1)).start;
                self.prove(setup, moves, moves.div_ceil(2)..=most_dug(&start, moves))
            }
            PuzzleTheme::Combo => self.prove(setup, moves, (moves - 1).max(2)..=moves),
            PuzzleTheme::TSpin | PuzzleTheme::Attack => {
                let (moves, amount) = self.scout(setup, lengths)?;
                self.prove(setup, moves, amount..=amount)
            }
        }
    }

    /// The setup `moves` before the end of some all-clear from this one. A game is seldom that
    /// near to one by itself.
    fn towards_all_clear(&mut self, setup: &Setup, moves: usize) -> Option<Setup> {
        let problem = Problem::new(setup, MOST_MOVES, self.theme.goal(1));
        let way = self.solve(&problem, |solver| solver.way(&problem.start)).ok()??;
        let mut setup = setup.clone();
        for &step in &way[..way.len().checked_sub(moves)?] {
            setup.play(problem.placement(step));
        }
        // With less on the board there is nothing to read.
        if setup.board.stack_height() >= 2 { Some(setup) } else { None }
    }

    /// The moves and the amount of a T-spin or an attack that the robot plans from here.
    fn scout(&mut self, setup: &Setup, lengths: RangeInclusive<u32>) -> Option<(u32, u32)> {
        let position = source::position(setup);
        let budget = Budget::Nodes(SCOUTING);
        let plan = self.robot.plan(&position, &position.choices(), Aim::Attack, budget)?;
        self.nodes += NODES_FOR_A_BOARD * SCOUTING;

        let problem = Problem::new(setup, MOST_MOVES, self.theme.goal(1));
        let (mut state, mut found) = (problem.start, None);
        for (moves, &placement) in (1..).zip(&plan.placements) {
            let before = state.done;
            state = problem.after(&state, problem.step(placement));
            let least = if self.theme == PuzzleTheme::Attack { moves.max(2) } else { 1 };
            let has_gained = state.done > before || placement.spin == Spin::Full;
            if has_gained && state.done >= least && lengths.contains(&moves) {
                found = Some((moves, state.done));
            }
        }
        found
    }

    /// The puzzle for the greatest of `amounts` that can be made, unless it is obvious or can be
    /// done in fewer moves.
    fn prove(&mut self, setup: &Setup, moves: u32, amounts: RangeInclusive<u32>) -> Option<Puzzle> {
        let moves = moves as usize;
        for amount in amounts.rev() {
            let goal = self.theme.goal(amount);
            let shorter = Problem::new(setup, moves - 1, goal);
            if self.solve(&shorter, |solver| solver.has_way(&shorter.start)).ok()? {
                return None;
            }
            let problem = Problem::new(setup, moves, goal);
            for step in obvious_moves(&problem) {
                let next = problem.after(&problem.start, step);
                if self.solve(&problem, |solver| solver.has_way(&next)).ok()? {
                    return None;
                }
            }
            if let Some(ways) =
                self.solve(&problem, |solver| Ways::of(solver, &problem.start)).ok()?
            {
                let end =
                    ways.easiest.iter().fold(problem.start, |at, &step| problem.after(&at, step));
                if end.done > amount {
                    return self.prove(setup, moves as u32, end.done..=end.done);
                }
                return Some(Puzzle {
                    theme: self.theme,
                    rating: ways.rating(),
                    goal,
                    setup: Setup { queue: problem.queue.clone(), ..setup.clone() },
                    solution: ways.easiest.iter().map(|&step| problem.placement(step)).collect(),
                });
            }
        }
        None
    }

    /// Runs a search within the budget of one proof, and counts its work.
    fn solve<T>(
        &mut self,
        problem: &Problem,
        search: impl FnOnce(&mut Solver) -> Result<T, OutOfNodes>,
    ) -> Result<T, OutOfNodes> {
        let mut solver = Solver::new(problem, NODES_FOR_A_PROOF);
        let result = search(&mut solver);
        self.nodes += solver.nodes;
        result
    }
}
