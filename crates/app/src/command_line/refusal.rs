//! How both programs refuse bad input: one line on stderr, and exit code 2.

use std::{
    fmt::Display,
    io::{self, Write},
    process,
};

use clap::{Parser, error::ErrorKind};

/// A message that quotes more of its input than this loses its middle.
const LONGEST_LINE: usize = 400;

/// Parses the command line. Help, the version and refusals end the program.
pub fn parse_args<Args: Parser>() -> Args {
    parse_args_from(std::env::args_os())
}

/// The same for these arguments, of which the first is the program's name.
pub fn parse_args_from<Args: Parser>(args: impl Iterator<Item = std::ffi::OsString>) -> Args {
    Args::try_parse_from(args).unwrap_or_else(|error| {
        if !error.use_stderr()
            || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand
        {
            error.exit();
        }
        let text = error.to_string();
        let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        refuse(
            Args::command().get_name(),
            cause.lines().map(str::trim).collect::<Vec<_>>().join(" "),
        )
    })
}

/// Prints the cause as one line on stderr, and ends the program with exit code 2.
pub fn refuse(program: &str, cause: impl Display) -> ! {
    let mut line: Vec<char> = printable(&cause.to_string()).chars().collect();
    if line.len() > LONGEST_LINE {
        line.splice(LONGEST_LINE / 2..line.len() - LONGEST_LINE / 2, ['…']);
    }
    // Where stderr cannot be written, the exit code still tells.
    let _ = writeln!(io::stderr(), "{program}: {}", String::from_iter(line));
    process::exit(2)
}

/// The text without the control characters that would break its line or command the terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Reads a seed as people type it.
pub fn parse_seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}
