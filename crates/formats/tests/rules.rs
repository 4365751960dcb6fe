//! Plays every scenario in `scenarios/`: one file for each topic of `docs/rules.md`.

use std::fs;

use ferromino_formats::Scenario;
use serde_json::{Value, json};

/// `got`, without the keys that `want` does not ask about.
fn asked_for(want: &Value, got: &Value) -> Value {
    match (want, got) {
        (Value::Object(want), Value::Object(got)) => {
            want.iter().map(|(key, want)| (key, asked_for(want, &got[key]))).collect()
        }
        (Value::Array(want), Value::Array(got)) if want.len() == got.len() => {
            want.iter().zip(got).map(|(want, got)| asked_for(want, got)).collect()
        }
        _ => got.clone(),
    }
}

#[test]
fn every_scenario_gives_its_expected_result() {
    let (mut played, mut failures) = (0, Vec::new());
    for file in fs::read_dir("tests/scenarios").unwrap() {
        let cases: Vec<Value> =
            serde_json::from_slice(&fs::read(file.unwrap().path()).unwrap()).unwrap();
        for case in cases {
            let (name, want) = (&case["name"], &case["expect"]);
            let scenario = Scenario::parse(case["scenario"].to_string().as_bytes());
            let outcome = scenario.unwrap_or_else(|error| panic!("{name}: {error}")).run();
            let got = asked_for(want, &json!(outcome));
            if got != *want {
                failures.push(format!("{name}\n  want {want}\n  got  {got}"));
            }
            played += 1;
        }
    }
    assert!(played > 0);
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}
