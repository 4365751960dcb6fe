//! A board of the usual size, from a file of rows.

use std::path::Path;

use anyhow::{Result, ensure};
use ferromino_app::command_line;
use ferromino_engine::{Board, Size};

const MAX_BYTES: usize = 64 << 10;

pub(crate) fn read(path: &Path) -> Result<Board> {
    let bytes = command_line::read(path, MAX_BYTES)?;
    ensure!(bytes.len() <= MAX_BYTES, "too large, expected at most 64 KB");
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(Board::from_text(Size::default(), text.lines())?)
}
