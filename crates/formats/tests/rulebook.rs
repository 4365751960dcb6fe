//! A replay's version names the row of the table of rules that it is played by.

use ferromino_formats::Replay;

#[test]
fn a_replay_of_version_1_names_the_first_row_of_its_rule_set() {
    for (mode, points_for_four_lines) in
        [("marathon", 800), ("classic", 1200), ("wide", 4), ("ladder", 10)]
    {
        let path =
            format!("{}/../../tests/data/replays-1/{mode}.ferro", env!("CARGO_MANIFEST_DIR"));
        let replay = Replay::from_bytes(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!(replay.rulebook().points.lines[0][4], points_for_four_lines, "{mode}");
    }
}
