mod support;

use std::fs;

use ferromino_formats::Replay;
use serde_json::json;
use support::{cli, parsed, stdout};
use tempfile::tempdir;

#[test]
fn run_prints_a_picture_or_json() {
    let dir = tempdir().unwrap();
    let scenario =
        r#"{"width": 5, "height": 8, "level": 20, "queue": "IO", "inputs": [[7, "hard"]]}"#;
    assert_eq!(
        stdout(cli(dir.path(), &["run", "-"], scenario)),
        "|..oo.|\n|..oo.|\n|.IIII|\n+-----+\nscore 0, lines 0, level 20, attack 0, pieces 1\n"
    );
    let file = dir.path().join("scenario.json");
    fs::write(&file, scenario).unwrap();
    assert_eq!(
        parsed(cli(dir.path(), &["run", file.to_str().unwrap(), "--json"], "")),
        json!({
            "board": [".IIII"], "piece": { "type": "O", "cells": [[2, 1], [2, 2], [3, 1], [3, 2]] },
            "hold": null, "score": 0, "lines": 0, "level": 20, "attack": 0, "waiting": 0, "over": null,
            "locks": [{ "ms": 7, "type": "I", "lines": 0, "spin": "none", "sent": 0 }],
        })
    );
}

#[test]
fn scores_lists_the_stored_games_and_creates_nothing() {
    let dir = tempdir().unwrap();
    assert_eq!(parsed(cli(dir.path(), &["scores", "--json"], "")), json!([]));
    assert_eq!(dir.path().read_dir().unwrap().count(), 0);

    fs::copy("../../tests/data/scores-1.db", dir.path().join("scores.db")).unwrap();
    let marathons = parsed(cli(dir.path(), &["--json", "scores", "--mode", "Marathon"], ""));
    assert_eq!(marathons.as_array().unwrap().len(), 1);
    assert_eq!([&marathons[0]["width"], &marathons[0]["goal"]], [10, 150]);
    assert!(stdout(cli(dir.path(), &["scores"], "")).ends_with("  <b>x</b>'); --\n"));
    assert!(stdout(cli(dir.path(), &["scores", "--csv"], "")).contains(r#","<b>x</b>'); --","#));
}

#[test]
fn bad_input_exits_2_with_one_short_line_that_names_the_cause() {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("scores.db"), "not a database, just some words").unwrap();
    let long_key = format!(r#"{{"a\nb{}": 1}}"#, "c".repeat(5000));
    let cases: [(&[&str], &str, &str); 11] = [
        (&["run", "-"], r#"{"inputs": [], "width": 3}"#, "width: "),
        (&["run", "-"], &long_key, "`inputs`"),
        (&["run", "missing.json"], "", "cannot read missing.json"),
        (&["run"], "", "<SCENARIO>"),
        (&["scores", "--mode", "chess"], "", "'--mode <MODE>': expected one of marathon"),
        (&["scores"], "", "scores.db: file is not a database"),
        (
            &["replay", "verify", "-"],
            "some words that are no replay",
            "it is not a Ferromino replay",
        ),
        (&["replay", "show", "-", "--at", "-5"], "", "'--at <MS>'"),
        (&["perft", "--queue", "IX"], "", "--queue: has 'X'"),
        (&["perft", "--queue", "I", "--board", "-"], "GG", "--board: row 1 has 2 cells"),
        (&["dance"], "", "'dance'"),
    ];
    for (args, stdin, cause) in cases {
        let output = cli(dir.path(), args, stdin);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args:?}");
        assert!(message.contains(cause), "{message}");
        assert!(message.lines().count() == 1 && message.len() < 500, "{message}");
    }
}

#[test]
fn a_stored_game_is_exported_verified_and_shown() {
    let dir = tempdir().unwrap();
    fs::copy("../../tests/data/scores-1.db", dir.path().join("scores.db")).unwrap();
    let file = dir.path().join("game.ferro");
    let file = file.to_str().unwrap();
    let run = |args: &[&str]| cli(dir.path(), args, "");
    let game = &parsed(run(&["scores", "--mode", "sprint", "--json"]))[0];
    stdout(run(&["replay", "export", &game["id"].to_string(), "--out", file]));

    let [score, lines, pieces, ms] = ["score", "lines", "pieces", "ms"].map(|key| &game[key]);
    let verified =
        json!({ "ok": true, "score": score, "lines": lines, "pieces": pieces, "ms": ms });
    assert_eq!(parsed(run(&["replay", "verify", file, "--json"])), verified);
    assert_eq!(&parsed(run(&["replay", "show", file, "--json"]))["score"], score);
    let picture = stdout(run(&["replay", "show", file, "--at", "3000"]));
    assert!(
        picture.contains("|  time  0:03.000\n") && picture.ends_with("+----------+\n"),
        "{picture}"
    );
    assert_eq!(
        picture
            .lines()
            .map(|line| line.chars().take(11).filter(|&mark| mark == ':').count())
            .sum::<usize>(),
        4
    );
}

#[test]
fn a_replay_that_states_another_result_exits_1() {
    let dir = tempdir().unwrap();
    let mut replay =
        Replay::from_bytes(&fs::read("../../tests/data/replays-1/sprint.ferro").unwrap()).unwrap();
    replay.claim.score += 1;
    let file = dir.path().join("boast.ferro");
    fs::write(&file, replay.to_bytes()).unwrap();
    let output = cli(dir.path(), &["replay", "verify", file.to_str().unwrap(), "--json"], "");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stdout.starts_with(br#"{"ok":false"#));
}

#[test]
fn perft_reads_a_board_as_people_type_it() {
    let dir = tempdir().unwrap();
    let counts = |board| {
        parsed(cli(dir.path(), &["perft", "--queue", "o o", "--board", "-", "--json"], board))["counts"].clone()
    };
    // The O that fills the gap clears both rows, and each of the nine leaves nine places.
    assert_eq!(counts("GGGG..GGGG\nGGGG..GGGG"), json!([9, 81]));
    assert_eq!(counts("\u{feff}\r\n gggg..gggg \r\n\r\nGGGG..GGGG\r\n"), json!([9, 81]));
}
