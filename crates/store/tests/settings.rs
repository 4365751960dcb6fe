use std::{fs, path::Path};

use ferromino_engine::Bounded;
use ferromino_store::{Notice, Settings, SettingsFile};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

fn folder_with(content: impl AsRef<[u8]>) -> TempDir {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("settings.json"), content).unwrap();
    dir
}

fn open(dir: &Path) -> (SettingsFile, Vec<Notice>) {
    let mut notices = Vec::new();
    (SettingsFile::open(dir, &mut notices), notices)
}

fn on_disk(dir: &Path) -> Value {
    serde_json::from_slice(&fs::read(dir.join("settings.json")).unwrap()).unwrap()
}

#[test]
fn a_change_is_there_at_the_next_start() {
    let parent = tempdir().unwrap();
    let dir = parent.path().join("not yet made");
    let (mut file, mut notices) = open(&dir);
    file.change(json!({ "width": 12, "handling": { "arr_ms": 0 } }), &mut notices).unwrap();
    let (reopened, later_notices) = open(&dir);
    assert_eq!(reopened.settings(), file.settings());
    let got = json!(file.settings());
    assert_eq!([&got["width"], &got["handling"]["arr_ms"]], [12, 0]);
    assert_eq!([notices, later_notices], [[], []]);
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let sample = fs::read("../../tests/data/settings-1.json").unwrap();
    let (file, notices) = open(folder_with(&sample).path());
    let mut written: Value = serde_json::from_slice(&sample).unwrap();
    written.as_object_mut().unwrap().remove("version");
    assert_eq!((json!(file.settings()), notices), (written, vec![]));
}

#[test]
fn only_a_bad_value_returns_to_its_default() {
    let content = json!({
        "width": 99, "height": 30,
        "handling": { "das_ms": "fast", "arr_ms": 5 },
        "keys": { "hold": ["a", "b", "c"], "flip": ["KeyQ"] },
    });
    let (file, notices) = open(folder_with(content.to_string()).path());
    let got = json!(file.settings());
    assert_eq!([&got["width"], &got["height"]], [10, 30]);
    assert_eq!([&got["handling"]["das_ms"], &got["handling"]["arr_ms"]], [167, 5]);
    assert_eq!([&got["keys"]["hold"][0], &got["keys"]["flip"][0]], ["KeyC", "KeyQ"]);
    let lines: Vec<_> = notices.iter().map(Notice::to_string).collect();
    assert_eq!(lines.len(), 3);
    assert!(lines[0].contains("width: ") && lines[0].contains("from 4 to 32"), "{lines:?}");
    assert!(lines[1].contains("handling.das_ms: ") && lines[2].contains("keys.hold: "));
}

#[test]
fn unknown_keys_are_kept() {
    let dir = folder_with(r#"{"Theme": {"a": [1]}, "handling": {"future_ms": 3}}"#);
    let (mut file, mut notices) = open(dir.path());
    file.change(json!({ "handling": { "das_ms": 90 } }), &mut notices).unwrap();
    let saved = on_disk(dir.path());
    assert_eq!(saved["Theme"], json!({ "a": [1] }));
    assert_eq!([&saved["handling"]["future_ms"], &saved["handling"]["das_ms"]], [3, 90]);
    assert_eq!(notices, []);
}

#[test]
fn a_file_as_people_type_it_gives_the_clean_settings() {
    let clean = r#"{"width": 12, "kicks": "srs+", "handling": {"soft_drop": "instant"}}"#;
    let typed = "\u{feff}{\r\n\r\n\"Width\" : 12.0,\r\n\"kicks\": \"SRS+ \",\r\n\
                 \"HANDLING\": {\"Soft_Drop\": \"Instant\"}}\r\n";
    let (file, notices) = open(folder_with(typed).path());
    assert_eq!(file.settings(), open(folder_with(clean).path()).0.settings());
    assert_eq!(notices, []);
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let dir = tempdir().unwrap();
    let too_large = format!("{{}}{}", " ".repeat(1 << 20));
    for (number, content) in (1..).zip(["{\"width\": 1", "[]", "", &too_large]) {
        fs::write(dir.path().join("settings.json"), content).unwrap();
        let (file, notices) = open(dir.path());
        assert_eq!(file.settings(), &Settings::default());
        assert!(matches!(notices[..], [Notice::Damaged { .. }]));
        let kept = dir.path().join(format!("settings.damaged-{number}.json"));
        assert_eq!(fs::read_to_string(kept).unwrap(), content);
    }
}

#[test]
fn a_flag_is_not_saved_with_a_later_change() {
    let dir = folder_with(r#"{"width": 12}"#);
    let (mut file, mut notices) = open(dir.path());
    file.for_this_run().use_size(Some(Bounded::of::<6>()), None);
    file.change(json!({ "ghost": 0 }), &mut notices).unwrap();
    assert_eq!(json!(file.settings())["width"], 6);
    assert_eq!(on_disk(dir.path())["width"], 12);
}

#[test]
fn a_wrong_change_is_refused_whole() {
    let dir = tempdir().unwrap();
    let (mut file, mut notices) = open(dir.path());
    let error = file.change(json!({ "width": 12, "previews": 7 }), &mut notices).unwrap_err();
    assert!(error.to_string().starts_with("previews: "), "{error}");
    assert_eq!(file.settings(), &Settings::default());
}

#[test]
fn settings_that_cannot_be_saved_still_apply() {
    let dir = folder_with("a file where the folder should be");
    let (mut file, mut notices) = open(&dir.path().join("settings.json"));
    file.change(json!({ "width": 12 }), &mut notices).unwrap();
    assert_eq!(json!(file.settings())["width"], 12);
    assert!(matches!(notices[..], [.., Notice::NotSaving { .. }]), "{notices:?}");
}

#[test]
fn two_copies_keep_each_others_changes() {
    let dir = tempdir().unwrap();
    let [(mut first, mut notices), (mut second, _)] = [open(dir.path()), open(dir.path())];
    second.change(json!({ "level": 7 }), &mut notices).unwrap();
    first.change(json!({ "height": 30 }), &mut notices).unwrap();
    let saved = on_disk(dir.path());
    assert_eq!([&saved["level"], &saved["height"]], [7, 30]);
}

#[test]
fn a_bad_value_in_a_preset_costs_only_itself() {
    let presets = json!([{ "name": "Tall", "custom": { "Rules": "Tower", "width": 99 } }, 5, { "name": "Plain" }]);
    let (file, notices) = open(folder_with(json!({ "presets": presets }).to_string()).path());
    let got = &json!(file.settings())["presets"];
    assert_eq!(
        [&got[0]["name"], &got[0]["custom"]["rules"], &got[1]["name"]],
        ["Tall", "tower", "Plain"]
    );
    assert_eq!(notices.len(), 2);
    assert!(notices[0].to_string().contains("presets[0].custom.width: "), "{notices:?}");
}
