//! `ferromino-cli all-clear`.

use std::{num::NonZero, path::PathBuf, thread};

use anyhow::{Context, Result, ensure};
use ferromino_engine::{Board, Bounded, Size};
use ferromino_robot::{AllClearCount, AllClearRows, Chance, CountError, Pattern};
use indicatif::ProgressBar;

use crate::{answer::Answer, board_file};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Rows of text, the last on the floor: . is empty and G is filled [default: an empty board]
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// How many rows to clear, from 1 to 8; no piece may lie above them
    #[arg(long, value_name = "N", default_value = "4")]
    rows: AllClearRows,
    /// The queues, such as 'T,*p4', '[SZ]!,[^SZ]p2' or '*!'
    #[arg(long)]
    pattern: String,
    /// Place the pieces in the order that they come
    #[arg(long)]
    no_hold: bool,
    /// From 1 to 256 [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<Bounded<1, 256>>,
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let pattern: Pattern = self.pattern.parse().context("--pattern")?;
        let (board, full_rows) = match &self.board {
            Some(path) => board_file::read_clearing(path).context("--board")?,
            None => (Board::empty(Size::default()), 0),
        };
        let height = board.stack_height() + usize::from(full_rows);
        ensure!(height <= self.rows.get().into(), CountError::TooTall(height));
        let rows = AllClearRows::new(self.rows.get() - full_rows).ok();
        let rows = rows.context("--board: every row is full already")?;
        let count = AllClearCount::new(board, rows, &pattern, !self.no_hold)?;
        let threads = match self.threads {
            Some(threads) => NonZero::new(threads.get().into()),
            None => thread::available_parallelism().ok(),
        };

        let bar = ProgressBar::new(1000);
        let progress = |done| bar.set_position((1000.0 * done) as u64);
        let chance = count.run(threads.unwrap_or(NonZero::<usize>::MIN), &progress);
        bar.finish_and_clear();

        let chance = chance?;
        Ok(Answer::line(if as_json { serde_json::to_string(&chance)? } else { in_words(chance) }))
    }
}

/// Only a certainty reads 100.00 %, and only no chance 0.00 %.
fn in_words(Chance { solved, of, .. }: Chance) -> String {
    let exact = 100.0 * solved as f64 / of as f64;
    let percent = if solved == 0 || solved == of { exact } else { exact.clamp(0.01, 99.99) };
    format!("{percent:.2} % ({solved} of {of} queues)")
}
