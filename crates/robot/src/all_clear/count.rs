//! How many queues of a pattern can make an all-clear.

use std::{
    num::NonZero,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use ferromino_engine::{Board, Rules, Shape};
use serde::Serialize;
use ts_rs::TS;

use super::{
    gaps::{AllClearRows, Gaps, Grid, pieces_for},
    graph::{GaveUp, Graph},
    pattern::{Pattern, Queue, Queues},
    solver::Solver,
};
use crate::{CancelToken, Position};

/// Enough for the first eleven pieces of any two bags.
const MOST_QUEUES: u64 = 30_000_000;
/// A graph that outgrows this is begun again.
const MOST_BYTES: usize = 1 << 30;
/// The queues that a thread takes at a time.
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
    #[error("the queue {0} has too many ways to try within {limit} MB", limit = MOST_BYTES >> 20)]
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
        self.run_within(MOST_BYTES, threads.get(), progress)
    }

    fn run_within(
        &self,
        bytes: usize,
        threads: usize,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Chance, CountError> {
        let Queues { list, length, weight } = &self.queues;
        let batch = BATCH.min(list.len().div_ceil(threads));
        let run = Run {
            count: self,
            batches: Mutex::new(list.chunks(batch).rev().collect()),
            done: AtomicUsize::new(0),
            solved: AtomicUsize::new(0),
            progress,
        };
        let mut threads = threads.min(list.len());
        while let Some(next) = run.next_queue() {
            let done = run.done.load(Relaxed);
            run.fill(Graph::new(self.gaps, bytes).into(), threads);
            if run.done.load(Relaxed) > done {
                continue;
            }
            if threads == 1 {
                let letters = next.shapes().into_iter().take(*length).map(Shape::letter);
                return Err(CountError::TooHard(letters.collect()));
            }
            // Fewer queues at a time leave more of the graph to each.
            threads /= 2;
        }
        let solved = run.solved.into_inner() as u64;
        Ok(Chance { solved: solved * weight, of: list.len() as u64 * weight })
    }
}

/// What the threads share.
struct Run<'a> {
    count: &'a AllClearCount,
    /// The queues that are left, the next batch last.
    batches: Mutex<Vec<&'a [Queue]>>,
    done: AtomicUsize,
    solved: AtomicUsize,
    progress: &'a (dyn Fn(f64) + Sync),
}

impl<'a> Run<'a> {
    fn batches(&self) -> MutexGuard<'_, Vec<&'a [Queue]>> {
        self.batches.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_queue(&self) -> Option<Queue> {
        self.batches().last().map(|batch| batch[0])
    }

    /// Searches until no queue is left or the graph is full.
    fn fill(&self, graph: Arc<Graph>, threads: usize) {
        let is_full = CancelToken::default();
        let work = || self.work(Arc::clone(&graph), &is_full);
        thread::scope(|scope| {
            for _ in 1..threads {
                // The work of a thread that cannot be started is left to the others.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }

    fn work(&self, graph: Arc<Graph>, is_full: &CancelToken) {
        let AllClearCount { position, queues, hold, .. } = self.count;
        let mut solver = Solver::new(position, graph, *hold, u64::MAX, is_full);
        while !is_full.is_cancelled() {
            let Some(batch) = self.batches().pop() else { return };
            let (mut done, mut solved) = (0, 0);
            for queue in batch {
                solver.deal(&queue.shapes()[..queues.length]);
                match solver.solves() {
                    Ok(is_solved) => (done, solved) = (done + 1, solved + usize::from(is_solved)),
                    Err(GaveUp) => {
                        is_full.cancel();
                        self.batches().push(&batch[done..]);
                        break;
                    }
                }
            }
            self.solved.fetch_add(solved, Relaxed);
            let all_done = self.done.fetch_add(done, Relaxed) + done;
            (self.progress)(all_done as f64 / queues.list.len() as f64);
        }
    }
}

#[test]
fn a_full_graph_is_begun_again_unless_one_queue_fills_it() {
    let rows = ["GGGG......", "GGGGG.....", "GGGGGG....", "GGGGG....."];
    let board = Board::from_text(ferromino_engine::Size::default(), rows).unwrap();
    let count = AllClearCount::new(board, AllClearRows::of::<4>(), &"*p5".parse().unwrap(), true);
    let within = |bytes, threads| count.as_ref().unwrap().run_within(bytes, threads, &|_| {});
    let (whole, mut bytes) = (within(MOST_BYTES, 1).unwrap(), 50_000);
    assert!(matches!(within(bytes, 2), Err(CountError::TooHard(_))));
    // The least that is enough for each queue is too little for all of them.
    while within(bytes, 1).is_err() {
        bytes += bytes / 8;
    }
    assert_eq!([within(bytes, 1), within(2 * bytes, 2)], [Ok(whole), Ok(whole)]);
}
