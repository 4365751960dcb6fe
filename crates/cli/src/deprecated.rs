//! Released names, kept for the programs that use them.

#![allow(deprecated)]

use std::{fmt::Display, path::Path};

use anyhow::Result;
use ferromino_app::command_line;
use ferromino_play::{Mode, Recording};
use ferromino_store::Settings;

#[deprecated = "declare the flags, and use `Settings::use_size` and `Settings::use_level`"]
#[derive(clap::Args)]
#[group(id = "ReleasedGameFlags")]
#[expect(missing_docs, reason = "clap would show a doc comment as the program's description")]
pub struct GameFlags {
    #[command(flatten)]
    flags: command_line::GameFlags,
}

impl GameFlags {
    /// Fails if the level is wrong for the mode.
    pub fn apply_to(&self, settings: &mut Settings, mode: Option<Mode>) -> Result<()> {
        self.flags.apply_to(settings, mode)
    }

    /// Whether `--width` or `--height` was given.
    pub fn sets_size(&self) -> bool {
        self.flags.sets_size()
    }

    /// Whether `--level` was given.
    pub fn sets_level(&self) -> bool {
        self.flags.sets_level()
    }
}

/// Reads a file, or stdin for `-`, stopping one byte past `limit`.
#[deprecated = "use `std::io::Read::take`"]
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    command_line::read(path, limit)
}

/// Reads a replay file, or stdin for `-`.
#[deprecated = "use `Recording::from_bytes`"]
pub fn read_replay(path: &Path) -> Result<Recording> {
    command_line::read_replay(path)
}

/// Parses the command line. Help, the version and refusals end the program.
#[deprecated = "use `clap::Parser::parse`"]
pub fn parse_args<Args: clap::Parser>() -> Args {
    command_line::parse_args()
}

/// Reads a seed as people type it.
#[deprecated = "use `str::parse`"]
pub fn parse_seed(text: &str) -> Result<u64, String> {
    command_line::parse_seed(text)
}

/// The text without control characters.
#[deprecated = "use `str::replace` with `char::is_control`"]
pub fn printable(text: &str) -> String {
    command_line::printable(text)
}

/// Prints one line on stderr, and ends the program with exit code 2.
#[deprecated = "use `std::process::exit`"]
pub fn refuse(program: &str, cause: impl Display) -> ! {
    command_line::refuse(program, cause)
}
