//! How hard a puzzle is for a person. `docs/puzzles.md` explains the parts.

use std::collections::HashMap;

use ferromino_engine::Spin;

use super::{
    goal::PuzzleGoalKind,
    problem::{HEIGHT, Problem, State},
    solver::{OutOfNodes, Solver},
};
use crate::{Aim, evaluator::linear::LinearEvaluator, search::context::Step};

/// Judging and ranking a move takes about as long as making this many.
const NODES_FOR_A_LOOK: u64 = 3;

const BASE: f32 = 400.0;
const FOR_A_MOVE: f32 = 130.0;
const FOR_A_TUCK: f32 = 100.0;
const FOR_A_SPIN: f32 = 70.0;
const FOR_A_HOLD: f32 = 20.0;
/// For each halving of [`Ways::chance`].
const FOR_A_BIT: f32 = 40.0;

/// Every way from a state, summed up.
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
    /// Searches all of them. `None` if there is none.
    pub(super) fn of(solver: &mut Solver, state: &State) -> Result<Option<Ways>, OutOfNodes> {
        survey(solver, state, &mut HashMap::new())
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
pub(super) fn obvious_moves(problem: &Problem) -> Vec<Step> {
    let mut drops = by_nature(problem, &problem.start);
    drops.retain(|&step| problem.is_drop(&problem.start, step));
    let in_play = drops.iter().find(|step| step.shape == problem.queue[0]);
    in_play.into_iter().chain(drops.first()).copied().collect()
}

/// The moves, the most natural first: by what they do for the goal at once, and then by how low and
/// even they leave the stack.
fn by_nature(problem: &Problem, state: &State) -> Vec<Step> {
    let evaluator = LinearEvaluator::shipped(Aim::Survive);
    let look = |step| {
        let next = problem.after(state, step);
        (step, next.done, evaluator.value(&next.stack, HEIGHT))
    };
    let mut looks: Vec<_> = problem.steps(state).into_iter().map(look).collect();
    looks.sort_by(|a, b| b.1.cmp(&a.1).then(b.2.total_cmp(&a.2)));
    looks.into_iter().map(|(step, ..)| step).collect()
}

fn effort(problem: &Problem, state: &State, step: Step) -> f32 {
    let is_held = step.shape != problem.pieces_left(state)[0];
    let is_asked_for = problem.goal.kind == PuzzleGoalKind::TSpin;
    let for_keys = match step.spot.spin {
        Spin::Full if is_asked_for => FOR_A_SPIN,
        _ if problem.is_drop(state, step) => 0.0,
        Spin::None => FOR_A_TUCK,
        _ => FOR_A_TUCK + FOR_A_SPIN,
    };
    FOR_A_MOVE + for_keys + if is_held { FOR_A_HOLD } else { 0.0 }
}

fn survey(
    solver: &mut Solver,
    state: &State,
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
    if !solver.has_way(state)? {
        return Ok(None);
    }
    if let Some(ways) = known.get(&state.fingerprint()) {
        return Ok(ways.clone());
    }

    let steps = by_nature(problem, state);
    solver.nodes += NODES_FOR_A_LOOK * steps.len() as u64;
    let odds = |rank: usize| 1.0 / ((rank + 1) * (rank + 1)) as f32;
    let all_odds: f32 = (0..steps.len()).map(odds).sum();
    let (mut chance, mut ways) = (0.0, Vec::new());
    for (rank, step) in steps.into_iter().enumerate() {
        if let Some(mut rest) = survey(solver, &problem.after(state, step), known)? {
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
    known.insert(state.fingerprint(), ways.clone());
    Ok(ways)
}
