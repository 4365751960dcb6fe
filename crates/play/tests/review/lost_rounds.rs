//! Rounds that are lost in one planted way each.

use ferromino_engine::Key;
use ferromino_play::{LossCause, LostRound, Mode, Strictness};

use crate::player::Player;

fn lost(player: Player) -> LostRound {
    let review = player.review();
    let [lost] = *review.lost_rounds() else { panic!("{:?}", review.lost_rounds()) };
    assert_eq!(review.with_strictness(Strictness::Beginner).lost_rounds(), [lost]);
    lost
}

#[test]
fn good_play_under_one_huge_attack_is_a_spike() {
    let mut player = Player::new(Mode::Versus);
    player.play_well(10);
    player.receive(60);
    player.play_well(40);
    let lost = lost(player);
    assert_eq!(lost.cause, LossCause::Spike);
    assert!(lost.index >= 10 && lost.risen >= 10, "{lost:?}");
}

#[test]
fn giving_up_a_sound_board_is_said_as_that() {
    let mut player = Player::new(Mode::Versus);
    player.play_well(8);
    player.give_up();
    let lost = lost(player);
    assert!(lost.cause == LossCause::GivenUp && lost.index <= 8, "{lost:?}");
}

#[test]
fn a_game_alone_that_is_given_up_after_a_misdrop_turned_there() {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(8);
    let too_far = player.play_up_to_a_brink();
    let misdrop = player.pieces();
    player.tap(&[too_far, Key::Hard]);
    player.give_up();
    let lost = lost(player);
    assert_eq!((lost.cause, lost.index), (LossCause::Misdrop, misdrop));
}

#[test]
fn a_round_that_goes_on_is_not_lost() {
    let mut player = Player::new(Mode::Versus);
    player.play_well(3);
    assert_eq!(player.review().lost_rounds(), []);
}
