//! Rounds that are lost in one planted way each.

use ferromino_engine::{Board, Handling, Key, Spin};
use ferromino_play::{LossCause, LostRound, Mode, Strictness};
use ferromino_robot::{Aim, Placement, Position, Robot, Visibility};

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
fn building_on_under_an_attack_that_could_have_been_met_is_greed() {
    let mut player = Player::new(Mode::Versus);
    player.receive(4);
    let lines = |player: &Player, it: Placement| player.game.board().clone().lock(it.piece);
    while player.advice().is_some_and(|best| lines(&player, best) < 2) {
        player.play_well(1);
    }
    let greed = player.pieces();
    let attack = 17 - player.game.board().stack_height() as u8;
    player.receive(attack);
    let drops = Position::of(&player.game, 0, 0).unwrap().drops().into_iter();
    let clean = drops.filter(|&it| lines(&player, it) == 0 && player.holes_under(it.piece) == 0);
    let highest = clean.max_by_key(|it| it.piece.y).unwrap();
    player.steer(highest);
    player.tap(&[Key::Hard]);
    player.give_up();
    let lost = lost(player);
    assert_eq!((lost.cause, lost.index, lost.waiting), (LossCause::Greed, greed, attack.into()));
}

#[test]
fn tidy_play_on_top_of_garbage_that_is_never_dug_is_a_slow_dig() {
    let mut player = Player::new(Mode::Versus);
    (0..6).for_each(|_| player.receive(1));
    player.play_well(1);
    for _ in 0..24 {
        let (board, floor) = (player.game.board(), player.game.board().garbage_rows());
        let rows = board.to_text();
        let above = rows[..rows.len() - floor].iter().map(String::as_str);
        let above = Board::from_text(board.size(), above).unwrap();
        let game = player.game.rearranged(Handling::default(), |it| it.board = above);
        let tidy = Robot::default().advise(game, Visibility { aim: Aim::Survive, previews: 5 });
        let piece = board.landing(tidy.unwrap().piece.shifted((0, floor as i8)));
        player.steer(Placement { piece, spin: Spin::None });
        player.wait(1000);
        player.tap(&[Key::Hard]);
    }
    player.receive(6);
    player.play_well(1);
    player.give_up();
    let lost = lost(player);
    assert!(lost.cause == LossCause::SlowDig && lost.moves > 6, "{lost:?}");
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
