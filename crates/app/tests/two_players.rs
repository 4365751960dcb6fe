//! A match between two people, from its start through saves and restarts to its reviews.

mod support;

use ferromino_app::{Command, Keymaps, Loaded};
use ferromino_play::{Match, Recording, SeatId};
use ferromino_store::{Action, Settings, TwoPlayers};
use serde_json::{Value, json};
use support::{Player, settings};

/// The default settings, but for these values of the two players'.
fn with(changes: &[(&str, Value)]) -> Settings {
    let mut both = json!(TwoPlayers::default());
    for (path, value) in changes {
        *both.pointer_mut(path).unwrap() = value.clone();
    }
    settings(json!({ "two_players": both, "versus_rounds": 1 }))
}

fn ada_against_bo() -> Player {
    let mut player = Player::new();
    let names = [("/left/name", json!("Ada")), ("/right/name", json!("Bo"))];
    player.app.use_settings(0, with(&names));
    player.send(Command::PlayTwo);
    player.wait(2_000);
    player
}

fn hard_drop(player: &mut Player, seat: SeatId) {
    for pressed in [true, false] {
        player.send(Command::PlayerKey { seat, action: Action::Hard, pressed });
    }
}

fn names(player: &mut Player) -> [Value; 2] {
    [0, 1].map(|seat| player.sees()["players"][seat]["name"].take())
}

#[test]
fn a_match_keeps_its_two_through_a_save_other_settings_and_a_restart() {
    let mut player = ada_against_bo();
    hard_drop(&mut player, SeatId::SECOND);
    player.send(Command::LeaveGame);
    player.app.use_settings(player.now, with(&[("/left/name", json!("Cy"))]));

    let (&key, saved) = player.saves.first_key_value().unwrap();
    let saved = Match::resume(&Recording::from_bytes(&saved.to_bytes()).unwrap()).unwrap();
    player.open(Loaded::SavedGame(key, saved.into()));
    assert_eq!(names(&mut player), ["Ada", "Bo"]);
    assert_eq!(player.sees()["game"]["rival"]["tally"]["pieces"], 1);

    player.app.use_settings(player.now, settings(json!({ "width": 8 })));
    player.send(Command::PlayAgain);
    assert_eq!(names(&mut player), ["Ada", "Bo"]);
    assert_eq!(player.sees()["game"]["rival"]["category"]["width"], 8);
}

#[test]
fn the_restart_key_has_to_be_held_from_the_first_piece() {
    let mut player = ada_against_bo();
    hard_drop(&mut player, SeatId::FIRST);
    for (held_ms, pieces) in [(100, 1), (2_000, 0)] {
        player.send(Command::Restart { pressed: true });
        player.wait(held_ms);
        player.send(Command::Restart { pressed: false });
        assert_eq!(player.sees()["game"]["tally"]["pieces"], pieces);
    }
}

#[test]
fn each_has_their_own_handling_which_changes_at_once() {
    let mut player = ada_against_bo();
    player.app.use_settings(player.now, with(&[("/right/handling/das_ms", json!(2_000))]));
    for seat in SeatId::ALL {
        player.send(Command::PlayerKey { seat, action: Action::Left, pressed: true });
    }
    player.wait(500);
    let game = player.sees()["game"].take();
    let column = |board: &Value| {
        let cells = board["field"]["piece"]["cells"].as_array().unwrap();
        cells.iter().map(|cell| cell[0].as_u64().unwrap()).min().unwrap()
    };
    assert_eq!(column(&game), 0);
    assert!(column(&game["rival"]) >= 2);
}

#[test]
fn the_result_waits_for_the_winner_to_stop_and_reviews_either_board() {
    let mut player = ada_against_bo();
    hard_drop(&mut player, SeatId::FIRST);
    while player.top() != "result" {
        hard_drop(&mut player, SeatId::SECOND);
    }
    player.wait(1_000);
    assert_eq!(player.sees()["scope"], "deaf");
    player.wait(500);

    let game = player.sees()["game"].take();
    let boards = [(SeatId::FIRST, "Ada", &game), (SeatId::SECOND, "Bo", &game["rival"])];
    for (seat, name, board) in boards {
        player.send(Command::ReviewSeat { seat });
        player.finish_loading();
        let review = player.sees()["review"].take();
        assert_eq!(review["player"][1]["name"], name);
        assert_eq!(review["moves"], board["tally"]["pieces"]);
        player.send(Command::Back);
    }
}

#[test]
fn no_player_can_take_escape_or_the_pause_menus_keys_and_neither_has_a_hint() {
    let settings = with(&[("/left/keys/hold", json!(["Escape", "KeyC"]))]);
    let keys = json!(Keymaps::of(&settings))["two_players"]["keys"].take();
    assert_eq!(keys["play"]["players"][0]["hold"], json!(["KeyC"]));
    assert_eq!(keys["play"]["both"]["pause"], json!(["Escape"]));
    assert_eq!(keys["play"]["both"]["hint"], json!([]));
    assert_eq!(keys["play"]["players"][1]["hard"], json!(["ArrowUp"]));
    assert_eq!(keys["paused"]["players"][1]["hard"], json!([]));
}
