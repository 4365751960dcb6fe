//! A second renderer: the views that the window draws, as text.

use ferromino_play::{Figure, View};
use serde_json::{Value, json};

/// As in the window, pieces are seen to spawn above the field.
const ROWS_ABOVE: usize = 2;

/// Locked cells are capitals, the falling piece is small letters, and its ghost is colons.
pub(crate) fn draw(view: &View) -> String {
    let (width, height) = (usize::from(view.category.width), usize::from(view.category.height));
    let field = &view.field;
    let mut rows = vec![vec!['.'; width]; height];
    rows.resize(height + ROWS_ABOVE, vec![' '; width]);
    let mut paint = |x: usize, y: usize, mark: char| {
        rows.resize(rows.len().max(y + 1), vec![' '; width]);
        rows[y][x] = mark;
    };
    for (y, letters) in field.stack.iter().rev().enumerate() {
        for (x, letter) in letters.char_indices() {
            if letter != '.' {
                paint(x, y, letter);
            }
        }
    }
    let falling = field.piece.map_or(' ', |piece| piece.shape.letter().to_ascii_lowercase());
    for (figure, mark) in [(field.ghost, ':'), (field.piece, falling)] {
        let Some(figure) = figure else { continue };
        for (x, y) in figure.cells {
            paint(x as usize, y as usize, mark);
        }
    }
    for &(x, y) in &field.culprits {
        paint(x as usize, y as usize, '#');
    }

    let mut beside = [
        view.category.mode.name().to_owned(),
        format!("hold  {}", letters(&field.hold)),
        format!("next  {}", letters(&field.next)),
        format!("score {}", view.tally.score),
        format!("lines {}", view.tally.lines),
        format!("level {}", view.level),
        format!("time  {}", clock(view.ms)),
    ]
    .into_iter();
    let mut lines = Vec::new();
    for (y, row) in rows.into_iter().enumerate().rev() {
        let (wall, note) = if y < height { ('|', beside.next()) } else { (' ', None) };
        let line = format!("{wall}{}{wall}  {}", String::from_iter(row), note.unwrap_or_default());
        lines.push(line.trim_end().to_owned());
    }
    lines.push(format!("+{}+", "-".repeat(width)));
    lines.join("\n")
}

/// A piece as every command gives it in JSON.
pub(crate) fn piece_json(Figure { shape, mut cells }: Figure) -> Value {
    cells.sort_unstable();
    json!({ "type": shape, "cells": cells })
}

pub(crate) fn letters<'a>(figures: impl IntoIterator<Item = &'a Figure>) -> String {
    figures.into_iter().map(|figure| figure.shape.letter()).collect()
}

pub(crate) fn clock(ms: u32) -> String {
    format!("{}:{:02}.{:03}", ms / 60_000, ms / 1000 % 60, ms % 1000)
}
