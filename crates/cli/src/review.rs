//! `ferromino-cli review`.

use std::{path::Path, sync::Arc};

use anyhow::{Context, Result};
use ferromino_play::{Review, Verdict};
use ferromino_robot::Grade;
use indicatif::ProgressBar;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{Answer, picture};

pub(crate) fn answer(file: &Path, as_json: bool) -> Result<Answer> {
    let recording = Arc::new(ferromino_cli::read_replay(file)?);
    let review = Review::new(Arc::clone(&recording))
        .with_context(|| format!("{}: no piece was placed", file.display()))?;
    let (review, bar) = (Mutex::new(review), ProgressBar::new(recording.actual().pieces.into()));
    recording.judge(|verdict| {
        bar.inc(1);
        review.lock().hear(verdict)
    });
    bar.finish_and_clear();

    let review = review.into_inner();
    let view = review.view();
    if as_json {
        return Ok(Answer::line(
            json!({ "accuracy": view.accuracy, "moves": Vec::from_iter(review.verdicts().map(described)) }),
        ));
    }
    let [best, good, inaccuracies, mistakes, blunders] = view.counts;
    let weak = review.verdicts().filter(|verdict| verdict.appraisal.grade() > Grade::Good);
    Ok(Answer::line(format!(
        "{}Accuracy {:.1}: {best} best, {good} good, {inaccuracies} inaccurate, {mistakes} mistaken, {blunders} blundered",
        String::from_iter(weak.map(line)),
        view.accuracy.unwrap_or_default(),
    )))
}

fn described(Verdict { index, appraisal, dealt, .. }: &Verdict) -> Value {
    let placement = appraisal.best[0];
    let mut best = picture::piece_json(placement.piece.into());
    best["spin"] = json!(placement.spin);
    best["hold"] = json!(placement.piece.shape != *dealt);
    let loss = (100.0 * f64::from(appraisal.loss)).round() / 100.0;
    json!({ "index": index, "grade": appraisal.grade(), "loss": loss, "best": best, "reason": appraisal.reason })
}

fn line(Verdict { index, appraisal, .. }: &Verdict) -> String {
    let cells = appraisal.best[0].piece.sorted_cells();
    let (grade, shape) =
        (format!("{:?}", appraisal.grade()).to_lowercase(), appraisal.best[0].piece.shape.letter());
    format!(
        "piece {:<5} {grade:<10} {:5.2}  better: {shape} at {cells:?}\n",
        index + 1,
        appraisal.loss
    )
}
