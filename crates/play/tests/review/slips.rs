//! Slips of the finger, and wrong ideas that look like them.

use ferromino_engine::Key;
use ferromino_play::{GameReview, Mode, SlipKind};

use crate::player::Player;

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
fn the_same_move_after_a_long_look_is_a_wrong_idea() {
    let (mut player, too_far) = at_a_brink();
    player.tap(&[too_far]);
    player.wait(2000);
    player.tap(&[Key::Hard]);
    assert_eq!(last_slip(&player.review()), None);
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
