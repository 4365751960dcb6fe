//! `judge`, on lines as people and programs write them.

mod support;

use std::process::Output;

use serde_json::{Value, json};
use support::{cli, parsed, stdout};

/// An O on a well that an I would soon have filled.
fn lid() -> Value {
    json!({
        "aim": "versus", "rules": "tetrio", "board": vec!["GGGGGGGGG."; 4],
        "current": "O", "hold": null, "next": "ISZTL", "combo": 0, "back_to_back": 0, "incoming": 0,
        "placed": { "type": "O", "cells": [[8, 4], [9, 4], [8, 5], [9, 5]], "spin": "none" },
    })
}

fn with(changes: Value) -> Value {
    let mut line = lid();
    line.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    line
}

fn judge(flags: &[&str], text: &str) -> Output {
    cli(tempfile::tempdir().unwrap().path(), &[&["judge", "-"], flags].concat(), text)
}

fn moves(lines: &[Value]) -> Vec<Value> {
    let text = String::from_iter(lines.iter().map(|line| format!("{line}\n")));
    parsed(judge(&["--json"], &text))["moves"].as_array().unwrap().clone()
}

#[test]
fn each_line_is_judged_alone_and_in_order() {
    let flat_i = json!({ "type": "I", "cells": [[3, 0], [4, 0], [5, 0], [6, 0]] });
    let opener = with(json!({ "board": [], "current": "I", "next": "LOSZJ", "placed": flat_i }));
    let [first, book, again] = &moves(&[lid(), opener, lid()])[..] else { panic!() };
    assert_eq!(first["reason"], json!({ "kind": "blocks_well", "column": 10 }));
    assert!(first["loss"].as_f64() >= Some(1.0) && first["accuracy"].as_f64() <= Some(40.0));
    assert!(first["best"]["cells"].is_array() && first["book"].is_null() && first == again);
    assert!(book["grade"] == "best" && book["book"].is_string());
    assert!(stdout(judge(&[], &lid().to_string())).contains("blocks the well in column 10"));
}

#[test]
fn a_stricter_level_counts_the_same_fault_as_more() {
    let loss = |level| {
        let output = judge(&["--json", "--strictness", level], &lid().to_string());
        parsed(output)["moves"][0]["loss"].as_f64().unwrap()
    };
    assert!(loss("beginner") < loss("intermediate"));
    assert_eq!(moves(&[lid()])[0]["loss"], loss("intermediate"));
}

#[test]
fn a_move_that_cannot_be_placed_says_why_and_the_rest_are_graded() {
    let o_at = |x: i64, y: i64| json!({ "type": "O", "cells": [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]] });
    let cave = ["GGGGGGGGG.", "GG..GGGGGG", "GG..GGGGGG"];
    for (changes, why) in [
        (json!({ "placed": o_at(0, 3) }), "overlaps"),
        (json!({ "placed": o_at(9, 4) }), "outside"),
        (json!({ "placed": o_at(0, 5) }), "floats"),
        (json!({ "placed": o_at(1 << 40, -5) }), "do not make its shape"),
        (json!({ "current": "T" }), "neither the piece in play"),
        (json!({ "board": cave, "placed": o_at(2, 0) }), "no keys"),
    ] {
        let moves = moves(&[with(changes), lid()]);
        assert!(moves[0]["grade"].is_null() && moves[1]["grade"].is_string());
        assert!(moves[0]["why"].as_str().unwrap().contains(why), "{}", moves[0]);
    }
}

#[test]
fn a_file_as_people_save_it_gives_the_same() {
    let typed = format!("\u{feff}\r\n  {}  \r\n\r\n", lid().to_string().to_uppercase());
    assert_eq!(parsed(judge(&["--json"], &typed))["moves"], json!(moves(&[lid()])));
    assert!(moves(&[]).is_empty());
}

#[test]
fn a_line_that_is_no_move_is_refused_by_its_number() {
    for (line, cause) in [
        ("{".to_owned(), "EOF"),
        ("3".to_owned(), "expected an object"),
        (with(json!({ "aim": "fun" })).to_string(), "aim: unknown variant"),
        (with(json!({ "next": "IQ" })).to_string(), "next: has 'Q'"),
        (with(json!({ "current": "IO" })).to_string(), "current: has 2 pieces"),
        (with(json!({ "combo": -1 })).to_string(), "combo"),
        (with(json!({ "board": ["GG"] })).to_string(), "board: row 1 has 2 cells"),
    ] {
        let output = judge(&[], &format!("{}\n\n{line}", lid()));
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(2), 1));
        assert!(said.contains("line 3: ") && said.contains(cause), "{said}");
    }
}
