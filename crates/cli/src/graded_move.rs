//! A graded move as every command gives it, in JSON and in words.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferromino_engine::{Clear, Shape, Spin};
use ferromino_robot::{GradedMove, Placement, Reason, Strictness};
use serde_json::{Value, json};

use crate::picture;

#[derive(clap::Args)]
pub(crate) struct StrictnessFlag {
    /// How much the grades ask of the player
    #[arg(
        long,
        value_name = "LEVEL",
        default_value = "intermediate",
        value_parser = PossibleValuesParser::new(["beginner", "intermediate", "expert"])
            .try_map(|name| serde_json::from_value::<Strictness>(json!(name))),
    )]
    pub(crate) strictness: Strictness,
}

/// An object with `grade`, `loss`, `accuracy`, `best`, `reason` and `book`.
pub(crate) fn graded_json(graded: &GradedMove) -> Value {
    let mut best = placement_json(graded.best[0]);
    best["hold"] = json!(graded.best[0].piece.shape != graded.dealt);
    let rounded = |value: f32, parts: f64| (parts * f64::from(value)).round() / parts;
    json!({
        "grade": graded.grade(),
        "loss": rounded(graded.loss, 100.0),
        "accuracy": rounded(graded.accuracy(), 10.0),
        "best": best,
        "reason": graded.reason,
        "book": graded.book,
    })
}

pub(crate) fn placement_json(placement: Placement) -> Value {
    let mut described = picture::piece_json(placement.piece.into());
    described["spin"] = json!(placement.spin);
    described
}

/// One line: the grade, the loss, the best move and, for a weak move, the reason.
pub(crate) fn graded_words(graded: &GradedMove) -> String {
    let (grade, best) = (format!("{:?}", graded.grade()).to_lowercase(), graded.best[0].piece);
    let (shape, cells) = (best.shape.letter(), best.sorted_cells());
    let played = graded.played.piece.shape.letter();
    let why = graded.reason.map(|it| format!("; the {played} {}", reason_words(it, &graded.best)));
    format!(
        "{grade:<10} {:5.2}  better: {shape} at {cells:?}{}",
        graded.loss,
        why.unwrap_or_default()
    )
}

/// What the piece did, going on from its name.
fn reason_words(reason: Reason, best: &[Placement]) -> String {
    let clear_of = |clear, pieces: usize| {
        let clearer = best.iter().take(pieces).next_back();
        clear_words(clear, clearer.map_or(Shape::T, |it| it.piece.shape))
    };
    match reason {
        Reason::TopsOut => "tops out".into(),
        Reason::BlocksWell { column } => format!("blocks the well in column {column}"),
        Reason::Holes { count: 1, column, .. } => format!("covers a hole in column {column}"),
        Reason::Holes { count, column, columns: 1, .. } => {
            format!("covers {count} holes in column {column}")
        }
        Reason::Holes { count, column, .. } => {
            format!("covers {count} holes, from column {column} on")
        }
        Reason::MissesClear { clear } => format!("passes up {}", clear_of(clear, 1)),
        Reason::Buries { column } => format!("buries the hole in column {column} deeper"),
        Reason::NoSpinSlot { lines } => {
            format!("leaves no slot for a T-spin {}", lines_word(lines))
        }
        Reason::EndsBackToBack => "ends the back-to-back with a plain clear".into(),
        Reason::SmallClear { lines } => format!("clears just a {}", lines_word(lines)),
        Reason::NoPlaceFor { shape } => format!("leaves no clean place for the {}", shape.letter()),
        Reason::DeepGap { column } => format!("opens a deep gap in column {column}"),
        Reason::Spends { shape: Shape::T } => "is used up without a T-spin".into(),
        Reason::Spends { .. } => "is used up without a quad".into(),
        Reason::MissesLater { clear, pieces } => {
            format!("lets {} slip away", clear_of(clear, pieces))
        }
        Reason::Higher { rows } => format!("leaves the stack {rows} rows higher"),
        Reason::Rougher => "leaves a more jagged surface".into(),
        Reason::Awkward => "suits the coming pieces less well".into(),
    }
}

fn clear_words(clear: Clear, by: Shape) -> String {
    let lines = lines_word(clear.lines);
    match clear.spin {
        _ if clear.all_clear => "an all-clear".into(),
        Spin::None => format!("a {lines}"),
        Spin::Mini => format!("a mini {}-spin {lines}", by.letter()),
        Spin::Full => format!("a T-spin {lines}"),
    }
}

pub(crate) fn lines_word(lines: u8) -> &'static str {
    match lines {
        1 => "single",
        2 => "double",
        3 => "triple",
        _ => "quad",
    }
}
