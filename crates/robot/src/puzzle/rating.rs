//! How hard a puzzle is for a person. `docs/puzzles.md` explains the parts.

use std::collections::HashMap;

use ferromino_engine::Spin;

use super::{
    goal::PuzzleGoalKind,
    problem::{HEIGHT, Problem, State},
    solver::{OutOfNodes, Solver},
};
use crate::{Aim, evaluator::linear::LinearEvaluator, search::context::Step, vectors};

/// Judging and ranking a move takes about as long as making this many.
const NODES_FOR_A_LOOK: u64 = 3;

const BASE: f32 = 300.0;
const FOR_A_MOVE: f32 = 150.0;
/// For a move that no straight drop makes.
const FOR_A_TUCK: f32 = 100.0;
/// On top of that.
const FOR_A_SPIN: f32 = 60.0;
const FOR_A_HOLD: f32 = 20.0;
/// For each halving of [`Ways::chance`].
const FOR_A_BIT: f32 = 55.0;

/// With no more moves than this left, every move is tried at any breadth.
const LAST_MOVES: usize = 2;

/// Which ways are looked for.
#[derive(Clone, Copy)]
pub(super) enum Breadth<'a> {
    All,
    /// Those whose moves' ranks, from 1 for the most natural, multiply to no more than `product`.
    /// The moves of `guide`, a way that is known, rank as 1.
    Natural {
        product: usize,
        guide: &'a [Step],
    },
}

impl<'a> Breadth<'a> {
    /// For ways through the whole of a problem. Counting cells rules out little of a long T-spin or
    /// attack, which has millions of lines.
    pub(super) fn affordable(problem: &Problem, guide: &'a [Step]) -> Breadth<'a> {
        match problem.goal.kind {
            PuzzleGoalKind::TSpin | PuzzleGoalKind::Attack if problem.queue.len() > 3 => {
                Breadth::Natural { product: 16, guide }
            }
            _ => Breadth::All,
        }
    }

    /// `None` if the move is not tried.
    fn after(self, step: Step, rank: usize) -> Option<Breadth<'a>> {
        match self {
            Breadth::All => Some(Breadth::All),
            Breadth::Natural { product, guide: [first, guide @ ..] } if *first == step => {
                Some(Breadth::Natural { product, guide })
            }
            Breadth::Natural { product, .. } if rank <= product => {
                Some(Breadth::Natural { product: product / rank, guide: &[] })
            }
            Breadth::Natural { .. } => None,
        }
    }
}

/// The ways from a state, summed up.
#[derive(Clone)]
pub(super) struct Ways {
    /// That a player meets the goal who takes the nth most natural move with odds of 1 to n².
    chance: f32,
    /// The way that is likeliest to be found.
    pub(super) easiest: Vec<Step>,
    /// The rating points of its moves.
    effort: f32,
    /// The chance of that way alone.
    easiest_chance: f32,
}

impl Ways {
    /// `None` if there is none within the breadth.
    pub(super) fn of(
        solver: &mut Solver,
        state: &State,
        breadth: Breadth,
    ) -> Result<Option<Ways>, OutOfNodes> {
        survey(solver, state, breadth, &mut HashMap::new())
    }

    pub(super) fn rating(&self) -> u32 {
        (BASE + points(self.effort, self.chance)) as u32 / 10 * 10
    }
}

/// `libm` gives the same logarithm on every platform.
fn points(effort: f32, chance: f32) -> f32 {
    effort - FOR_A_BIT * libm::log2f(chance)
}

/// The moves that a player makes without looking ahead: the most natural straight drop of the
/// piece in play, and that of the held piece too if it looks better still.
pub(super) fn obvious_moves(solver: &mut Solver) -> Result<Vec<Step>, OutOfNodes> {
    let problem = solver.problem;
    let mut drops = by_nature(solver, &problem.start)?;
    drops.retain(|&step| problem.is_drop(&problem.start, step));
    let in_play = drops.iter().find(|step| step.shape == problem.queue[0]);
    Ok(in_play.into_iter().chain(drops.first()).copied().collect())
}

/// The moves, the most natural first: by what they do for the goal at once, and then by how low and
/// even they leave the stack.
fn by_nature(solver: &mut Solver, state: &State) -> Result<Vec<Step>, OutOfNodes> {
    let (problem, evaluator) = (solver.problem, LinearEvaluator::shipped(Aim::Survive));
    let (steps, mut looks) = (problem.steps(state), Vec::new());
    solver.spend(NODES_FOR_A_LOOK * steps.len() as u64)?;
    vectors::with(
        problem.generator.vectors,
        #[inline(always)]
        || {
            for step in steps {
                let next = problem.after(state, step);
                looks.push((step, next.done, evaluator.value(&next.stack, HEIGHT)));
            }
        },
    );
    looks.sort_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)));
    Ok(looks.into_iter().map(|(step, ..)| step).collect())
}

fn effort(problem: &Problem, state: &State, step: Step) -> f32 {
    let is_held = step.shape != problem.pieces_left(state)[0];
    let for_keys = match step.spot.spin {
        _ if problem.is_drop(state, step) => 0.0,
        Spin::None => FOR_A_TUCK,
        _ => FOR_A_TUCK + FOR_A_SPIN,
    };
    FOR_A_MOVE + for_keys + if is_held { FOR_A_HOLD } else { 0.0 }
}

/// `known` has what a search of every way has found, by fingerprint.
fn survey(
    solver: &mut Solver,
    state: &State,
    breadth: Breadth,
    known: &mut HashMap<u64, Option<Ways>>,
) -> Result<Option<Ways>, OutOfNodes> {
    let problem = solver.problem;
    if problem.is_met(state) {
        return Ok(Some(Ways {
            chance: 1.0,
            easiest: Vec::new(),
            effort: 0.0,
            easiest_chance: 1.0,
        }));
    }
    let breadth =
        if problem.pieces_left(state).len() <= LAST_MOVES { Breadth::All } else { breadth };
    let is_whole = matches!(breadth, Breadth::All);
    if !solver.may_meet(state) || (is_whole && !solver.has_way(state)?) {
        return Ok(None);
    }
    if let Some(ways) = known.get(&state.fingerprint()) {
        return Ok(ways.clone());
    }

    let steps = by_nature(solver, state)?;
    let odds = |rank: usize| 1.0 / (rank * rank) as f32;
    let all_odds: f32 = (1..=steps.len()).map(odds).sum();
    let (mut chance, mut ways) = (0.0, Vec::new());
    for (rank, step) in (1..).zip(steps) {
        if let Some(breadth) = breadth.after(step, rank)
            && let Some(mut rest) = survey(solver, &problem.after(state, step), breadth, known)?
        {
            let share = odds(rank) / all_odds;
            chance += share * rest.chance;
            rest.easiest.insert(0, step);
            rest.effort += effort(problem, state, step);
            rest.easiest_chance *= share;
            ways.push(rest);
        }
    }
    let points = |ways: &Ways| points(ways.effort, ways.easiest_chance);
    let easiest = ways.into_iter().min_by(|a, b| points(a).total_cmp(&points(b)));
    let ways = easiest.map(|easiest| Ways { chance, ..easiest });
    if is_whole {
        known.insert(state.fingerprint(), ways.clone());
    }
    Ok(ways)
}
