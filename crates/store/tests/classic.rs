//! Classic's settings.

use ferromino_engine::Region;
use ferromino_play::{ClassicHands, Mode, ReactionMs, TapHz};
use ferromino_store::{Notice, SettingsFile};
use serde_json::json;

#[test]
fn the_hands_are_those_measured_until_the_player_chooses() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let mut hands_after = |patch| {
        SettingsFile::open(dir.path(), &mut notices).change(patch, &mut notices).unwrap();
        SettingsFile::open(dir.path(), &mut notices).settings().classic_hands()
    };
    let tapping = |hz| ClassicHands::new(TapHz::new(hz).ok(), ReactionMs::of::<300>());
    assert_eq!(hands_after(json!({})), ClassicHands::DAS);
    assert_eq!(hands_after(json!({ "classic_measured_hz": 14 })), tapping(14));
    assert_eq!(hands_after(json!({ "classic_style": "das" })), ClassicHands::DAS);
    assert_eq!(hands_after(json!({ "classic_style": "tap", "classic_tap_hz": 20 })), tapping(20));
    assert_eq!(hands_after(json!({ "classic_style": null })), tapping(14));
    assert!(notices.is_empty());
}

#[test]
fn typed_values_are_read_in_any_case_and_a_bad_one_is_named() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let typed = r#"{"Classic_Region": "PAL", "classic_level_39": false, "classic_tap_hz": 99}"#;
    std::fs::write(dir.path().join("settings.json"), typed).unwrap();
    let file = SettingsFile::open(dir.path(), &mut notices);
    let cartridge = file.settings().mode_options().rulebook(Mode::Classic).cartridge().unwrap();
    assert_eq!((cartridge.region, cartridge.has_level_39), (Region::Pal, false));
    assert!(
        matches!(&notices[..], [Notice::BadSetting { field, .. }] if field == "classic_tap_hz")
    );
}
