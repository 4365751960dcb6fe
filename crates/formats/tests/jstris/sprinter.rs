//! A plain player, who clears lines on the engine's own board.

use ferromino_engine::{Board, Facing, Piece, Shape, Size};

use crate::writer::{PRACTICE, SPRINT, Writer};

/// The seed's pieces, with no opening changed.
pub(crate) fn pieces_of(seed: &str) -> Vec<Shape> {
    Writer::new(PRACTICE, seed).keys(&"hard ".repeat(150)).game().film.queue
}

/// The game of `tests/data/imports/jstris-sprint.txt`, and its last board.
pub(crate) fn forty_lines() -> (Writer, Board) {
    let writer = Writer::new(SPRINT + 1, "c07yl8j").set("das", 100);
    clear_lines(writer, &pieces_of("c07yl8j"), 40)
}

/// Drops the pieces straight down until so many lines are cleared.
pub(crate) fn clear_lines(mut writer: Writer, pieces: &[Shape], goal: u8) -> (Writer, Board) {
    let mut board = Board::empty(Size::default());
    let mut lines = 0;
    for &shape in pieces {
        let choices = Facing::ALL
            .into_iter()
            .flat_map(|facing| (-1..10).map(move |x| Piece { shape, facing, x, y: 19 }));
        let landings = choices.filter(|&piece| board.fits(piece)).map(|piece| board.landing(piece));
        let piece = landings.min_by_key(|&piece| roughness(board.clone(), piece)).unwrap();
        lines += board.lock(piece);
        let turn = ["", "cw", "flip", "ccw"][piece.facing as usize];
        let shifts = if piece.x < 4 { "< " } else { "> " }.repeat(piece.x.abs_diff(4).into());
        writer = writer.keys(&format!("{turn} {shifts} hard"));
        if lines >= goal {
            return (writer, board);
        }
    }
    panic!("the pieces ran out at {lines} lines");
}

fn roughness(mut board: Board, piece: Piece) -> usize {
    board.lock(piece);
    let height =
        |x: u32| board.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y + 1);
    let heights: Vec<usize> = (0..10).map(height).collect();
    let cells: u32 = board.rows().iter().map(|row| row.count_ones()).sum();
    let area: usize = heights.iter().sum();
    let steps: usize = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    6 * (area - cells as usize) + 2 * area + steps
}
