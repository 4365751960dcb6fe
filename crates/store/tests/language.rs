use std::fs;

use ferromino_store::SettingsFile;
use serde_json::{Value, json};
use tempfile::tempdir;

/// `language` and `look.language`, now and at the next start.
fn languages(content: Option<&str>, change: Value) -> Value {
    let (dir, mut notices) = (tempdir().unwrap(), Vec::new());
    if let Some(content) = content {
        fs::write(dir.path().join("settings.json"), content).unwrap();
    }
    let mut file = SettingsFile::open(dir.path(), &mut notices);
    file.change(change, &mut notices).unwrap();
    assert_eq!((file.settings(), notices), (&SettingsFile::peek(dir.path()), vec![]));
    let settings = json!(file.settings());
    json!([settings["language"], settings["look"]["language"]])
}

#[test]
fn a_new_player_follows_the_system() {
    for content in [None, Some(r#"{"look": {"scale": 90}}"#)] {
        assert_eq!(languages(content, json!({ "width": 12 })), json!(["system", "english"]));
    }
}

#[test]
fn the_first_releases_language_holds_until_another_is_chosen() {
    let typed = Some(r#"{"Look": {"Language": "English"}}"#);
    assert_eq!(languages(typed, json!({ "width": 12 })), json!([null, "english"]));
    assert_eq!(languages(typed, json!({ "language": "korean" })), json!(["korean", "english"]));
}

#[test]
fn a_change_of_the_first_releases_language_outdoes_the_other() {
    let change = json!({ "look": { "language": "english" } });
    assert_eq!(languages(Some(r#"{"language": "French"}"#), change), json!([null, "english"]));
}
