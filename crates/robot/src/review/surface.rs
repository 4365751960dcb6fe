//! A board as a player reads it: columns, holes and wells.

use ferromino_engine::{Board, Piece};

/// Only an I fills a gap this deep without a hole.
const WELL_DEPTH: u32 = 3;

pub(super) struct Surface {
    pub(super) heights: Vec<u32>,
}

impl Surface {
    pub(super) fn of(board: &Board) -> Surface {
        let columns = 0..usize::from(board.size().width.get());
        Surface { heights: columns.map(|x| column_height(board, x) as u32).collect() }
    }

    /// The row of the highest covered cell of a column.
    pub(super) fn top_hole(board: &Board, x: usize) -> Option<usize> {
        board.rows()[..column_height(board, x)].iter().rposition(|row| row >> x & 1 == 0)
    }

    /// The rows that a piece would complete, lowest first.
    pub(super) fn rows_filled(board: &Board, piece: Piece) -> Vec<i8> {
        let is_filled = |&y: &i8| {
            let added = piece.cells().iter().filter(|cell| cell.1 == y).count() as u32;
            board.rows()[y as usize].count_ones() + added == u32::from(board.size().width.get())
        };
        let mut rows = Vec::from(piece.cells().map(|(_, y)| y));
        rows.sort_unstable();
        rows.dedup();
        rows.retain(is_filled);
        rows
    }

    /// The cells that were open to the sky, and lie under a piece once its rows have cleared.
    pub(super) fn covered(board: &Board, piece: Piece) -> Vec<(i8, i8)> {
        let (cells, filled) = (piece.sorted_cells(), Surface::rows_filled(board, piece));
        let under = |column: &[(i8, i8)]| {
            let (x, lowest) = column[0];
            let stays = column.iter().any(|(_, y)| !filled.contains(y));
            let top = if stays { lowest } else { 0 };
            (column_height(board, x as usize) as i8..top).map(move |y| (x, y))
        };
        cells.chunk_by(|a, b| a.0 == b.0).flat_map(under).collect()
    }

    pub(super) fn height(&self) -> u32 {
        self.heights.iter().copied().max().unwrap_or(0)
    }

    /// The columns that lie deep between their neighbours.
    pub(super) fn wells(&self) -> impl Iterator<Item = usize> {
        let height = |x: usize| self.heights.get(x).copied().unwrap_or(u32::MAX);
        (0..self.heights.len()).filter(move |&x| {
            height(x.wrapping_sub(1)).min(height(x + 1)) >= height(x) + WELL_DEPTH
        })
    }

    /// The sum of the steps between neighbouring columns.
    pub(super) fn roughness(&self) -> u32 {
        self.heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
    }
}

fn column_height(board: &Board, x: usize) -> usize {
    board.rows().iter().rposition(|row| row >> x & 1 != 0).map_or(0, |y| y + 1)
}
