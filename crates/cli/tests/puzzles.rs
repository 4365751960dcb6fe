//! `puzzles`, for people and for programs.

mod support;

use std::process::Output;

use ferromino_engine::{Board, Shape, Size};
use serde_json::Value;
use support::{cli, parsed, stdout};

fn puzzles(flags: &str) -> Output {
    let args = Vec::from_iter(["puzzles"].into_iter().chain(flags.split(' ')));
    cli(tempfile::tempdir().unwrap().path(), &args, "")
}

fn listed(flags: &str) -> Vec<Value> {
    parsed(puzzles(&format!("{flags} --json")))["puzzles"].as_array().unwrap().clone()
}

#[test]
fn each_theme_gives_a_board_its_pieces_its_kind_of_goal_and_a_move_for_each_piece() {
    for (theme, kind) in [
        ("t-spin", "t_spin"),
        ("all-clear", "all_clear"),
        ("dig", "garbage"),
        ("combo", "combo"),
        ("attack", "attack"),
    ] {
        let puzzle = &listed(&format!("--theme {theme} --rating 1000"))[0];
        assert_eq!((&puzzle["theme"], &puzzle["goal"]["kind"]), (&theme.into(), &kind.into()));
        assert!(puzzle["goal"]["amount"].as_u64() >= Some(1));
        assert!(puzzle["rating"].as_u64().unwrap().abs_diff(1_000) <= 200);
        let rows = puzzle["board"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        assert!(!Board::from_text(Size::default(), rows).unwrap().is_empty());
        assert_eq!(Shape::from_letters(puzzle["hold"].as_str().unwrap()).unwrap().len(), 1);
        let queue = Shape::from_letters(puzzle["queue"].as_str().unwrap()).unwrap();
        let solution = puzzle["solution"].as_array().unwrap();
        assert_eq!(solution.len(), queue.len());
        let keys = Vec::from_iter(solution[0].as_object().unwrap().keys());
        assert_eq!(keys, ["type", "cells", "spin"]);
    }
}

#[test]
fn a_longer_list_starts_with_the_shorter_one_and_another_seed_shares_none() {
    let three = listed("--theme combo --count 3 --seed 5");
    assert_eq!(listed("--theme combo --count 2 --seed 5"), three[..2]);
    assert!(listed("--theme combo --count 3 --seed 6").iter().all(|other| !three.contains(other)));
}

#[test]
fn people_get_the_goal_the_board_and_the_moves() {
    let flags = "--theme t-spin --rating 600";
    let (text, puzzle) = (stdout(puzzles(flags)), &listed(flags)[0]);
    assert!(text.starts_with(&format!("puzzle 1, rated {}: make a T-spin ", puzzle["rating"])));
    assert!(text.contains(&format!("|{}|\n", puzzle["board"][0].as_str().unwrap())), "{text}");
    assert!(text.ends_with(", a T-spin\n"), "{text}");
}

#[test]
fn a_bad_flag_is_refused_in_one_line_that_says_what_is_expected() {
    for (flags, expected) in [
        ("--count 2", "--theme"),
        ("--theme quad", "all-clear"),
        ("--theme dig --count 0", "from 1 to 10000"),
        ("--theme dig --count 10001", "from 1 to 10000"),
        ("--theme dig --count -1", "from 1 to 10000"),
        ("--theme dig --seed many", "--seed"),
        ("--theme dig --rating 9000", "from 600 to 2400"),
    ] {
        let output = puzzles(flags);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{message}");
        assert!(message.contains(expected), "{message}");
    }
}
