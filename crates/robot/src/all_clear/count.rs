//! How many queues of a pattern can make an all-clear.

use std::{
    num::NonZero,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use ferromino_engine::{Board, Rules, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::{
    gaps::{AllClearRows, Gaps, Grid, pieces_for},
    pattern::{Pattern, Queue, Queues},
    solver::{GaveUp, Limits, Solver},
};
use crate::{CancelToken, Position};

/// Enough for the first eleven pieces of any two bags.
const MOST_QUEUES: u64 = 30_000_000;
/// For the graph that one queue's search may grow, and for those of all threads.
const QUEUE_BYTES: usize = 512 << 20;
const ALL_BYTES: usize = 2 << 30;
/// The queues that a thread takes at a time.
const BATCH: usize = 32;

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
    #[error("the queue {0} has too many ways to try within {limit} MB", limit = QUEUE_BYTES >> 20)]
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
        mut self,
        threads: NonZero<usize>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Chance, CountError> {
        let mut list = std::mem::take(&mut self.queues.list);
        let of = list.len();
        let run = Run {
            count: &self,
            lanes: lanes(&mut list, threads.get()),
            done: AtomicUsize::new(0),
            progress: &|done| progress(done as f64 / of as f64),
            failure: CancelToken::default(),
        };
        let solved = thread::scope(|scope| {
            // The lane of a thread that cannot be started is left to the others.
            let run = &run;
            let spawn =
                |lane| thread::Builder::new().spawn_scoped(scope, move || run.work(lane)).ok();
            let others = Vec::from_iter((1..run.lanes.len()).filter_map(spawn));
            let own = run.work(0);
            let others = others.into_iter().map(|other| other.join().expect("no search panics"));
            others.chain([own]).sum::<Result<u64, _>>()
        })?;
        Ok(Chance { solved: solved * self.queues.weight, of: of as u64 * self.queues.weight })
    }
}

/// Queues that begin alike, and so pass through many of the same boards.
struct Lane<'a> {
    queues: &'a [Queue],
    taken: AtomicUsize,
}

impl Lane<'_> {
    fn take(&self) -> Option<&[Queue]> {
        self.queues.get(self.taken.fetch_add(BATCH, Relaxed)..)?.chunks(BATCH).next()
    }
}

/// One for each thread, since each has a graph of its own.
fn lanes(list: &mut [Queue], threads: usize) -> Vec<Lane<'_>> {
    if threads > 1 {
        list.sort_unstable_by_key(|queue| queue.by_beginning());
    }
    let lanes = list.chunks_mut(list.len().div_ceil(threads)).map(|queues| {
        queues.sort_unstable();
        Lane { queues, taken: AtomicUsize::new(0) }
    });
    lanes.collect()
}

/// What the threads share.
struct Run<'a> {
    count: &'a AllClearCount,
    lanes: Vec<Lane<'a>>,
    done: AtomicUsize,
    progress: &'a (dyn Fn(usize) + Sync),
    failure: CancelToken,
}

impl Run<'_> {
    /// Goes through a lane, and then helps with the others. Returns how many queues it has solved.
    fn work(&self, own: usize) -> Result<u64, CountError> {
        let (mut solver, mut solved) = (self.solver(self.share_of_memory()), 0);
        for lane in self.lanes[own..].iter().chain(&self.lanes[..own]) {
            while let Some(batch) = lane.take() {
                for queue in batch {
                    let shapes = &queue.shapes()[..self.count.queues.length];
                    match self.solves(&mut solver, shapes) {
                        Ok(is_solved) => solved += u64::from(is_solved),
                        // The thread that failed has the error.
                        Err(GaveUp) if self.failure.is_cancelled() => return Ok(0),
                        Err(GaveUp) => {
                            self.failure.cancel();
                            let letters = shapes.iter().map(|shape| shape.letter());
                            return Err(CountError::TooHard(letters.collect()));
                        }
                    }
                }
                (self.progress)(self.done.fetch_add(batch.len(), Relaxed) + batch.len());
            }
        }
        Ok(solved)
    }

    /// A graph that is full is begun again. Only a queue that needs it gets more than its share.
    fn solves<'a>(&'a self, solver: &mut Solver<'a>, queue: &[Shape]) -> Result<bool, GaveUp> {
        let share = self.share_of_memory();
        let mut retries = [share, QUEUE_BYTES].into_iter().skip(usize::from(share == QUEUE_BYTES));
        loop {
            solver.deal(queue);
            if let Ok(is_solved) = solver.solves() {
                return Ok(is_solved);
            }
            *solver = self.solver(retries.next().ok_or(GaveUp)?);
        }
    }

    fn share_of_memory(&self) -> usize {
        QUEUE_BYTES.min(ALL_BYTES / self.lanes.len())
    }

    fn solver(&self, bytes: usize) -> Solver<'_> {
        let AllClearCount { position, gaps, hold, .. } = self.count;
        Solver::new(position, *gaps, *hold, Limits { bytes, steps: u64::MAX }, &self.failure)
    }
}
