//! `autoplay` under a person's limits, and `replay inputs`.

mod support;

use serde_json::json;
use support::{cli, parsed};

#[test]
fn the_inputs_of_a_limited_game_keep_its_rate_and_play_it_again_as_a_scenario() {
    let dir = tempfile::tempdir().unwrap();
    let file = dir.path().join("game.ferro");
    let run = |words: &str, stdin: &str| {
        let args = words.split(' ').map(|word| word.replace("FILE", file.to_str().unwrap()));
        let args = Vec::from_iter(args);
        parsed(cli(dir.path(), &Vec::from_iter(args.iter().map(String::as_str)), stdin))
    };
    let flags = "--mode classic --level 18 --seed 7 --tap-hz 12 --reaction-ms 300 --lines 20";
    let game = run(&format!("autoplay {flags} --out FILE --json"), "");
    assert!((20..24).contains(&game["lines"].as_u64().unwrap()));

    let inputs = run("replay inputs FILE --json", "")["inputs"].take();
    let taps = inputs.as_array().unwrap().iter().filter(|it| it[1] == "+left" || it[1] == "+right");
    let taps = Vec::from_iter(taps.map(|input| input[0].as_u64().unwrap()));
    assert_eq!(taps.windows(2).map(|pair| pair[1] - pair[0]).min(), Some(83));

    let scenario = json!({ "rules": "classic", "level": 18, "seed": 7, "inputs": inputs, "until_ms": game["ms"] });
    assert_eq!(run("run - --json", &scenario.to_string())["score"], game["score"]);
}

#[test]
fn a_limit_out_of_range_or_in_another_mode_is_refused() {
    for (flags, says) in [
        ("--mode classic --lines 1 --tap-hz 31", "4 to 30"),
        ("--mode classic --lines 1 --reaction-ms 1001", "0 to 1000"),
        ("--mode sprint --tap-hz 12", "for --mode classic"),
    ] {
        let args = Vec::from_iter(["autoplay", "--seed", "1"].into_iter().chain(flags.split(' ')));
        let output = cli(tempfile::tempdir().unwrap().path(), &args, "");
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(says), "{output:?}");
    }
}
