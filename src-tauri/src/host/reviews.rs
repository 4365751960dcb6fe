//! Opening a review, and grading its moves.

use ferromino_app::{Loaded, Visit};
use ferromino_play::GameReview;

use super::Host;

/// Returns when the grading is done or no longer wanted, so it needs a thread of its own.
pub(super) fn open(host: &Host, visit: Visit, review: Option<GameReview>) {
    let Some(review) = review else { return };
    let grader = review.grader();
    let opened = host.change(|app, now| app.open(now, visit, Loaded::Review(review.into())));
    if let Some(screen) = opened {
        grader.run(|reviewed| host.inform(|app, _| app.hear(screen, reviewed)));
    }
}
