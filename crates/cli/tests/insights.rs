//! `insights`, and the stored reviews that it leaves.

mod support;

use std::fs;

use serde_json::json;
use support::{cli, parsed, stdout};
use tempfile::tempdir;

const MATCH: &str = "../../tests/data/imports/match.ttrm";

#[test]
fn insights_follow_an_import_at_once_and_their_examples_are_weak_moves() {
    let dir = tempdir().unwrap();
    let run = |args: &[&str]| parsed(cli(dir.path(), &[args, &["--json"]].concat(), ""));
    let games = run(&["import", MATCH])["games"].take();
    let name = games[1]["player"].as_str().unwrap();

    let insights = run(&["insights", "--player", name]);

    assert_eq!(insights["games"], games.as_array().unwrap().len() / 2);
    assert_eq!((&insights["waiting"], &insights["is_enough"]), (&json!([]), &json!(false)));
    let habits = insights["habits"].as_array().unwrap();
    let costs = Vec::from_iter(habits.iter().map(|habit| habit["cost"].as_f64().unwrap()));
    assert!(!costs.is_empty() && costs.is_sorted_by(|a, b| a >= b), "{costs:?}");
    assert!(habits[0]["kind"].is_string() && habits[0]["per_100_pieces"].as_f64() > Some(0.0));
    let example = &habits[0]["examples"][0];
    let review = || run(&["review", "--game", &example["game"].to_string()]);
    let stored = review();
    assert!(stored["moves"][example["index"].as_u64().unwrap() as usize]["reason"].is_object());

    assert_eq!(run(&["insights"])["games"], 0);
    fs::write(dir.path().join("settings.json"), json!({ "own_names": [name] }).to_string())
        .unwrap();
    assert_eq!(run(&["insights", "--mode", "versus", "--source", "tetrio"]), insights);
    assert_eq!(run(&["insights", "--last", "1"])["games"], 1);
    assert!(stdout(cli(dir.path(), &["insights"], "")).contains("too few games"));

    fs::remove_file(dir.path().join("reviews.db")).unwrap();
    assert_eq!(review(), stored);
    assert!(dir.path().join("reviews.db").exists());
}

#[test]
fn no_games_are_no_error_and_a_wrong_flag_is_named() {
    let dir = tempdir().unwrap();
    let empty = parsed(cli(dir.path(), &["insights", "--json"], ""));
    assert_eq!((&empty["games"], &empty["habits"]), (&json!(0), &json!([])));
    assert_eq!(fs::read_dir(dir.path()).unwrap().count(), 0);

    for [flag, value] in [["--last", "0"], ["--source", "moon"], ["--mode", "chess"]] {
        let output = cli(dir.path(), &["insights", flag, value], "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(flag), "{output:?}");
    }
}
