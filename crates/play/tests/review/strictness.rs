//! One search, three levels, and a review that opens again from its stored moves.

use std::{collections::BTreeSet, sync::Arc};

use ferromino_engine::Key;
use ferromino_play::{GameReview, Mode, ReviewControl, ReviewedMove, Strictness};
use serde_json::json;

use crate::player::{LEFT, Player, RIGHT, shown};

/// Of pieces thrown left and right with no thought.
fn careless() -> GameReview {
    let mut player = Player::new(Mode::Marathon);
    for piece in 0..24 {
        player.tap(&[[LEFT, RIGHT][piece % 2]].repeat(piece % 5));
        player.wait(1000);
        player.tap(&[Key::Hard]);
    }
    player.review()
}

#[test]
fn a_stricter_review_flags_no_fewer_moves_and_keeps_its_accuracy() {
    let mut review = careless();
    let (first, mut losses) = (review.view(), Vec::new());
    for &strictness in Strictness::ALL {
        review.set_strictness(strictness);
        losses.push(review.moves().map(|it| it.graded.loss).sum::<f32>());
        assert_eq!(review.accuracy(), first.accuracy);
    }
    assert!(losses[0] < losses[1] && losses[1] < losses[2], "{losses:?}");
    assert_eq!(review.with_strictness(Strictness::Intermediate).view(), first);
}

#[test]
fn a_beginner_is_shown_one_example_of_each_of_three_things_at_most() {
    let mut review = careless().with_strictness(Strictness::Beginner);
    let fixes = review.fixes();
    assert!(review.moves().filter(|it| it.is_weak()).count() > 8);
    assert!((1..=3).contains(&fixes.len()));
    assert_eq!(BTreeSet::from_iter(fixes.iter().map(|fix| fix.topic)).len(), fixes.len());

    let visited = BTreeSet::from_iter((0..8).map(|_| {
        review.control(ReviewControl::StepToWeakMove { forward: true });
        review.view().index
    }));
    assert_eq!(visited, fixes.iter().map(|fix| fix.example.index).collect());
    let puzzles = review.retry_mistakes(0).unwrap().take_view().practice;
    assert_eq!(json!(puzzles)["puzzle"]["total"], fixes.len());
}

#[test]
fn stored_moves_give_the_same_review_in_any_order_and_from_any_strictness() {
    let review = careless();
    let (expected, record) = (shown(&review), Arc::clone(review.record()));
    let review = review.with_strictness(Strictness::Beginner);
    let stored = serde_json::to_string(&Vec::from_iter(review.moves())).unwrap();
    let moves: Vec<ReviewedMove> = serde_json::from_str(&stored).unwrap();

    let mut reopened = GameReview::new(record).unwrap();
    let mut stray = moves[0].clone();
    stray.index = moves.len();
    for reviewed in moves.into_iter().chain([stray]).rev() {
        reopened.hear(reviewed);
        reopened.view();
    }
    assert_eq!(shown(&reopened), expected);
}
