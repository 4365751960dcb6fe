//! Opening a review: from storage if it is there, and else by grading its moves and storing them.

use std::sync::Arc;

use ferromino_app::{Loaded, Visit};
use ferromino_play::{GameReview, ReviewControl, Strictness};
use ferromino_store::Whose;
use parking_lot::Mutex;

use super::Host;

/// Opens what `load` gives, at the move `index` if there is one. `game` is its id if it is stored.
///
/// Returns when the grading is done or no longer wanted, so it needs a thread of its own.
pub(super) fn open(
    host: &Host,
    visit: Visit,
    game: Option<i64>,
    index: Option<usize>,
    load: impl FnOnce() -> Option<GameReview>,
) {
    let _has_the_machine = host.hold_up_backlog();
    let Some(review) = load() else { return };
    let mut review = host.personal(review);
    if let Some(id) = game {
        host.reviews.recall(id, &mut review);
    }
    if let Err(error) = host.scores.compare_sprint(&mut review) {
        log::info!("a sprint cannot be compared with the best: {error}");
    }
    let strictness = automatic_strictness(host, &review, index);
    let mut review = review.with_strictness(strictness);
    if let Some(index) = index {
        review.control(ReviewControl::Show(index));
    }
    let (grader, record) = (review.grader(), Arc::clone(review.record()));
    let is_recalled = review.is_complete();
    let opened = host.change(|app, now| app.open(now, visit, Loaded::Review(review.into())));
    let Some(screen) = opened else { return };
    if is_recalled {
        return;
    }

    // The screen's review is under the lock, where it cannot be packed.
    let Some(copy) = GameReview::new(record) else { return };
    let copy = Mutex::new(host.personal(copy));
    grader.run(|reviewed| {
        copy.lock().hear(reviewed.clone());
        host.inform(|app, _| app.hear(screen, reviewed))
    });
    if let Some(id) = game {
        match host.reviews.keep(id, &copy.into_inner()) {
            Ok(()) => host.inform(|app, _| app.note_review()),
            Err(error) => log::info!("a review cannot be stored: {error}"),
        }
    }
}

/// The app puts the player's own choice in its place, if they have made one.
fn automatic_strictness(host: &Host, review: &GameReview, index: Option<usize>) -> Strictness {
    let suited = host.reviews.suited_strictness(Whose::Own(&host.own_names()));
    let suited = suited.unwrap_or(Strictness::Beginner);
    // Insights counts habits at the middle one, and its example must not open as a good move.
    let example = index.and_then(|index| review.moves().nth(index));
    if example.is_some_and(|it| it.is_weak() && !it.clone().at(suited).is_weak()) {
        return Strictness::Intermediate;
    }
    suited
}
