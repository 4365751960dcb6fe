//! Slips of the finger, and wrong ideas that look like them.

use ferromino_engine::Key;
use ferromino_play::{Card, GameReview, Mode, ReviewControl, SlipKind};

use crate::player::{LEFT, Player, RIGHT, shown};

fn at_a_brink() -> (Player, Key) {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(8);
    let too_far = player.play_up_to_a_brink();
    (player, too_far)
}

fn last_slip(review: &GameReview) -> Option<SlipKind> {
    let last = review.moves().last().unwrap();
    assert!(last.is_weak());
    last.slip.map(|slip| slip.kind)
}

#[test]
fn one_tap_too_many_is_a_slip_and_the_board_shows_the_place_meant_and_the_holes() {
    let (mut player, too_far) = at_a_brink();
    let (meant, index) = (player.landing(0).unwrap(), player.pieces());
    player.tap(&[too_far, Key::Hard]);
    let mut review = player.review();
    assert_eq!(last_slip(&review), Some(SlipKind::TapTooMany));

    review.control(ReviewControl::Show(index));
    let mut outline = review.view().field.hint.unwrap().cells;
    outline.sort_unstable();
    assert_eq!(outline, meant.sorted_cells());
    assert!(shown(&review)["remarks"]["marks"].as_array().unwrap().len() >= 2);
}

#[test]
fn the_same_move_after_a_long_look_is_a_wrong_idea() {
    let (mut player, too_far) = at_a_brink();
    player.tap(&[too_far]);
    player.wait(2000);
    player.tap(&[Key::Hard]);
    assert_eq!(last_slip(&player.review()), None);
}

#[test]
fn a_direction_that_repeats_once_too_often_was_let_go_late() {
    let (mut player, too_far) = at_a_brink();
    player.tap(&[if too_far == LEFT { RIGHT } else { LEFT }]);
    // The press and one repeat.
    player.press_for(too_far, 180);
    player.tap(&[Key::Hard]);
    assert_eq!(last_slip(&player.review()), Some(SlipKind::HeldTooLong));
}

#[test]
fn a_second_drop_straight_after_the_first_is_a_slip() {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(8);
    while player.holes_under(player.landing(0).unwrap()) < 3 {
        player.play_well(1);
    }
    player.tap(&[Key::Hard]);
    assert_eq!(last_slip(&player.review()), Some(SlipKind::EarlyDrop));
}

#[test]
fn a_slip_becomes_a_card_in_a_game_with_no_other_mistake() {
    let (mut player, too_far) = at_a_brink();
    player.tap(&[too_far, Key::Hard]);
    let cards = Card::of_review(&player.review(), &mut Default::default());
    assert_eq!((cards.len(), &serde_json::json!(cards)[0]["habit"]), (1, &"misdrops".into()));
}
