//! What `review` adds to its released keys.

mod support;

use serde_json::Value;
use support::{cli, parsed, stdout};
use tempfile::tempdir;

const SPRINT: &str = "../../tests/data/imports/sprint.ttr";

#[test]
fn the_middle_strictness_is_used_unless_told_and_accuracy_is_the_same_at_each() {
    let dir = tempdir().unwrap();
    let review = |flags: &[&str]| {
        parsed(cli(dir.path(), &[&["review", SPRINT, "--json"], flags].concat(), ""))
    };
    let (usual, expert) = (review(&[]), review(&["--strictness", "expert"]));
    assert_eq!([&usual["strictness"], &expert["strictness"]], ["intermediate", "expert"]);
    assert_eq!(usual["accuracy"], expert["accuracy"]);

    let first = usual["moves"][0].as_object().unwrap();
    assert_eq!((&first["author"], &first["book"]), (&Value::from("player"), &Value::Null));
    let time = &usual["sprint"]["ms"];
    let parts = ["hesitation", "extra_keys", "holds", "soft_drops", "placing"];
    assert_eq!(time["total"], parts.iter().map(|part| time[part].as_u64().unwrap()).sum::<u64>());
    assert_eq!(time["total"], usual["moves"].as_array().unwrap().last().unwrap()["ms"]);
}

#[test]
fn an_unknown_strictness_is_refused_with_the_three_that_there_are() {
    let output = cli(tempdir().unwrap().path(), &["review", SPRINT, "--strictness", "harsh"], "");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("beginner, intermediate, expert"));
}

#[test]
fn the_words_say_who_played_a_game_of_the_robots() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("game.ferro").display().to_string();
    stdout(cli(
        dir.path(),
        &["autoplay", "--mode", "zen", "--seed", "1", "--pieces", "5", "--out", &file],
        "",
    ));
    let said = stdout(cli(dir.path(), &["review", &file], ""));
    assert!(said.contains("The robot played this game") && said.contains("Accuracy "), "{said}");
}
