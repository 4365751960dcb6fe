//! A stack and a piece as text for a terminal.

use ferromino_engine::Piece;

/// `stack` is rows of letters, the last on the floor. The piece is drawn in small letters.
pub(crate) fn draw(stack: &[String], piece: Option<Piece>, width: usize) -> String {
    let mut rows: Vec<Vec<char>> = stack.iter().rev().map(|row| row.chars().collect()).collect();
    if let Some(piece) = piece {
        for (x, y) in piece.cells() {
            rows.resize(rows.len().max(y as usize + 1), vec!['.'; width]);
            rows[y as usize][x as usize] = piece.shape.letter().to_ascii_lowercase();
        }
    }
    let walled = rows.iter().rev().map(|row| format!("|{}|\n", String::from_iter(row)));
    format!("{}+{}+", String::from_iter(walled), "-".repeat(width))
}
