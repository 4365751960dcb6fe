mod support;

use std::path::Path;

use serde_json::{Value, json};
use support::{cli, parsed, stdout};
use tempfile::tempdir;

fn run(words: &str, stdin: &str) -> std::process::Output {
    cli(
        Path::new("unused"),
        &shlex::split(words).unwrap().iter().map(String::as_str).collect::<Vec<_>>(),
        stdin,
    )
}

/// The replies after `info`.
fn converse(lines: &[String]) -> Vec<Value> {
    let output = stdout(run("tbp --think-ms 0 --goal survive", &lines.concat()));
    let mut replies: Vec<Value> =
        output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(replies.remove(0)["name"], "Ferromino");
    replies
}

fn line(message: Value) -> String {
    format!("{message}\r\n")
}

/// Four rows with a well on the right.
fn start(queue: &[&str]) -> Value {
    let row = |y| Vec::from_iter((0..10).map(|x| (y < 4 && x < 9).then_some("G")));
    json!({ "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": Vec::from_iter((0..40).map(row)) })
}

#[test]
fn autoplay_repeats_itself_and_its_replay_verifies() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("game.ferro").display().to_string();
    let words = format!(
        "autoplay --mode zen --seed 7 --width 6 --pieces 40 --speed 50 --json --out '{file}'"
    );
    let mut game = parsed(run(&words, ""));
    assert_eq!(game, parsed(run(&words, "")));
    assert_eq!((&game["pieces"], game["over"].is_null()), (&json!(40), true));
    game.as_object_mut().unwrap().remove("over");
    game["ok"] = true.into();
    assert_eq!(parsed(run(&format!("replay verify --json '{file}'"), "")), game);
}

#[test]
fn what_cannot_be_played_is_refused_with_its_cause() {
    for (words, cause) in [
        ("autoplay --mode zen --seed 1", "expected --pieces"),
        ("autoplay --mode versus --seed 1 --level 11", "from 1 to 10"),
        ("bench survive --games 0", "--games"),
        ("bench duel --against ''", "expected a program"),
        ("bench duel --against ./no-such-bot", "could not be started"),
        ("tbp --think-ms -1", "--think-ms"),
    ] {
        let output = run(words, "");
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && message.contains(cause), "{words}: {message}");
    }
}

#[test]
fn the_bot_follows_a_game_and_ignores_what_it_does_not_know() {
    let quad = json!({ "location": { "type": "I", "orientation": "east", "x": 9, "y": 2 }, "spin": "none" });
    let replies = converse(&[
        format!(
            "\u{feff}{}\n",
            line(json!({ "type": "rules", "randomizer": "seven_bag", "more": 1 }))
        ),
        line(json!({ "type": "weather" })),
        line(start(&["S", "I"])),
        line(json!({ "type": "play", "move": quad })),
        line(json!({ "type": "new_piece", "piece": "S" })),
        line(json!({ "type": "suggest" })),
        line(json!({ "type": "quit" })),
    ]);
    let [ready, suggestion] = &replies[..] else { panic!("{replies:?}") };
    let location = &suggestion["moves"][0]["location"];
    assert_eq!((&ready["type"], &location["type"]), (&json!("ready"), &json!("S")));
    assert!(location["y"].as_i64().unwrap() <= 1, "the board is empty");
}

#[test]
fn the_bot_answers_each_malformed_message_with_an_error_and_goes_on() {
    let mut narrow = start(&["I"]);
    narrow["board"][0] = json!([null]);
    let far_off = json!({ "location": { "type": "I", "orientation": "east", "x": 127, "y": -128 }, "spin": "none" });
    let replies = converse(&[
        "{\n".into(),
        "x".repeat(2 << 20) + "\n",
        line(json!({ "type": "suggest" })),
        line(narrow),
        line(start(&["Q"])),
        line(start(&["I"])) + &line(json!({ "type": "play", "move": far_off })),
        line(json!({ "type": "suggest" })),
    ]);
    let kinds: Vec<_> = replies.iter().map(|reply| reply["type"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["error", "error", "error", "error", "error", "error", "suggestion"]);
}

#[test]
fn the_benchmarks_run_and_our_own_bot_is_a_lawful_opponent() {
    let survival = parsed(run("bench survive --games 2 --lines 300 --json", ""));
    assert!((300.0..304.0).contains(&survival["mean_lines"].as_f64().unwrap()));

    let bot = shlex::try_quote(env!("CARGO_BIN_EXE_ferromino-cli")).unwrap();
    let against = format!("{bot} tbp --think-ms 0");
    let duel = [
        "bench",
        "duel",
        "--games",
        "7",
        "--nodes",
        "3000",
        "--think-ms",
        "0",
        "--json",
        "--against",
        &against,
    ];
    let bots = &parsed(cli(Path::new("unused"), &duel, ""))["bots"];
    assert!(bots[0]["mean"].as_f64().unwrap() > 0.5, "the one that thinks wins most rounds");
    assert_eq!(bots[1]["impossible_moves"], 0);
}

#[test]
fn a_review_grades_every_move_of_every_kind_of_game_and_rates_the_robots_own_highly() {
    let dir = tempdir().unwrap();
    let file = dir.path().join("game.ferro").display().to_string();
    for mode in ["classic --level 18", "ladder", "dig", "versus --level 10 --speed 1 --height 8"] {
        let game = parsed(run(
            &format!("autoplay --mode {mode} --seed 3 --pieces 25 --json --out '{file}'"),
            "",
        ));
        let review = parsed(run(&format!("review --json '{file}'"), ""));
        let moves = review["moves"].as_array().unwrap();
        assert_eq!(game["pieces"], moves.len(), "{mode}");
        assert!(
            moves
                .iter()
                .enumerate()
                .all(|(index, graded)| graded["index"] == index
                    && graded["best"]["cells"].is_array())
        );
        assert!(review["accuracy"].as_f64().unwrap() >= 85.0, "{mode}: {}", review["accuracy"]);
    }
}
