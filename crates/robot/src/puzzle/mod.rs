//! Puzzles, made from the robot's games and proved by search. `docs/puzzles.md` explains the method.

mod bounds;
mod goal;
mod maker;
mod problem;
mod random;
mod rating;
mod solver;
mod source;

use std::ops::RangeInclusive;

use ferromino_engine::{Board, Rules, Shape};

use crate::Placement;
pub use goal::{PuzzleGoal, PuzzleGoalKind, PuzzleProgress, PuzzleTheme};
use maker::Maker;
use problem::{Problem, Setup, State};
use random::Random;
use rating::{Breadth, Ways};
use solver::Solver;

/// Those that are aimed at. A puzzle's own may lie a little outside.
const RATINGS: RangeInclusive<u32> = 600..=2_400;
/// Several times what a puzzle may take to prove.
const NODES_FOR_A_HINT: u64 = 1_000_000;

/// A board, some pieces, and a goal that they can meet, but not after the obvious move.
///
/// The player has one move for each piece of the queue, and may swap with the hold at each. The
/// piece that is in hold at the end stays there. The same arguments make the same puzzle on every
/// platform.
///
/// ```
/// use ferromino_robot::{Puzzle, PuzzleProgress, PuzzleTheme};
///
/// let puzzle = Puzzle::near(PuzzleTheme::Dig, 1000, 7);
/// assert_eq!(puzzle.progress(&[]), PuzzleProgress::Open { done: 0 });
/// assert_eq!(puzzle.progress(puzzle.solution()), PuzzleProgress::Met);
/// ```
#[derive(Clone, Debug)]
pub struct Puzzle {
    theme: PuzzleTheme,
    rating: u32,
    goal: PuzzleGoal,
    setup: Setup,
    solution: Vec<Placement>,
}

/// The rating and the solution follow from the rest.
impl PartialEq for Puzzle {
    fn eq(&self, other: &Puzzle) -> bool {
        self.goal == other.goal && self.setup == other.setup
    }
}

impl Puzzle {
    /// A puzzle whose rating the seed decides too.
    pub fn make(theme: PuzzleTheme, seed: u64) -> Puzzle {
        let mut random = Random::new(theme, seed);
        let rating = random.within(RATINGS);
        Maker::new(theme, rating, random).make()
    }

    /// The nearest to `rating` that a fixed amount of work finds. Ratings run from about 600 to 2400.
    pub fn near(theme: PuzzleTheme, rating: u32, seed: u64) -> Puzzle {
        let rating = rating.clamp(*RATINGS.start(), *RATINGS.end());
        Maker::new(theme, rating, Random::new(theme, seed)).make()
    }

    /// Everyone's puzzle on a day, which counts from 1 January 1970. The themes take turns, and
    /// the rating rises from Monday to Sunday.
    pub fn of_the_day(day: u32) -> Puzzle {
        let theme = PuzzleTheme::ALL[day as usize % PuzzleTheme::ALL.len()];
        // Day 0 was a Thursday.
        let weekday = (day % 7 + 3) % 7;
        let seed = u64::from_be_bytes(*b"day\0\0\0\0\0") | u64::from(day);
        Puzzle::near(theme, 1_100 + 100 * weekday, seed)
    }

    /// Modern on 10 × 20 with SRS, and without gravity. No solution needs a half turn.
    pub fn rules() -> Rules {
        problem::rules()
    }

    /// What it trains.
    pub fn theme(&self) -> PuzzleTheme {
        self.theme
    }

    /// How hard it is, in tens, on the scale of a player's rating.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// What solves it.
    pub fn goal(&self) -> PuzzleGoal {
        self.goal
    }

    /// The board at the start.
    pub fn board(&self) -> &Board {
        &self.setup.board
    }

    /// One piece for each move, the piece in play first: from one to six.
    pub fn queue(&self) -> &[Shape] {
        &self.setup.queue
    }

    /// The piece in hold at the start. Every puzzle that is made here has one, so the hold key
    /// never brings a piece that is not shown.
    pub fn hold(&self) -> Option<Shape> {
        Some(self.setup.hold)
    }

    /// The easiest way, which takes every move. A piece of another shape than the one in play
    /// comes by hold.
    pub fn solution(&self) -> &[Placement] {
        &self.solution
    }

    /// Judges the placements so far, with their spins as given. Any way that meets the goal counts,
    /// and what follows it is ignored.
    pub fn progress(&self, played: &[Placement]) -> PuzzleProgress {
        let problem = self.problem();
        match self.state_after(&problem, played) {
            Some(state) if problem.is_met(&state) => PuzzleProgress::Met,
            Some(state) if played.len() < self.queue().len() => {
                PuzzleProgress::Open { done: state.done }
            }
            _ => PuzzleProgress::Failed,
        }
    }

    /// A way on from the placements so far, which is empty if they have met the goal.
    ///
    /// `None` means that there is none, with one exception: with four or five moves of a T-spin or
    /// an attack left, the search may give up first.
    pub fn solve_from(&self, played: &[Placement]) -> Option<Vec<Placement>> {
        let problem = self.problem();
        let state = self.state_after(&problem, played)?;
        if played.iter().zip(&self.solution).all(|(a, b)| a.outcome() == b.outcome()) {
            return Some(self.solution.get(played.len()..).unwrap_or_default().to_vec());
        }
        let mut solver = Solver::new(&problem, NODES_FOR_A_HINT);
        let way = match Ways::of(&mut solver, &state, Breadth::affordable(&problem, &[])).ok()? {
            Some(ways) => ways.easiest,
            None => solver.way(&state).ok()??,
        };
        Some(way.into_iter().map(|step| problem.placement(step)).collect())
    }

    fn problem(&self) -> Problem {
        Problem::new(&self.setup, self.queue().len(), self.goal)
    }

    /// `None` if a piece is not at hand, or does not rest on the board where it is put.
    fn state_after(&self, problem: &Problem, played: &[Placement]) -> Option<State> {
        let (mut state, mut board) = (problem.start, self.board().clone());
        for &placement in played {
            if problem.is_met(&state) {
                break;
            }
            let piece = placement.piece;
            let is_at_hand = problem.shapes(&state).any(|shape| shape == piece.shape);
            if !is_at_hand || !board.fits(piece) || board.fits(piece.lower()) {
                return None;
            }
            board.lock(piece);
            state = problem.after(&state, problem.step(placement));
        }
        Some(state)
    }
}
