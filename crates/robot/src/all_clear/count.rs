//! How many queues of a pattern can make an all-clear.

use std::{
    num::NonZero,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
};

use ferromino_engine::{Board, Rules, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::{
    gaps::{AllClearRows, Gaps, Grid, pieces_for},
    pattern::{Pattern, Queues},
    solver::{GaveUp, Limits, Solver},
};
use crate::{CancelToken, Position};

/// Enough for the first eleven pieces of any two bags.
const MOST_QUEUES: u64 = 30_000_000;
/// For one thread's graph. One that outgrows it is begun again.
const LIMITS: Limits = Limits { bytes: 512 << 20, steps: u64::MAX };
/// The most queues that a thread takes at a time.
const BATCH: usize = 256;

/// How many queues can make an all-clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct Chance {
    /// Those that can, if the player knows the whole queue.
    #[ts(type = "number")]
    pub solved: u64,
    /// All of them, and never 0.
    #[ts(type = "number")]
    pub of: u64,
}

/// Why an all-clear's chance cannot be counted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CountError {
    /// A board of this width has at most so many rows searched.
    #[error("a board this wide can be searched to {0} rows at most")]
    TooWide(u8),
    /// The stack has this many rows, which is more than are to be cleared.
    #[error("the board has {0} rows, which is more than are to be cleared")]
    TooTall(usize),
    /// The rows have this many empty cells.
    #[error("the rows have {0} empty cells, expected a multiple of 4")]
    OddCells(u32),
    /// The queues end before the rows can be full.
    #[error("the pattern has {given} pieces, but the rows take {needed}")]
    TooFewPieces {
        /// The length of the queues.
        given: usize,
        /// A quarter of the empty cells.
        needed: usize,
    },
    /// The pattern has this many queues, counting only the pieces that can be used.
    #[error("the pattern has {0} queues to search, expected at most {MOST_QUEUES}")]
    TooManyQueues(u64),
    /// The search of this queue outgrew its memory.
    #[error("the queue {0} has too many ways to try within {limit} MB", limit = LIMITS.bytes >> 20)]
    TooHard(String),
}

/// A count of the queues that can clear exactly the lowest rows of a board, with no piece placed
/// above them. Pieces move by SRS with soft drop and no half turns, and hold starts empty.
///
/// ```
/// use ferromino_engine::{Board, Size};
/// use ferromino_robot::{AllClearCount, AllClearRows};
///
/// let board = Board::from_text(Size::default(), ["GGGGGG...."; 2])?;
/// let count = AllClearCount::new(board, AllClearRows::of::<2>(), &"J,*".parse()?, false)?;
/// let chance = count.run(1.try_into()?, &|_| {})?;
/// assert_eq!((chance.solved, chance.of), (1, 7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct AllClearCount {
    position: Position,
    gaps: Gaps,
    queues: Queues,
    hold: bool,
}

impl AllClearCount {
    /// Checks the question against the limits, without any search.
    pub fn new(
        board: Board,
        rows: AllClearRows,
        pattern: &Pattern,
        hold: bool,
    ) -> Result<AllClearCount, CountError> {
        let (grid, rows) = (Grid::of(&board), rows.get() as u8);
        if rows > grid.stride {
            return Err(CountError::TooWide(grid.stride));
        }
        if board.stack_height() > rows.into() {
            return Err(CountError::TooTall(board.stack_height()));
        }
        let gaps = grid.gaps(&board, rows);
        if !gaps.count_ones().is_multiple_of(4) {
            return Err(CountError::OddCells(gaps.count_ones()));
        }
        let (given, needed) = (pattern.pieces(), pieces_for(gaps));
        if given < needed {
            return Err(CountError::TooFewPieces { given, needed });
        }
        let queues = pattern.queues(needed + usize::from(hold), MOST_QUEUES);
        let queues = queues.map_err(CountError::TooManyQueues)?;
        let rules = Rules { size: board.size(), ..Rules::default() };
        // Any shape may be the first.
        let position =
            Position { half_turns: false, may_hold: true, ..Position::new(rules, board, Shape::I) };
        Ok(AllClearCount { position, gaps, queues, hold })
    }

    /// Counts on up to `threads` threads, which tell `progress` the share that is done, from 0 to 1.
    pub fn run(
        &self,
        threads: NonZero<usize>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Chance, CountError> {
        let Queues { list, weight, .. } = &self.queues;
        let batch = list.len().div_ceil(threads.get()).min(BATCH);
        let shared = Shared {
            batch,
            progress,
            taken: 0.into(),
            solved: 0.into(),
            failure: CancelToken::default(),
        };
        let results: Vec<_> = thread::scope(|scope| {
            let spawn = |_| thread::Builder::new().spawn_scoped(scope, || self.work(&shared)).ok();
            let others: Vec<_> =
                (1..threads.get().min(list.len().div_ceil(batch))).filter_map(spawn).collect();
            let own = self.work(&shared);
            others
                .into_iter()
                .map(|other| other.join().expect("no search panics"))
                .chain([own])
                .collect()
        });
        results.into_iter().collect::<Result<(), _>>()?;
        Ok(Chance { solved: shared.solved.into_inner() * weight, of: list.len() as u64 * weight })
    }

    fn work(&self, shared: &Shared) -> Result<(), CountError> {
        let Queues { list, length, .. } = &self.queues;
        let fresh = || Solver::new(&self.position, self.gaps, self.hold, LIMITS, &shared.failure);
        let mut solver = fresh();
        loop {
            let start = shared.taken.fetch_add(shared.batch, Relaxed);
            if start >= list.len() {
                return Ok(());
            }
            (shared.progress)(start as f64 / list.len() as f64);
            let mut solved = 0;
            for queue in list[start..].iter().take(shared.batch) {
                let shapes = &queue.shapes()[..*length];
                solver.deal(shapes);
                let answer = solver.solves().or_else(|GaveUp| {
                    solver = fresh();
                    solver.deal(shapes);
                    solver.solves()
                });
                match answer {
                    Ok(is_solved) => solved += u64::from(is_solved),
                    Err(GaveUp) if shared.failure.is_cancelled() => return Ok(()),
                    Err(GaveUp) => {
                        shared.failure.cancel();
                        return Err(CountError::TooHard(
                            shapes.iter().map(|it| it.letter()).collect(),
                        ));
                    }
                }
            }
            shared.solved.fetch_add(solved, Relaxed);
        }
    }
}

struct Shared<'a> {
    batch: usize,
    progress: &'a (dyn Fn(f64) + Sync),
    taken: AtomicUsize,
    solved: AtomicU64,
    failure: CancelToken,
}
