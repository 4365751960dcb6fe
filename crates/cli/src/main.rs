//! `ferromino-cli`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    ferromino_cli::run(env::args_os())
}
