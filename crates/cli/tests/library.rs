//! `import`, `games`, and the review of imported games.

mod support;

use serde_json::{Value, json};
use support::{cli, parsed, stdout};
use tempfile::tempdir;

const MATCH: &str = "../../tests/data/imports/match.ttrm";
const SPRINT: &str = "../../tests/data/imports/jstris-sprint.txt";

fn each(games: &Value, key: &str) -> Vec<Value> {
    games.as_array().unwrap().iter().map(|game| game[key].clone()).collect()
}

#[test]
fn imported_games_are_listed_once_and_are_no_scores() {
    let dir = tempdir().unwrap();
    let run = |args: &[&str]| parsed(cli(dir.path(), &[args, &["--json"]].concat(), ""));

    let (first, second) = (run(&["import", MATCH]), run(&["import", MATCH]));

    assert_eq!(first["skipped"], json!([]));
    assert_eq!(each(&first["games"], "player_index")[..2], [0, 1]);
    assert!(each(&first["games"], "new").iter().all(|new| new == true));
    assert!(each(&second["games"], "new").iter().all(|new| new == false));
    assert_eq!(run(&["games"]), second["games"]);
    assert_eq!(run(&["scores"]), json!([]));
    let name = first["games"][1]["player"].as_str().unwrap();
    let theirs = each(&run(&["games", "--player", &name.to_uppercase()]), "player");
    assert_eq!(theirs, vec![name; first["games"].as_array().unwrap().len() / 2]);
}

#[test]
fn a_game_has_the_same_review_from_its_file_and_from_the_library() {
    let dir = tempdir().unwrap();
    let game = &parsed(cli(dir.path(), &["import", SPRINT, "--json"], ""))["games"][0];

    let stored = cli(dir.path(), &["review", "--game", &game["id"].to_string(), "--json"], "");

    let review = parsed(stored);
    assert_eq!(json!(review["moves"].as_array().unwrap().len()), game["pieces"]);
    assert_eq!(review, parsed(cli(dir.path(), &["review", SPRINT, "--json"], "")));
}

#[test]
fn what_is_no_replay_is_refused_with_its_cause_and_does_not_hold_up_the_rest() {
    let dir = tempdir().unwrap();
    for (text, cause) in [
        ("<!DOCTYPE html><html>", "web page"),
        ("https://tetr.io/#R:0123456789ab", "link"),
        ("milk", "not a TETR.IO or Jstris replay"),
    ] {
        let output = cli(dir.path(), &["import", "-"], text);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
    let said = stdout(cli(dir.path(), &["import", "missing.ttr", SPRINT], ""));
    assert!(said.starts_with("Skipped missing.ttr: "), "{said}");
    assert!(said.ends_with("Games: 1 new, 0 there already, 1 skipped.\n"), "{said}");
}
