//! The finder: a way for the known pieces to empty the board.

use serde::Serialize;
use ts_rs::TS;

use super::{
    gaps::{AllClearRows, Grid, pieces_for},
    graph::{GaveUp, Graph},
    solver::{Solver, has_hold},
};
use crate::{Placement, Position, Robot};

const USUAL_ROWS: AllClearRows = AllClearRows::of::<4>();
/// About a second's work for each height.
const MOST_BYTES: usize = 128 << 20;
const MOST_STEPS: u64 = 20_000_000;

/// Whether the known pieces can empty the board.
#[derive(Clone, Debug)]
pub enum AllClear {
    /// A piece of another shape than the one in play comes by hold.
    Found(Vec<Placement>),
    /// Every way to place them within the rows has been tried. See also [`Shortage`].
    Impossible,
    /// There are too many ways to try them all.
    Unsure,
}

/// An all-clear that the board has room for takes more pieces than are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Shortage {
    /// The piece in play, the hold and the queue.
    pub known: usize,
    /// For the lowest all-clear that these are too few for.
    pub needed: usize,
}

impl Shortage {
    /// `None` if the pieces are enough for every all-clear within four rows. Otherwise
    /// [`AllClear::Impossible`] does not rule one out.
    pub fn of(position: &Position) -> Option<Shortage> {
        Shortage::within(position, USUAL_ROWS)
    }

    /// As [`Shortage::of`], for [`Robot::all_clear_within`].
    pub fn within(position: &Position, rows: AllClearRows) -> Option<Shortage> {
        let known = position.known_pieces().len();
        let targets = Grid::of(&position.board).targets(&position.board, rows.get() as u8);
        let needed = targets.map(|(_, gaps)| pieces_for(gaps)).find(|&pieces| pieces > known)?;
        Some(Shortage { known, needed })
    }
}

/// The way that clears the fewest rows, and four at most.
pub fn all_clear(position: &Position) -> AllClear {
    Robot::default().all_clear(position)
}

impl Robot {
    /// [`all_clear`], as a search that [`Robot::unless_cancelled`] can end.
    pub fn all_clear(&self, position: &Position) -> AllClear {
        self.all_clear_within(position, USUAL_ROWS)
    }

    /// As [`Robot::all_clear`], with up to `rows` rows. A board wider than 16 has four at most.
    pub fn all_clear_within(&self, position: &Position, rows: AllClearRows) -> AllClear {
        let (queue, mut answer) = (position.known_pieces(), AllClear::Impossible);
        for (_, gaps) in Grid::of(&position.board).targets(&position.board, rows.get() as u8) {
            if pieces_for(gaps) > queue.len() {
                break;
            }
            let graph = Graph::new(gaps, MOST_BYTES).into();
            let mut solver =
                Solver::new(position, graph, has_hold(position), MOST_STEPS, &self.cancel);
            solver.deal(&queue);
            match solver.line() {
                Ok(Some(line)) => return AllClear::Found(line),
                Ok(None) => {}
                Err(GaveUp) => answer = AllClear::Unsure,
            }
        }
        answer
    }
}
