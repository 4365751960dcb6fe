//! Every released command still takes its flags, and its JSON still has each key with its type.
//! Keys may be added and values corrected, so only shapes are compared.

mod support;

use std::fs;

use serde_json::{Value, json};
use support::{cli, parsed, stdout};

const REPLAY: &str = "../../tests/data/replays-1/marathon.ferro";

/// A shape is the name of a type, an object of shapes, or a list of the shape of every element.
/// A key that ends in `?` may be `null`.
fn assert_fits(value: &Value, shape: &Value, place: &str) {
    match shape {
        Value::Object(members) => {
            for (name, shape) in members {
                let key = name.trim_end_matches('?');
                let member = value.get(key).unwrap_or_else(|| panic!("{place} has lost `{key}`"));
                if !(name.ends_with('?') && member.is_null()) {
                    assert_fits(member, shape, &format!("{place}.{key}"));
                }
            }
        }
        Value::Array(shapes) => {
            let elements = value.as_array().unwrap_or_else(|| panic!("{place} is not a list"));
            assert!(!elements.is_empty(), "{place} is empty, so its shape cannot be seen");
            for element in elements {
                assert_fits(element, &shapes[0], &format!("{place}[]"));
            }
        }
        name => {
            let fits = match name.as_str() {
                Some("integer") => value.is_i64() || value.is_u64(),
                Some("number") => value.is_number(),
                Some("string") => value.is_string(),
                Some("boolean") => value.is_boolean(),
                Some("list") => value.is_array(),
                _ => panic!("{name} is not a shape"),
            };
            assert!(fits, "{place} is {value}, and was released as {name}");
        }
    }
}

/// Runs over the sample scores, with `SCRATCH` standing for a file that may be written.
fn run(words: &str, stdin: &str) -> std::process::Output {
    let dir = tempfile::tempdir().unwrap();
    fs::copy("../../tests/data/scores-1.db", dir.path().join("scores.db")).unwrap();
    let scratch = dir.path().join("scratch");
    let args = shlex::split(words).unwrap();
    let args =
        args.iter().map(|arg| if arg == "SCRATCH" { scratch.to_str().unwrap() } else { arg });
    cli(dir.path(), &Vec::from_iter(args), stdin)
}

fn assert_answers(words: &str, stdin: &str, shape: &Value) {
    assert_fits(&parsed(run(&format!("{words} --json"), stdin)), shape, &format!("`{words}`"));
}

fn piece() -> Value {
    json!({ "type": "string", "cells": [["integer"]] })
}

#[test]
fn run_keeps_its_keys() {
    let scenario = json!({
        "inputs": [[0, "hold"], [1, "hard"]], "until_ms": 10, "rules": "modern",
        "garbage": [[5, 1]], "width": 10, "height": 20, "level": 1, "kicks": "srs",
        "handling": { "das_ms": 100 }, "gravity": false, "board": ["G........."],
        "queue": "ITO", "seed": 1,
    });
    let lock = json!({
        "ms": "integer", "type": "string", "lines": "integer", "spin": "string", "sent": "integer",
    });
    let shape = json!({
        "board": ["string"], "piece": piece(), "hold": "string", "score": "integer",
        "lines": "integer", "level": "integer", "attack": "integer", "waiting": "integer",
        "over?": "string", "locks": [lock],
    });
    assert_answers("run -", &scenario.to_string(), &shape);

    let drops = Vec::from_iter((0..30).map(|second| json!([second * 1000, "hard"])));
    assert_answers("run -", &json!({ "inputs": drops }).to_string(), &json!({ "over": "string" }));
}

#[test]
fn scores_keeps_its_keys_and_flags() {
    let shape = json!([{
        "id": "integer", "mode": "string", "goal?": "integer", "day?": "integer",
        "width": "integer", "height": "integer", "level": "integer", "level_rises": "boolean",
        "name": "string", "score": "integer", "lines": "integer", "ms": "integer",
        "pieces": "integer", "attack": "integer", "keys": "integer", "ranked": "boolean",
        "played_at": "integer",
    }]);
    assert_answers("scores", "", &shape);
    assert_answers("scores --mode sprint", "", &json!([{ "goal": "integer" }]));
    stdout(run("scores --csv", ""));
}

#[test]
fn perft_keeps_its_keys_and_flags() {
    let shape = json!({ "counts": ["integer"], "seconds": "number" });
    assert_answers("perft --queue T --kicks srs", "", &shape);
    let every_flag = "perft --queue TI --board - --kicks srs+ --half-turns --spins";
    assert_answers(every_flag, "G.........", &shape);
}

#[test]
fn replay_keeps_its_keys_and_flags() {
    let exported = json!({ "id": "integer", "file": "string", "bytes": "integer" });
    assert_answers("replay export 1 --out SCRATCH", "", &exported);

    let verified = json!({
        "ok": "boolean", "score": "integer", "lines": "integer", "pieces": "integer",
        "ms": "integer",
    });
    assert_answers(&format!("replay verify {REPLAY}"), "", &verified);

    let shown = json!({
        "board": ["string"], "piece": piece(), "hold?": "string", "next": "string",
        "score": "integer", "lines": "integer", "level": "integer", "ms": "integer",
    });
    assert_answers(&format!("replay show {REPLAY} --at 3000"), "", &shown);
}

#[test]
fn autoplay_keeps_its_keys_and_flags() {
    let shape = json!({
        "score": "integer", "lines": "integer", "pieces": "integer", "ms": "integer",
        "over?": "string",
    });
    let flags = "--seed 1 --width 8 --height 12 --level 2 --speed 100 --pieces 3 --out SCRATCH";
    assert_answers(&format!("autoplay --mode marathon {flags}"), "", &shape);

    let modes = "sprint ultra dig daily zen classic wide tower ladder custom versus practice";
    for mode in modes.split(' ') {
        assert_answers(&format!("autoplay --mode {mode} --seed 1 --pieces 1"), "", &shape);
    }
}

#[test]
fn review_keeps_its_keys() {
    let best =
        json!({ "type": "string", "cells": [["integer"]], "spin": "string", "hold": "boolean" });
    let graded = json!({
        "index": "integer", "grade": "string", "loss": "number", "best": best,
        "reason?": { "kind": "string" },
    });
    let shape = json!({ "accuracy": "number", "moves": [graded] });
    assert_answers("review ../../tests/data/replays-1/practice.ferro", "", &shape);
}

#[test]
fn fumen_keeps_its_keys() {
    let encoded = parsed(run(&format!("fumen encode {REPLAY} --json"), ""));
    assert_fits(&encoded, &json!({ "link": "string" }), "`fumen encode`");

    let pages = json!({ "pages": [{ "field": "list", "piece?": piece(), "comment": "string" }] });
    assert_answers("fumen decode -", encoded["link"].as_str().unwrap(), &pages);
}

#[test]
fn tbp_keeps_its_flags() {
    for goal in ["attack", "dig", "survive"] {
        let greeting = parsed(run(&format!("tbp --think-ms 1 --goal {goal}"), ""));
        let shape = json!({
            "type": "string", "name": "string", "version": "string", "author": "string",
            "features": "list",
        });
        assert_fits(&greeting, &shape, "`tbp`");
    }
}

#[test]
fn bench_keeps_its_keys_and_flags() {
    let survival = json!({
        "mean_lines": "number", "error": "number", "pieces_a_second": "number",
        "lines": ["number"],
    });
    assert_answers("bench survive --games 2 --seed 3 --nodes 50 --lines 5", "", &survival);

    let contest = json!({ "bots": [{
        "name": "string", "mean": "number", "error?": "number", "ms_a_move": "number",
        "impossible_moves": "integer", "games": ["number"],
    }] });
    let bot = format!("{} tbp", shlex::try_quote(env!("CARGO_BIN_EXE_ferromino-cli")).unwrap());
    let against = format!("--against {}", shlex::try_quote(&(bot + " --think-ms 0")).unwrap());
    for kind in ["attack", "dig", "duel"] {
        let words = format!("bench {kind} --games 1 --seed 3 --nodes 50 --think-ms 0 {against}");
        assert_answers(&words, "", &contest);
    }

    let levels =
        json!({ "levels": [{ "level": "integer", "wins": "number", "rounds": "integer" }] });
    assert_answers("bench levels --games 1 --seed 3", "", &levels);
}
