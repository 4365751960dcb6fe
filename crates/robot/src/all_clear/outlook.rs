//! A position's chance of an all-clear over all the ways that its queue can go on, and the
//! placements that keep the most of it.

use ferromino_engine::Shape;

use super::{
    count::Chance,
    gaps::{AllClearRows, Grid, pieces_for},
    graph::{GaveUp, Graph, NodeId},
    pattern::{Pattern, Queue, Queues},
    solver::{Solver, has_hold},
};
use crate::{Placement, Position, Robot};

/// Up to this height the likeliest all-clear counts, and above it the lowest that has a chance.
const USUAL_ROWS: u8 = 4;
const MOST_QUEUES: u64 = 50_000;
const MOST_MOVES: usize = 3;
/// About two seconds' work for each height.
const MOST_BYTES: usize = 192 << 20;
const MOST_STEPS: u64 = 30_000_000;

/// What a position's chances of an all-clear are.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Outlook {
    /// Some queues can make one.
    Possible {
        /// How many rows it clears.
        rows: u8,
        /// Over the queues that begin with the known pieces.
        chance: Chance,
        /// Up to three placements that keep the highest chances, best first. There are fewer if
        /// the search ran out of time to rank them.
        best: Vec<(Placement, Chance)>,
    },
    /// No queue can.
    Hopeless {
        /// Within this many rows.
        rows: u8,
    },
    /// There are too many queues, or too many ways to try.
    Unsure,
}

impl Robot {
    /// The pieces after the previews are the rest of the bag and then whole bags, or any shapes if
    /// the rules have no bag. [`Robot::unless_cancelled`] can end the search.
    pub fn all_clear_outlook(&self, position: &Position) -> Outlook {
        let grid = Grid::of(&position.board);
        let (mut likeliest, mut ruled_out) = (None::<Survey>, 0);
        for (rows, gaps) in grid.targets(&position.board, AllClearRows::LIMITS[1] as u8) {
            if likeliest.as_ref().is_some_and(|it| rows > USUAL_ROWS || it.share() == 1.0) {
                break;
            }
            let hold = has_hold(position);
            let pieces = pieces_for(gaps) + usize::from(hold);
            let graph = Graph::new(gaps, MOST_BYTES).into();
            let solver = Solver::new(position, graph, hold, MOST_STEPS, &self.cancel);
            match Survey::of(solver, position, pieces, rows) {
                Ok(survey) if survey.solved.is_empty() => ruled_out = rows,
                Ok(survey) if likeliest.as_ref().is_some_and(|it| it.share() >= survey.share()) => {
                }
                Ok(survey) => likeliest = Some(survey),
                Err(GaveUp) if likeliest.is_some() => break,
                Err(GaveUp) if ruled_out < USUAL_ROWS => return Outlook::Unsure,
                Err(GaveUp) => return Outlook::Hopeless { rows: rows - 1 },
            }
        }
        let Some(mut survey) = likeliest else { return Outlook::Hopeless { rows: grid.stride } };
        let shapes = [position.piece].into_iter().chain(position.other_piece()).map(|it| it.shape);
        let best = survey.best_moves(shapes);
        Outlook::Possible { rows: survey.rows, chance: survey.chance(0), best }
    }
}

/// The queues that can clear one height.
struct Survey<'a> {
    solver: Solver<'a>,
    rows: u8,
    pieces: usize,
    solved: Vec<Queue>,
    of: usize,
}

/// A first move, and how it has fared with the solved queues so far.
struct Trial {
    shape: Shape,
    to: NodeId,
    tried: usize,
    lost: usize,
}

impl<'a> Survey<'a> {
    fn of(
        mut solver: Solver<'a>,
        position: &Position,
        pieces: usize,
        rows: u8,
    ) -> Result<Survey<'a>, GaveUp> {
        let pattern = Pattern::ahead_of(position, pieces).ok_or(GaveUp)?;
        let Queues { list, .. } = pattern.queues(pieces, MOST_QUEUES).or(Err(GaveUp))?;
        let mut solved = Vec::new();
        for &queue in &list {
            solver.deal(&queue.shapes()[..pieces]);
            if solver.solves()? {
                solved.push(queue);
            }
        }
        Ok(Survey { solver, rows, pieces, solved, of: list.len() })
    }

    fn share(&self) -> f64 {
        self.solved.len() as f64 / self.of as f64
    }

    fn chance(&self, lost: usize) -> Chance {
        Chance { solved: (self.solved.len() - lost) as u64, of: self.of as u64 }
    }

    /// A lost queue is what takes long to prove. So it is always the move that has lost fewest
    /// that goes on, and one that gets through the queues is the best of those left.
    fn best_moves(&mut self, shapes: impl Iterator<Item = Shape>) -> Vec<(Placement, Chance)> {
        let mut trials = Vec::new();
        for shape in shapes {
            let Ok(moves) = self.solver.first_moves(shape) else { return Vec::new() };
            trials.extend(moves.into_iter().map(|to| Trial { shape, to, tried: 0, lost: 0 }));
        }
        let mut best = Vec::new();
        while best.len() < MOST_MOVES
            && let Some(leader) = (0..trials.len()).min_by_key(|&index| trials[index].lost)
            && trials[leader].lost < self.solved.len()
        {
            if trials[leader].tried == self.solved.len() {
                let Trial { shape, to, lost, .. } = trials.remove(leader);
                best.push((self.solver.first_placement(shape, to), self.chance(lost)));
            } else if self.try_until_lost(&mut trials[leader]).is_err() {
                break;
            }
        }
        best
    }

    fn try_until_lost(&mut self, trial: &mut Trial) -> Result<(), GaveUp> {
        for queue in &self.solved[trial.tried..] {
            self.solver.deal(&queue.shapes()[..self.pieces]);
            trial.tried += 1;
            if !self.solver.solves_after(trial.shape, trial.to)? {
                trial.lost += 1;
                break;
            }
        }
        Ok(())
    }
}
