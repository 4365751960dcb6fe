//! `scores` over a database with a game that this version cannot read.

mod support;

use std::fs;

use support::{cli, parsed};

#[test]
fn a_game_of_an_unknown_mode_is_named_on_stderr_and_the_others_are_listed() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("scores.db");
    let mut file = fs::read("../../tests/data/scores-1.db").unwrap();
    fs::write(&path, &file).unwrap();
    let mut expected = parsed(cli(dir.path(), &["scores", "--json"], ""));
    expected.as_array_mut().unwrap().retain(|game| game["mode"] != "ultra");

    // The mode comes before the category, on the page of the games.
    let mode = file.windows(5).position(|word| word == b"ultra").unwrap();
    file[mode..mode + 5].copy_from_slice(b"chess");
    fs::write(&path, &file).unwrap();
    let output = cli(dir.path(), &["scores", "--json"], "");
    let warning = String::from_utf8(output.stderr.clone()).unwrap();
    assert!(warning.contains("left out: 1,") && warning.contains("whose mode"), "{warning}");
    assert_eq!(parsed(output), expected);
}
