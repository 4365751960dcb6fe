//! The commands and their arguments.

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use ferromino_app::command_line;
use ferromino_formats::Scenario;
use ferromino_play::Mode;
use ferromino_store::{Filter, Scores, data_dir, to_csv};

use crate::{
    all_clear, answer::Answer, autoplay, bench, fumen, insights, judge, library, perft, puzzles,
    replay, review, scores, tbp,
};

/// Everything in Ferromino that needs no window. A file named - is stdin.
#[derive(Parser)]
#[command(name = "ferromino-cli", bin_name = "ferromino-cli", version)]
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
    Run { scenario: PathBuf },
    /// List every stored game, newest first
    Scores {
        /// Only the games of this mode
        #[arg(long)]
        mode: Option<Mode>,
        /// Print CSV, for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Count the ways to place each of a queue of pieces on a 10 x 20 board
    Perft(perft::Args),
    /// Count the queues of a pattern that can clear the whole board
    AllClear(all_clear::Args),
    /// Export, verify or show a replay
    #[command(subcommand)]
    Replay(replay::Command),
    /// Bring TETR.IO and Jstris replays, or folders of them, into the library
    Import {
        #[arg(required = true, value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// List the imported games, the latest import first
    Games {
        /// Only this player's
        #[arg(long, value_name = "NAME")]
        player: Option<String>,
    },
    /// Grade every move of a replay; the same file and settings give the same result
    Review(review::Args),
    /// What the last games have in common; reviews those that have not been
    Insights(insights::Args),
    /// Grade moves, each from its position alone
    Judge(judge::Args),
    /// Make rated puzzles; the same flags give the same puzzles
    Puzzles(puzzles::Args),
    /// Read or write a fumen link
    #[command(subcommand)]
    Fumen(fumen::Command),
    /// Let the robot play a game; the same flags give the same game
    Autoplay(autoplay::Args),
    /// Be a bot for another program, by the Tetris Bot Protocol on stdin and stdout
    Tbp(tbp::Args),
    /// Measure the robot, alone or against another bot
    #[command(subcommand)]
    Bench(bench::Command),
}

/// The whole program, for the two executables that hold it. The first argument is not read.
#[doc(hidden)]
pub fn run(args: impl Iterator<Item = OsString>) -> ExitCode {
    answer(command_line::parse_args_from(args))
        .and_then(Answer::print)
        .unwrap_or_else(|error| command_line::refuse("ferromino-cli", format!("{error:#}")))
}

fn answer(Args { json, command }: Args) -> Result<Answer> {
    match command {
        Command::Run { scenario } => {
            let outcome =
                Scenario::parse(&command_line::read(&scenario, Scenario::MAX_BYTES)?)?.run();
            Ok(Answer::line(if json {
                serde_json::to_string(&outcome)?
            } else {
                outcome.to_string()
            }))
        }
        Command::Scores { mode, csv } => {
            let store = Scores::in_dir(&data_dir());
            let games = store.list(mode.map_or(Filter::All, Filter::Mode));
            let games = games.with_context(|| store.path().display().to_string())?;
            scores::warn_of(store.take_findings());
            Ok(match (json, csv) {
                (true, _) => Answer::line(serde_json::to_string(&games)?),
                (_, true) => Answer { output: to_csv(&games), ok: true },
                _ => Answer::line(scores::table(&games)),
            })
        }
        Command::Perft(args) => args.answer(json),
        Command::AllClear(args) => args.answer(json),
        Command::Replay(command) => command.answer(json),
        Command::Import { paths } => library::import(&paths, json),
        Command::Games { player } => library::games(player.as_deref(), json),
        Command::Review(args) => args.answer(json),
        Command::Insights(args) => args.answer(json),
        Command::Judge(args) => args.answer(json),
        Command::Puzzles(args) => args.answer(json),
        Command::Fumen(command) => command.answer(json),
        Command::Autoplay(args) => args.answer(json),
        Command::Tbp(args) => args.serve(),
        Command::Bench(command) => command.answer(json),
    }
}
