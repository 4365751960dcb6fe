//! The settings for the rules of attack, which are left out of the file until they are chosen.

use ferromino_engine::AttackRules::{Modern, Tetrio, TetrioChain};
use ferromino_play::Mode;
use ferromino_store::{Notice, SettingsFile};
use serde_json::json;

#[test]
fn each_choice_is_saved_with_any_preset_and_a_bad_one_is_named() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let rows = |file: &SettingsFile| {
        let options = file.settings().mode_options();
        [Mode::Versus, Mode::Practice, Mode::Custom].map(|mode| options.attack_rules(mode))
    };
    let mut file = SettingsFile::open(dir.path(), &mut notices);
    file.change(json!({ "versus_attack": "tetrio" }), &mut notices).unwrap();
    file.change(json!({ "custom": { "attack": "tetrio-chain" } }), &mut notices).unwrap();
    let preset = json!({ "name": "League", "custom": json!(file.settings())["custom"] });
    file.change(json!({ "presets": [preset] }), &mut notices).unwrap();
    let reopened = SettingsFile::open(dir.path(), &mut notices);
    assert_eq!(rows(&reopened), [Tetrio, Modern, TetrioChain]);
    assert_eq!(json!(reopened.settings())["presets"][0]["custom"]["attack"], "tetrio-chain");

    let typed = r#"{"Practice_Attack": "TETRIO", "custom": {"attack": "league"}}"#;
    std::fs::write(file.path(), typed).unwrap();
    assert_eq!(rows(&SettingsFile::open(dir.path(), &mut notices)), [Modern, Tetrio, Modern]);
    assert!(matches!(&notices[..], [Notice::BadSetting { field, .. }] if field == "custom.attack"));
}
