//! `ferromino-cli perft`.

use std::{path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use ferromino_engine::{Board, Kicks, Rotation, Shape, Size};
use ferromino_robot::{Movement, perft};
use indicatif::ProgressBar;
use serde_json::json;

use crate::{answer::Answer, board_file};

/// On an empty board this many take centuries, but a crowded one may allow them.
const MAX_PIECES: usize = 14;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The pieces in order, such as IOLJS
    #[arg(long)]
    queue: String,
    /// Rows of text, the last on the floor: . is empty and G is filled
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// srs or srs+
    #[arg(long, default_value = "srs", value_parser = |name: &str| Kicks::try_from(name.to_owned()))]
    kicks: Kicks,
    /// Allow half turns
    #[arg(long)]
    half_turns: bool,
    /// Count a T's place once for each kind of spin that can reach it
    #[arg(long)]
    spins: bool,
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let queue = Shape::from_letters(&self.queue).context("--queue")?;
        let pieces = queue.len();
        ensure!(
            (1..=MAX_PIECES).contains(&pieces),
            "--queue: has {pieces} pieces, expected 1 to {MAX_PIECES}"
        );
        let board = self.board.as_deref().map(board_file::read).transpose().context("--board")?;
        let board = board.unwrap_or(Board::empty(Size::default()));
        let movement = Movement {
            rotation: Rotation::Kicked(self.kicks),
            half_turns: self.half_turns,
            spins: self.spins,
        };

        let (started, bar) = (Instant::now(), ProgressBar::new(1000));
        let counts =
            perft(&board, &queue, movement, &mut |done| bar.set_position((1000.0 * done) as u64));
        let seconds = started.elapsed().as_secs_f64();
        bar.finish_and_clear();

        if as_json {
            return Ok(Answer::line(json!({ "counts": counts, "seconds": seconds })));
        }
        let rows = queue
            .iter()
            .zip(counts)
            .map(|(shape, count)| format!("{} {count:>14}\n", shape.letter()));
        Ok(Answer::line(format!("{}{seconds:.3} s", rows.collect::<String>())))
    }
}
