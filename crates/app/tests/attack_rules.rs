//! A game keeps the row that it was started by, wherever it goes.

mod support;

use ferromino_app::{Command, Loaded};
use ferromino_engine::AttackRules;
use ferromino_play::{Match, Mode, Recording, Viewer};
use serde_json::{Value, json};
use support::{Player, settings};

/// Just past the countdown, with one piece placed.
fn playing(mode: Mode, patch: Value) -> Player {
    let mut player = Player::new();
    player.app.use_settings(0, settings(patch));
    player.send(Command::NewGame { mode });
    player.wait(2_000);
    player.hard_drop();
    player
}

fn row(player: &mut Player) -> Value {
    player.sees()["game"]["stats"]["attack_rules"].clone()
}

#[test]
fn each_mode_takes_its_own_setting_and_the_others_none() {
    let patch = json!({
        "versus_attack": "tetrio",
        "practice_attack": "tetrio-chain",
        "custom": { "attack": "tetrio" },
    });
    let modes = [Mode::Versus, Mode::Practice, Mode::Custom, Mode::Marathon];
    let rows = modes.map(|mode| row(&mut playing(mode, patch.clone())));
    assert_eq!(rows, ["tetrio", "tetrio-chain", "tetrio", "modern"]);
    let rival = playing(Mode::Versus, patch).sees()["game"]["rival"].clone();
    assert_eq!(rival["stats"]["attack_rules"], "tetrio");
}

#[test]
fn a_save_is_continued_played_again_and_practised_by_its_row_whatever_is_set() {
    let mut first = playing(Mode::Custom, json!({ "custom": { "attack": "tetrio" } }));
    first.send(Command::Pause { paused: true });
    let (key, file) = first.saves.pop_first().unwrap();
    let recording = Recording::from_bytes(&file.to_bytes()).unwrap();

    let mut later = Player::new();
    later.open(Loaded::SavedGame(key, Match::resume(&recording).unwrap().into()));
    assert_eq!(row(&mut later), "tetrio");
    later.send(Command::PlayAgain);
    assert_eq!(row(&mut later), "tetrio");

    let mut watching = Player::new();
    watching.open(Loaded::Replay(Viewer::new(recording).into(), None));
    watching.send(Command::PlayFromHere);
    assert_eq!((watching.top(), row(&mut watching)), (json!("practice"), json!("tetrio")));
}

#[test]
fn another_row_chosen_during_a_game_waits_for_the_next() {
    let mut player = playing(Mode::Versus, json!({}));
    player.app.use_settings(player.now, settings(json!({ "versus_attack": "tetrio" })));
    assert_eq!((row(&mut player), &player.sees()["outdated"]), (json!("modern"), &json!(true)));
    player.send(Command::PlayAgain);
    assert_eq!(row(&mut player), "tetrio");
}

#[test]
fn practice_changes_its_row_in_place_and_is_kept_with_it() {
    let mut player = playing(Mode::Practice, json!({}));
    let stack = player.sees()["game"]["field"]["stack"].clone();
    player.send(Command::SetPracticeAttack { attack: AttackRules::Tetrio });
    player.send(Command::LeaveGame);
    let saved = player.practice.take().unwrap();
    player.open(Loaded::Practice(Some(saved.clone())));
    assert_eq!(row(&mut player), "tetrio");
    assert_eq!(player.sees()["game"]["field"]["stack"], stack);

    let mut older = json!(saved);
    older.as_object_mut().unwrap().remove("attack_rules").unwrap();
    player.open(Loaded::Practice(serde_json::from_value(older).unwrap()));
    assert_eq!(row(&mut player), "modern");
}
