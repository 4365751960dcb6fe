//! A graded move as every command gives it in JSON.

use ferromino_robot::{GradedMove, Placement};
use serde_json::{Value, json};

use crate::picture;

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
