//! A complete review as JSON.

use ferromino_engine::MILLISECOND;
use ferromino_play::{Fix, GameReview, ReviewedMove, SprintTime};
use serde_json::{Value, json};

use crate::graded_move::{graded_json, placement_json};

pub(super) fn of(review: &GameReview) -> Value {
    let fix =
        |fix: Fix| json!({ "topic": fix.topic, "count": fix.count, "index": fix.example.index });
    let sprint = review.sprint().map(|sprint| {
        let mut described = sprint_json(sprint);
        described["best"] = json!(review.best_sprint().map(sprint_json));
        described
    });
    json!({
        "accuracy": review.view().accuracy,
        "strictness": review.strictness(),
        "moves": Vec::from_iter(review.moves().map(|reviewed| move_json(review, reviewed))),
        "fixes": Vec::from_iter(review.fixes().into_iter().map(fix)),
        "openers": review.openers(),
        "lost_rounds": review.lost_rounds(),
        "sprint": sprint,
    })
}

fn move_json(review: &GameReview, reviewed: &ReviewedMove) -> Value {
    let ReviewedMove { index, graded, author, slip, payoff, .. } = reviewed;
    let slip = slip.map(|it| json!({ "kind": it.kind, "meant": it.meant.map(placement_json) }));
    let mut described = graded_json(graded);
    described["index"] = json!(index);
    described["played"] = placement_json(graded.played);
    described["ms"] = json!(review.record().played(*index).at.map(|at| at / MILLISECOND));
    described["author"] = json!(author);
    described["hard_find"] = json!(reviewed.is_own() && graded.is_hard_find);
    described["slip"] = if reviewed.is_weak() { json!(slip) } else { Value::Null };
    described["builds"] = json!(payoff.map(|payoff| payoff.index));
    described
}

fn sprint_json(sprint: &SprintTime) -> Value {
    let slow = |&index: &usize| json!({ "index": index, "ms": sprint.pieces()[index] });
    json!({
        "ms": sprint.whole(),
        "pieces": sprint.pieces().len(),
        "slowest": Vec::from_iter(sprint.slowest().iter().map(slow)),
    })
}
