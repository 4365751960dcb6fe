//! A board of the usual size, from a file of rows.

use std::path::Path;

use anyhow::{Result, ensure};
use ferromino_app::command_line;
use ferromino_engine::{Board, BoardError, Size};

const MAX_BYTES: usize = 64 << 10;

pub(crate) fn read(path: &Path) -> Result<Board> {
    Ok(Board::from_text(Size::default(), read_text(path)?.lines())?)
}

/// As [`read`], but full rows are cleared and counted, rather than refused.
pub(crate) fn read_clearing(path: &Path) -> Result<(Board, u16)> {
    let (text, size) = (read_text(path)?, Size::default());
    let is_full =
        |row: &str| matches!(Board::from_text(size, [row]), Err(BoardError::FullRow { .. }));
    // With stand-ins for the full rows, an error has the file's own row number.
    let empty = ".".repeat(size.width.get().into());
    Board::from_text(size, text.lines().map(|row| if is_full(row) { &empty } else { row }))?;
    let (full, open): (Vec<_>, Vec<_>) = text.lines().partition(|row| is_full(row));
    Ok((Board::from_text(size, open)?, full.len() as u16))
}

fn read_text(path: &Path) -> Result<String> {
    let bytes = command_line::read(path, MAX_BYTES)?;
    ensure!(bytes.len() <= MAX_BYTES, "too large, expected at most 64 KB");
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace('\r', "\n"))
}
