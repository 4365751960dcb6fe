//! Rated matches, and games against a custom robot.

mod support;

use ferromino_app::{App, Command, Ending, Loaded};
use ferromino_engine::{Bounded, Direction};
use ferromino_play::{Cause, Opponent, Reset, Tactic};
use ferromino_robot::Robot;
use serde_json::{Value, json};
use support::{Player, settings};

/// Each match as the opponent's rating, and the rounds won and lost.
fn with_results(results: &[(u16, u16, u16)]) -> Player {
    let result = |(id, &(opponent, won, lost)): (u32, &_)| json!({ "id": id, "opponent": opponent, "won": won, "lost": lost });
    let ladder = Vec::from_iter((0..).zip(results).map(result));
    let mut player = Player::new();
    player.training = serde_json::from_value(json!({ "ladder": ladder })).unwrap();
    player
}

fn ladder(player: &Player) -> Value {
    json!(player.training.ladder().view())
}

fn rating(player: &Player) -> u64 {
    ladder(player)["rating"].as_u64().unwrap()
}

fn start(player: &mut Player) {
    player.open(Loaded::Ladder(player.training.ladder().clone()));
    player.wait(2_000);
}

#[test]
fn a_match_stands_as_lost_from_its_first_piece_however_it_is_left() {
    let ways = [
        None,
        Some(Command::LeaveGame),
        Some(Command::EndGame),
        Some(Command::PlayAgain),
        Some(Command::NewGame { mode: ferromino_play::Mode::Zen }),
    ];
    for way in ways {
        let mut player = Player::new();
        let before = rating(&player);
        start(&mut player);
        assert_eq!(ladder(&player)["losses"], 0);
        player.hard_drop();
        player.wait(4_000);
        if let Some(command) = way {
            player.send(command);
        }
        assert_eq!([&ladder(&player)["wins"], &ladder(&player)["losses"]], [0, 1]);
        assert!(rating(&player) < before && player.saves.is_empty());
    }
}

#[test]
fn the_robot_gives_no_help_and_a_restart_asks_first() {
    let mut player = Player::new();
    start(&mut player);
    player.send(Command::Hint);
    player.send(Command::Autoplay { on: true });
    player.think(&mut Robot::default());
    let game = &player.sees()["game"];
    assert_eq!([&game["helped"], &game["piloted"]], [false, false]);
    assert!(game["field"]["hint"].is_null());

    player.hard_drop();
    player.send(Command::Propose { ending: Ending::Restart });
    assert_eq!(player.top(), "confirm_restart");
}

#[test]
fn a_win_takes_the_place_of_the_loss_and_brings_a_stronger_opponent() {
    let weakest = || with_results(&[(400, 1, 2)]);
    let before = rating(&weakest());
    // Pieces that sink at either wall in turn sometimes outlast the weakest robot.
    let play = |seed| {
        let (mut player, mut robot) = (weakest(), Robot::default());
        player.app = App::new(settings(json!({})), None, Some(seed));
        start(&mut player);
        while player.finished.is_empty() {
            let pieces = player.sees()["game"]["tally"]["pieces"].as_u64().unwrap();
            for (turn, direction) in [(0, Direction::Left), (1, Direction::Right)] {
                player.send(Command::MovePiece { direction, pressed: pieces % 3 == turn });
            }
            player.think(&mut robot);
            player.wait(1_000);
        }
        player
    };
    let mut player = (1..=10).map(play).find(|it| it.finished[0].cause == Cause::Won).unwrap();
    assert_eq!([&ladder(&player)["wins"], &ladder(&player)["losses"]], [1, 1]);
    assert!(rating(&player) > before);
    assert_eq!(player.sees()["stakes"], json!({ "before": before, "after": rating(&player) }));

    player.send(Command::PlayAgain);
    let opponent = player.sees()["game"]["stats"]["opponent"].take();
    assert_eq!(opponent, ladder(&player)["next"]["opponent"]);
    assert!(opponent["skill"].as_u64() > Some(10));

    player.training.reset(Reset::Ladder);
    assert_eq!(ladder(&player), ladder(&Player::new()));
}

#[test]
fn steps_are_long_until_a_match_goes_the_other_way() {
    let mut results = Vec::new();
    let mut step = |won, lost| {
        let before = rating(&with_results(&results));
        results.push((before as u16, won, lost));
        rating(&with_results(&results)).abs_diff(before)
    };
    assert!([(); 6].map(|()| step(2, 0)).iter().all(|&it| it > 200));
    for _ in 0..10 {
        step(0, 2);
        step(2, 0);
    }
    assert!((30..70).contains(&step(2, 0)));
}

#[test]
fn any_stored_results_give_an_opponent() {
    for results in [[(0, 0, 0); 3], [(u16::MAX, 2, 0); 3], [(0, 0, 2), (u16::MAX, 2, 2), (0, 0, 2)]]
    {
        let mut player = with_results(&results);
        start(&mut player);
        player.hard_drop();
        assert_eq!(ladder(&player)["climb"].as_array().unwrap().len(), 5);
    }
}

#[test]
fn a_restart_keeps_a_custom_robot_even_under_new_rules() {
    let opponent = Opponent::new(Bounded::of::<50>(), Bounded::of::<90>(), Tactic::TSpins);
    let mut player = Player::new();
    player.send(Command::Spar { opponent });
    for patch in [json!({}), json!({ "versus_attack": "tetrio" })] {
        player.app.use_settings(player.now, settings(patch));
        player.send(Command::PlayAgain);
        assert_eq!(player.sees()["game"]["stats"]["opponent"], json!(opponent));
    }
    assert_eq!(player.sees()["game"]["stats"]["attack_rules"], "tetrio");
    assert!(player.sees()["stakes"].is_null());
}
