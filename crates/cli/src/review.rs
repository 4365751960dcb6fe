//! `ferromino-cli review`.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use ferromino_app::command_line;
use ferromino_play::{GameReview, ReviewedMove, SeatId};
use ferromino_robot::Grade;
use indicatif::ProgressBar;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{Answer, picture};

pub(crate) fn answer(file: &Path, as_json: bool) -> Result<Answer> {
    let record = command_line::read_replay(file)?.record(SeatId::FIRST).map(Arc::new);
    let review = record
        .and_then(GameReview::new)
        .with_context(|| format!("{}: no piece was placed", file.display()))?;
    let record = Arc::clone(review.record());
    let (review, bar) = (Mutex::new(review), ProgressBar::new(record.len() as u64));
    record.grade(|reviewed| {
        bar.inc(1);
        review.lock().hear(reviewed)
    });
    bar.finish_and_clear();

    let review = review.into_inner();
    let view = review.view();
    if as_json {
        return Ok(Answer::line(
            json!({ "accuracy": view.accuracy, "moves": Vec::from_iter(review.moves().map(described)) }),
        ));
    }
    let [best, good, inaccuracies, mistakes, blunders] = view.counts;
    let weak = review.moves().filter(|reviewed| reviewed.graded.grade() > Grade::Good);
    Ok(Answer::line(format!(
        "{}Accuracy {:.1}: {best} best, {good} good, {inaccuracies} inaccurate, {mistakes} mistaken, {blunders} blundered",
        String::from_iter(weak.map(line)),
        view.accuracy.unwrap_or_default(),
    )))
}

fn described(ReviewedMove { index, graded, .. }: &ReviewedMove) -> Value {
    let placement = graded.best[0];
    let mut best = picture::piece_json(placement.piece.into());
    best["spin"] = json!(placement.spin);
    best["hold"] = json!(placement.piece.shape != graded.dealt);
    let loss = (100.0 * f64::from(graded.loss)).round() / 100.0;
    json!({ "index": index, "grade": graded.grade(), "loss": loss, "best": best, "reason": graded.reason })
}

fn line(ReviewedMove { index, graded, .. }: &ReviewedMove) -> String {
    let cells = graded.best[0].piece.sorted_cells();
    let (grade, shape) =
        (format!("{:?}", graded.grade()).to_lowercase(), graded.best[0].piece.shape.letter());
    format!(
        "piece {:<5} {grade:<10} {:5.2}  better: {shape} at {cells:?}\n",
        index + 1,
        graded.loss
    )
}
