//! Going through the robot's games for a puzzle of about a given rating.

use std::ops::RangeInclusive;

use super::{
    Puzzle,
    bounds::most_dug,
    goal::PuzzleTheme,
    problem::{MOST_MOVES, Problem, Setup},
    random::Random,
    rating::{Breadth, Ways, obvious_moves},
    solver::{OutOfNodes, Solver},
    source::{self, SourceGame},
};
use crate::{Aim, Budget, Robot, search::context::Step};

/// The robot takes about as long to judge a board as the solver for this many nodes.
const NODES_FOR_A_BOARD: u64 = 2;
/// And to set up the searches of a position.
const NODES_FOR_A_POSITION: u64 = 400;
/// The boards that the robot judges to see what attack a position holds.
const SCOUTING: u64 = 1_500;
/// Up to this many moves, trying them all is quicker than asking the robot.
const FEW_MOVES: u32 = 2;
/// A puzzle this near to the rating ends the search.
const NEAR_ENOUGH: u32 = 50;
/// Every theme has plenty of puzzles of this rating, and they are quickly proved.
const COMMON_RATING: u32 = 1_300;
/// How much harder than one that was found the next puzzle can be expected to be.
const REACH: u32 = 500;

/// What differs between the themes. Work is in the solver's nodes, which are not equally quick.
#[derive(Clone, Copy)]
struct Tuning {
    /// The fewest and the most.
    moves: [u32; 2],
    /// How much higher a puzzle is usually rated for having one more.
    points_for_a_move: u32,
    /// A position that takes a search more is passed over.
    proof: u64,
    /// After this the nearest puzzle so far is taken.
    budget: u64,
}

impl Tuning {
    fn of(theme: PuzzleTheme) -> Tuning {
        let (moves, points_for_a_move, proof, budget) = match theme {
            PuzzleTheme::TSpin => ([1, 5], 440, 80_000, 800_000),
            PuzzleTheme::AllClear => ([2, 6], 330, 150_000, 1_200_000),
            PuzzleTheme::Dig => ([1, 6], 280, 30_000, 1_300_000),
            PuzzleTheme::Combo => ([2, 6], 330, 150_000, 1_200_000),
            PuzzleTheme::Attack => ([1, 6], 380, 80_000, 850_000),
        };
        Tuning { moves, points_for_a_move, proof, budget }
    }
}

pub(super) struct Maker {
    theme: PuzzleTheme,
    tuning: Tuning,
    rating: u32,
    random: Random,
    robot: Robot,
    nearest: Option<Puzzle>,
    /// The work so far, in the solver's nodes.
    nodes: u64,
}

impl Maker {
    pub(super) fn new(theme: PuzzleTheme, rating: u32, random: Random) -> Maker {
        let (tuning, robot) = (Tuning::of(theme), Robot::default());
        Maker { theme, tuning, rating, random, robot, nearest: None, nodes: 0 }
    }

    pub(super) fn make(mut self) -> Puzzle {
        loop {
            let mut game = SourceGame::start(self.theme, &mut self.random);
            while game.advance(&mut self.robot, &mut self.random) {
                self.nodes += NODES_FOR_A_POSITION + NODES_FOR_A_BOARD * game.nodes_for_a_move();
                let (found, rating) = (self.puzzle_from(&game), self.rating);
                let miss = |puzzle: &Puzzle| puzzle.rating.abs_diff(rating);
                self.nearest = self.nearest.take().into_iter().chain(found).min_by_key(miss);
                let is_spent = self.nodes > self.tuning.budget;
                if let Some(puzzle) = self.nearest.take_if(|it| is_spent || miss(it) <= NEAR_ENOUGH)
                {
                    return puzzle;
                }
            }
        }
    }

    /// The rating to look for now. Once two fifths of the budget are gone, that is one within
    /// reach of what has been found.
    fn wanted(&self) -> u32 {
        let within_reach = match &self.nearest {
            _ if self.nodes < self.tuning.budget * 2 / 5 => self.rating,
            Some(nearest) => nearest.rating + REACH,
            None if self.nodes < self.tuning.budget * 3 / 4 => COMMON_RATING + REACH,
            None => COMMON_RATING,
        };
        within_reach.min(self.rating)
    }

    /// The numbers of moves that puzzles of the wanted rating have.
    fn lengths(&self) -> RangeInclusive<u32> {
        let Tuning { moves: [fewest, most], points_for_a_move, .. } = self.tuning;
        let moves = (self.wanted() - 250) / points_for_a_move;
        moves.clamp(fewest, most)..=(moves + 1).clamp(fewest, most)
    }

    fn puzzle_from(&mut self, game: &SourceGame) -> Option<Puzzle> {
        let first_piece = if self.theme == PuzzleTheme::AllClear { 4 } else { 8 };
        if game.pieces < first_piece {
            return None;
        }
        let (setup, moves) = (&game.setup, self.random.within(self.lengths()));
        let amounts = match self.theme {
            PuzzleTheme::AllClear => {
                let setup = self.towards_all_clear(setup, moves as usize)?;
                return self.prove(&setup, moves, 1..=1, &[]);
            }
            PuzzleTheme::TSpin | PuzzleTheme::Attack if moves > FEW_MOVES => {
                let (guide, amount) = self.scout(setup)?;
                return self.prove(setup, guide.len() as u32, amount..=amount, &guide);
            }
            PuzzleTheme::TSpin if self.random.one_in(6) => 1..=3,
            PuzzleTheme::TSpin => 2..=3,
            PuzzleTheme::Attack => 2..=4,
            PuzzleTheme::Dig => {
                let start = Problem::new(setup, 0, self.theme.goal(1)).start;
                // Further under the bound there are cells to spare, and so too many ways.
                let most = most_dug(&start, moves);
                moves.div_ceil(2).max(most.saturating_sub(1))..=most
            }
            PuzzleTheme::Combo => (moves - 1).max(2)..=moves,
        };
        self.prove(setup, moves, amounts, &[])
    }

    /// The setup `moves` before the end of some all-clear from this one. A game is seldom that
    /// near to one by itself.
    fn towards_all_clear(&mut self, setup: &Setup, moves: usize) -> Option<Setup> {
        let problem = Problem::new(setup, MOST_MOVES, self.theme.goal(1));
        let way = self.solve(&problem, |solver| solver.way(&problem.start))??;
        let mut setup = setup.clone();
        for &step in &way[..way.len().checked_sub(moves)?] {
            setup.play(problem.placement(step));
        }
        // With less on the board there is nothing to read.
        if setup.board.stack_height() >= 2 { Some(setup) } else { None }
    }

    /// The moves and the amount of a T-spin or an attack that the robot plans from here, if they
    /// may be hard enough.
    fn scout(&mut self, setup: &Setup) -> Option<(Vec<Step>, u32)> {
        let lengths = self.lengths();
        let problem = Problem::new(setup, *lengths.end() as usize, self.theme.goal(1));
        if !self.solve(&problem, |solver| Ok(solver.may_meet(&problem.start)))? {
            return None;
        }
        let (position, budget) = (source::position(setup), Budget::Nodes(SCOUTING));
        let plan = self.robot.plan(&position, &position.choices(), Aim::Attack, budget)?;
        self.nodes += NODES_FOR_A_BOARD * SCOUTING;

        let (mut state, mut guide) = (problem.start, Vec::new());
        for (moves, placement) in (1..=*lengths.end()).zip(plan.placements) {
            let (before, step) = (state.done, problem.step(placement));
            state = problem.after(&state, step);
            guide.push(step);
            let least = if self.theme == PuzzleTheme::Attack { moves } else { 1 };
            if state.done > before
                && state.done >= least
                && lengths.contains(&moves)
                && self.may_be_hard_enough(setup, &guide, state.done)
            {
                return Some((guide, state.done));
            }
        }
        None
    }

    /// Rates one way, which is quick. Each other way makes the puzzle easier still.
    fn may_be_hard_enough(&mut self, setup: &Setup, guide: &[Step], amount: u32) -> bool {
        let problem = Problem::new(setup, guide.len(), self.theme.goal(amount));
        let alone = Breadth::Natural { product: 0, guide };
        let ways = self.solve(&problem, |solver| Ways::of(solver, &problem.start, alone));
        let least = self.nearest.as_ref().map_or(self.wanted() - REACH, |it| it.rating + 100);
        ways.flatten().is_some_and(|ways| ways.rating() >= least.min(self.rating))
    }

    /// The puzzle for the greatest of `amounts` that can be made, unless that can be done in fewer
    /// moves, or after an obvious one. `guide` is a way that is known, or empty.
    fn prove(
        &mut self,
        setup: &Setup,
        moves: u32,
        amounts: RangeInclusive<u32>,
        guide: &[Step],
    ) -> Option<Puzzle> {
        for amount in amounts.rev() {
            let goal = self.theme.goal(amount);
            let shorter = Problem::new(setup, moves as usize - 1, goal);
            let problem = Problem::new(setup, moves as usize, goal);
            if self.solve(&problem, is_obvious)?
                || self.solve(&shorter, |solver| solver.has_way(&shorter.start))?
            {
                return None;
            }
            let breadth = Breadth::affordable(&problem, guide);
            let ways = self.solve(&problem, |solver| Ways::of(solver, &problem.start, breadth))?;
            let Some(ways) = ways else { continue };
            let end = ways.easiest.iter().fold(problem.start, |at, &step| problem.after(&at, step));
            // The goal names all that the solution does.
            if end.done > amount {
                return self.prove(setup, moves, end.done..=end.done, &ways.easiest);
            }
            return Some(Puzzle {
                theme: self.theme,
                rating: ways.rating(),
                goal,
                setup: Setup { queue: problem.queue.clone(), ..setup.clone() },
                solution: ways.easiest.iter().map(|&step| problem.placement(step)).collect(),
            });
        }
        None
    }

    /// Runs a search and counts its work. `None` if that is more than a proof may take.
    fn solve<T>(
        &mut self,
        problem: &Problem,
        search: impl FnOnce(&mut Solver) -> Result<T, OutOfNodes>,
    ) -> Option<T> {
        let Tuning { proof, budget, .. } = self.tuning;
        let left = if self.nearest.is_some() { budget.saturating_sub(self.nodes) } else { proof };
        let mut solver = Solver::new(problem, left.min(proof));
        let result = search(&mut solver);
        self.nodes += solver.nodes;
        result.ok()
    }
}

/// Whether a way is left after one of the obvious moves.
fn is_obvious(solver: &mut Solver) -> Result<bool, OutOfNodes> {
    let problem = solver.problem;
    if !solver.may_meet(&problem.start) {
        return Ok(false);
    }
    for step in obvious_moves(solver)? {
        if solver.has_way(&problem.after(&problem.start, step))? {
            return Ok(true);
        }
    }
    Ok(false)
}
