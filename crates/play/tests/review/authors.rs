//! Moves that are not the player's.

use ferromino_engine::{Key, SECOND};
use ferromino_play::{
    Author, GameReview, Match, Mode, ModeOptions, Recording, ReviewControl, RobotSpeed, SeatId,
};
use ferromino_robot::{Robot, Style};

use crate::player::{LEFT, Player, reviewed, shown};

fn authors(review: &GameReview) -> Vec<Author> {
    review.moves().map(|reviewed| reviewed.author).collect()
}

/// Some pieces dropped a column to the left, and then five by the robot.
fn handed_over(own: u64) -> GameReview {
    let options = ModeOptions::default();
    let mut game = Match::without_countdown(options.setup(Mode::Zen, 4, 0), options.player, 0);
    for second in 1..=own {
        for (key, pressed) in [(LEFT, true), (LEFT, false), (Key::Hard, true), (Key::Hard, false)] {
            game.input(second * SECOND, SeatId::FIRST, key, pressed);
        }
    }
    game.hand_over(own * SECOND, Some(Style::at_speed(RobotSpeed::of::<3>())));
    game.play_out(&mut Robot::default(), |so_far| u64::from(so_far.tally.pieces) < own + 5);
    let recording = Recording::from_bytes(&game.replay().to_bytes()).unwrap();
    reviewed(recording.record(SeatId::FIRST).unwrap().into())
}

#[test]
fn the_robots_moves_do_not_raise_the_players_accuracy() {
    let review = handed_over(3);
    assert_eq!(authors(&review), [[Author::Player; 3].as_slice(), &[Author::Robot; 5]].concat());
    let own: f32 = review.moves().take(3).map(|it| it.graded.accuracy()).sum();
    assert!((review.accuracy().unwrap() - f64::from(own) / 3.0).abs() < 0.1);
    assert_eq!(review.view().counts.iter().sum::<usize>(), 3);
    assert_eq!(shown(&review)["by_robot"], 5);
}

#[test]
fn a_game_that_the_robot_played_has_its_accuracy_and_nothing_to_retry() {
    let review = handed_over(0);
    assert!(review.accuracy().is_none() && review.view().accuracy.unwrap() > 85.0);
    assert!(review.retry_mistakes(0).is_none());
    assert_eq!(shown(&review)["is_robots"], true);
}

#[test]
fn the_drops_after_giving_up_are_no_mistakes() {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(8);
    player.give_up();
    let mut review = player.review();
    assert!(authors(&review)[8..].iter().all(|&author| author == Author::Nobody));
    assert!(review.accuracy().unwrap() > 85.0);
    assert!(review.view().costliest.iter().all(|moment| moment.index < 8));

    review.control(ReviewControl::Show(10));
    review.control(ReviewControl::FollowRobot);
    assert_eq!((review.view().line, review.view().field.hint), (None, None));
    assert_eq!(shown(&review)["remarks"]["author"], "nobody");
}

#[test]
fn blind_drops_count_if_the_player_goes_on_after_them() {
    let mut player = Player::new(Mode::Marathon);
    player.play_well(3);
    for _ in 0..5 {
        player.wait(300);
        player.tap(&[Key::Hard]);
    }
    player.tap(&[LEFT, Key::Hard]);
    let review = player.review();
    assert!(review.moves().all(|reviewed| reviewed.is_own()));
    assert!(review.retry_mistakes(0).is_some());
}
