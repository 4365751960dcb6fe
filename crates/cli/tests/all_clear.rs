//! `all-clear`, from a board file to its count.

mod support;

use std::process::Output;

use serde_json::json;
use support::{cli, parsed, stdout};

/// Two I, two O, two J or two L fill it.
const BOX: &str = "GGGGGG....\nGGGGGG....\n";

fn all_clear(board: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, board).unwrap();
    cli(folder.path(), &[&["all-clear", "--board", file.to_str().unwrap()], flags].concat(), "")
}

#[test]
fn it_counts_the_queues_with_and_without_hold() {
    let flags = ["--rows", "2", "--pattern", "*,*p2", "--json"];
    assert_eq!(parsed(all_clear(BOX, &flags)), json!({ "solved": 48, "of": 294 }));
    let without = all_clear(BOX, &[&flags[..], &["--no-hold", "--threads", "3"]].concat());
    assert_eq!(parsed(without), json!({ "solved": 24, "of": 294 }));
    assert_eq!(stdout(all_clear(BOX, &flags[..4])), "16.33 % (48 of 294 queues)\n");
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let flags = ["--rows", "2", "--pattern", "**"];
    let untidy = "\u{FEFF}..........\r\n\r\n gggggg....\rLLLJJJ.... \r\n\r\n";
    assert_eq!(stdout(all_clear(untidy, &flags)), stdout(all_clear(BOX, &flags)));
}

#[test]
fn a_full_row_is_one_of_the_rows_and_clears_first() {
    let split =
        all_clear("GGGGGG....\nGGGGGGGGGG\nGGGGGG....", &["--rows", "3", "--pattern", "**"]);
    assert_eq!(stdout(split), stdout(all_clear(BOX, &["--rows", "2", "--pattern", "**"])));
}

#[test]
fn bad_input_gets_one_line_with_its_cause() {
    for (board, rows, pattern, cause) in [
        (BOX, "9", "**", "from 1 to 8"),
        (BOX, "1", "**", "the board has 2 rows"),
        (BOX, "3", "*!", "18 empty cells"),
        (BOX, "2", "*", "the rows take 2"),
        (BOX, "2", "*p8", "--pattern: has a p that needs a number from 1 to 7"),
        ("GGGGGGGGGG\nGG..", "2", "**", "--board: row 2 has 4 cells"),
        ("GGGGGGGGGG", "1", "**", "full already"),
        ("", "8", "*!,*!,*!", "128024064000 queues"),
    ] {
        let output = all_clear(board, &["--rows", rows, "--pattern", pattern]);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains(cause) && message.lines().count() == 1, "{message}");
    }
}
