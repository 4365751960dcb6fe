//! `ferromino-cli`: arguments and printing.

mod scores;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use ferromino_formats::Scenario;
use ferromino_play::Mode;
use ferromino_store::{Scores, data_dir};

/// Everything in Ferromino that needs no window.
#[derive(Parser)]
#[command(name = "ferromino-cli", version)]
struct Args {
    /// Print one JSON value
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a scenario, a short game written as JSON, and print its result
    Run {
        /// The scenario's file, or - for stdin
        scenario: PathBuf,
    },
    /// List every stored game, newest first
    Scores {
        /// Only the games of this mode
        #[arg(long)]
        mode: Option<Mode>,
    },
}

fn main() {
    if let Err(error) = answer(ferromino_cli::parse_args()).and_then(print) {
        ferromino_cli::refuse("ferromino-cli", format!("{error:#}"));
    }
}

fn answer(Args { json, command }: Args) -> Result<String> {
    match command {
        Command::Run { scenario } => {
            let outcome = Scenario::parse(&read(&scenario, Scenario::MAX_BYTES)?)?.run();
            Ok(if json { serde_json::to_string(&outcome)? } else { outcome.to_string() })
        }
        Command::Scores { mode } => {
            let store = Scores::in_dir(&data_dir());
            let games = store.list(mode).with_context(|| store.path().display().to_string())?;
            Ok(if json { serde_json::to_string(&games)? } else { scores::table(&games) })
        }
    }
}

/// Reads a file, or stdin for `-`, stopping one byte past `limit` so that its parser can refuse it.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let cannot_read = || format!("cannot read {}", path.display());
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(cannot_read)?)
    };
    let mut bytes = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut bytes).with_context(cannot_read)?;
    Ok(bytes)
}

fn print(text: String) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        // A reader such as `head` has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot print"),
    }
}
