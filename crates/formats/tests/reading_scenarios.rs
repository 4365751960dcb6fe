use ferromino_formats::Scenario;
use serde_json::{Value, json};

fn result(text: impl AsRef<[u8]>) -> Value {
    json!(Scenario::parse(text.as_ref()).unwrap().run())
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Scenario::parse(text.as_ref()).unwrap_err().to_string()
}

#[test]
fn a_scenario_as_people_type_it_gives_the_clean_result() {
    let clean = r#"{"kicks": "srs+", "seed": 5, "width": 4, "queue": "TI", "board": ["G..T"],
        "handling": {"soft_drop": "instant"}, "inputs": [[0, "+soft"], [20, "hard"]]}"#;
    let typed = "\u{feff}\r\n{\"Kicks\": \" SRS+\", \"seed\": \"5\", \"WIDTH\": 4.0,\r\n\r\n\
        \"queue\": \"t i\", \"board\": [\"\", \" g..t \"], \"rules\": \"Modern\",\r\n\
        \"handling\": {\"soft_drop\": \"Instant\"}, \"inputs\": [[0, \"+ Soft\"], [2e1, \"HARD \"]]}";
    assert_eq!(result(typed), result(clean));
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(result(utf16), result(clean));
}

#[test]
fn a_wrong_value_is_refused_with_its_field_and_what_is_allowed() {
    let cases = [
        (r#""width": 33"#, "width: ", "from 4 to 32"),
        (r#""height": "tall""#, "height: ", "from 8 to 40"),
        (r#""level": 0"#, "level: ", "from 1 to 30"),
        (r#""width": -1"#, "width: ", "from 4 to 32"),
        (r#""width": 9.5"#, "width: ", "from 4 to 32"),
        (r#""rules": "chess""#, "rules: ", "modern"),
        (r#""kicks": "ars""#, "kicks: ", "srs or srs+"),
        (r#""seed": -1"#, "seed: ", "from 0 to"),
        (r#""gravity": 1"#, "gravity: ", "boolean"),
        (r#""handling": {"arr_ms": 1e9}"#, "handling.arr_ms: ", "from 0 to 2000"),
        (r#""handling": {"soft_drop": 0}"#, "handling.soft_drop: ", "\"instant\" or"),
        (r#""handling": {"das": 1}"#, "handling.das: ", "das_ms"),
        (r#""queue": "TX""#, "queue: ", "'X', expected only I O T S Z J L"),
        (r#""board": ["GG"]"#, "board: ", "row 1 has 2 cells, expected 10"),
        (r#""board": ["..........", "....?....."]"#, "board: ", "row 2 has '?'"),
        (r#""board": ["GGGGGGGGGG"]"#, "board: ", "row 1 is full"),
        (r#""until_ms": 86400001"#, "until_ms: ", "24 hours"),
        (r#""widht": 10"#, "widht: ", "`width`"),
    ];
    for (entry, field, allowed) in cases {
        let message = refusal(format!(r#"{{"inputs": [], {entry}}}"#));
        assert!(message.starts_with(field) && message.contains(allowed), "{entry}: {message}");
    }
}

#[test]
fn wrong_inputs_are_refused_by_their_place() {
    let cases = [
        (
            r#"{"inputs": [[0, "jump"]]}"#,
            "inputs[0][1]: unknown key \"jump\", expected one of left",
        ),
        (r#"{"inputs": [[-1, "cw"]]}"#, "inputs[0][0]: "),
        (r#"{"inputs": [[5, "cw"], [4, "cw"]]}"#, "inputs[1]: 4 ms is too early"),
        (r#"{"inputs": [[5, "cw"]], "until_ms": 4}"#, "until_ms: 4 ms is too early"),
        (r#"{"inputs": [[5]]}"#, "inputs[0]: "),
        ("{}", "scenario: missing field `inputs`"),
        (r#"{"inputs": []} and more"#, "scenario: trailing characters"),
        ("", "scenario: expected a JSON object"),
    ];
    for (text, start) in cases {
        assert!(refusal(text).starts_with(start), "{text}: {}", refusal(text));
    }
}

#[test]
fn sizes_past_the_limits_are_refused() {
    assert!(refusal(vec![b' '; Scenario::MAX_BYTES + 1]).contains("at most 16 MB"));
    let inputs = vec![r#"[0,"cw"]"#; 1_000_001].join(",");
    assert!(refusal(format!(r#"{{"inputs": [{inputs}]}}"#)).contains("at most a million"));
    let board = json!({ "inputs": [], "board": vec!["G........."; 41] });
    assert!(refusal(board.to_string()).contains("expected at most 40"));
}
