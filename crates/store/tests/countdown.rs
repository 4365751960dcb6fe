//! The one setting that is left out of the file until it is chosen.

use ferromino_store::{Notice, SettingsFile};
use serde_json::json;

#[test]
fn the_countdown_is_saved_once_chosen_and_a_bad_one_is_named() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let mut file = SettingsFile::open(dir.path(), &mut notices);
    assert_eq!(file.settings().resume_ms(), 1200);
    file.change(json!({ "resume_ms": 0 }), &mut notices).unwrap();
    file.change(json!({ "level": 2 }), &mut notices).unwrap();
    assert_eq!(SettingsFile::open(dir.path(), &mut notices).settings().resume_ms(), 0);

    std::fs::write(file.path(), r#"{"Resume_MS": 9000}"#).unwrap();
    assert_eq!(SettingsFile::open(dir.path(), &mut notices).settings().resume_ms(), 1200);
    assert!(matches!(&notices[..], [Notice::BadSetting { field, .. }] if field == "resume_ms"));
}
