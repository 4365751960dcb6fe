//! `tbp --rules`.

#[allow(dead_code, reason = "only a part is used here")]
mod support;

use serde_json::{Value, json};
use support::{cli, stdout};

#[test]
fn the_bot_spins_an_s_only_by_rules_that_count_it() {
    let cells = |row: &str| row.chars().map(|cell| (cell == 'G').then_some("G")).collect();
    let mut board: Vec<Vec<_>> = ["GGGGGGGGG.", "GGG..GGGGG", "GGGG..GGGG"].map(cells).into();
    board.resize(40, vec![None; 10]);
    let start = json!({
        "type": "start", "hold": "S", "queue": ["S", "O", "L"], "combo": 0, "back_to_back": true,
        "board": board,
    });
    let dir = tempfile::tempdir().unwrap();
    let spin = |rules| {
        let input = format!("{start}\n{}\n", json!({ "type": "suggest" }));
        let output = stdout(cli(dir.path(), &["tbp", "--think-ms", "0", "--rules", rules], &input));
        let suggestion: Value = serde_json::from_str(output.lines().last().unwrap()).unwrap();
        suggestion["moves"][0]["spin"].clone()
    };
    assert_eq!(["modern", "TETRIO"].map(spin), ["none", "mini"]);
    assert_eq!(cli(dir.path(), &["tbp", "--rules", "league"], "").status.code(), Some(2));
}
