//! `settings.json` as people edit, link and share it.

use std::{fs, path::Path, sync::Barrier, thread};

use ferromino_store::{Notice, SettingsFile};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

fn folder_with(content: impl AsRef<[u8]>) -> TempDir {
    let dir = tempdir().unwrap();
    fs::write(dir.path().join("settings.json"), content).unwrap();
    dir
}

fn read(dir: &Path) -> (Value, Vec<Notice>) {
    let mut notices = Vec::new();
    (json!(SettingsFile::open(dir, &mut notices).settings()), notices)
}

/// Gives the notices of the change alone.
fn change(dir: &Path, patch: Value) -> Vec<Notice> {
    let mut notices = Vec::new();
    SettingsFile::open(dir, &mut Vec::new()).change(patch, &mut notices).unwrap();
    notices
}

fn text(dir: &Path) -> String {
    fs::read_to_string(dir.join("settings.json")).unwrap()
}

const COMMENTED: &str = r#"// Ada's settings
{
    "Width": 12, // for 4-wide
    /* "height": 30, */
    name: 'http://a /* b */',
    "handling": {
        "DAS_ms": 90, // was 100
        "arr_ms": 0,
    },
    "keys": { "hold": ["KeyQ", /* left hand */] },
}
"#;

#[test]
fn comments_and_trailing_commas_cost_no_setting() {
    let clean = json!({
        "width": 12, "name": "http://a /* b */",
        "handling": { "das_ms": 90, "arr_ms": 0 }, "keys": { "hold": ["KeyQ"] },
    });
    let (expected, _) = read(folder_with(clean.to_string()).path());
    assert_eq!(read(folder_with(COMMENTED).path()), (expected, vec![]));
}

#[test]
fn a_change_touches_nothing_but_its_values() {
    for written in [COMMENTED.to_owned(), COMMENTED.replace('\n', "\r\n")] {
        let dir = folder_with(&written);
        let patch =
            json!({ "width": 8, "handling": { "das_ms": 70 }, "keys": { "hold": ["KeyQ"] } });
        assert_eq!(change(dir.path(), patch), []);
        assert_eq!(text(dir.path()), written.replace("12,", "8,").replace("90,", "70,"));
    }
}

#[test]
fn any_name_is_read_back_as_it_was_typed() {
    for name in ["a\"b", "back\\slash\\", "tab\tline\n\u{1}", "// Ю 🙂 \u{2028}", "'"] {
        for written in ["{}", "{ \"level\": 2 // last\n}", COMMENTED] {
            let dir = folder_with(written);
            change(dir.path(), json!({ "name": name }));
            let (settings, notices) = read(dir.path());
            assert_eq!((&settings["name"], notices), (&json!(name), vec![]));
        }
    }
}

#[test]
fn a_change_wins_over_a_key_written_twice_and_over_a_wrong_value() {
    let dir = folder_with(r#"{"width": 5, "WIDTH": 6, "handling": 3, "level": 99}"#);
    change(dir.path(), json!({ "width": 8, "handling": { "arr_ms": 1 } }));
    let (settings, _) = read(dir.path());
    assert_eq!([&settings["width"], &settings["handling"]["arr_ms"]], [8, 1]);
    assert!(text(dir.path()).contains(r#""level": 99"#));
}

#[test]
fn a_syntax_error_names_its_line() {
    let (_, notices) = read(folder_with("{\n\"width\": 12,\n\"level\" 3\n}").path());
    assert!(notices[0].to_string().contains("line 3"), "{notices:?}");
}

#[test]
fn a_file_in_windows_1252_says_so_and_loses_nothing() {
    let written = b"{\"name\": \"Zo\xEB\", \"width\": 12, \"presets\": [{\"name\": \"H\xF6he\"}]}";
    let dir = folder_with(written);
    let (settings, notices) = read(dir.path());
    assert_eq!([&settings["name"], &settings["width"]], [&json!(""), &json!(12)]);
    let lines: Vec<_> = notices.iter().map(Notice::to_string).collect();
    assert!(lines[0].contains(" presets[0].name: ") && lines[1].contains(" name: "), "{lines:?}");
    assert!(lines.iter().all(|line| line.contains("not UTF-8")));
    assert_eq!(fs::read(dir.path().join("settings.json")).unwrap(), written);

    let notices = change(dir.path(), json!({ "level": 3 }));
    assert!(matches!(&notices[..], [Notice::Damaged { problem, .. }] if problem.contains("UTF-8")));
    assert_eq!(fs::read(dir.path().join("settings.damaged-1.json")).unwrap(), written);
    let (settings, _) = read(dir.path());
    assert_eq!(json!([settings["name"], settings["width"], settings["level"]]), json!(["", 12, 3]));
}

#[test]
fn a_change_that_would_make_the_file_too_large_to_read_is_not_saved() {
    let written = format!("{{}}{}", " ".repeat((1 << 20) - 2));
    let dir = folder_with(&written);
    assert!(change(dir.path(), json!({ "level": 3 }))[0].to_string().contains("at most 1 MB"));
    assert!(text(dir.path()) == written);
}

#[test]
fn copies_that_change_different_settings_at_once_keep_every_change() {
    let keys = ["level", "width", "height", "ghost"];
    for written in ["{}", "damaged"].repeat(5) {
        let (dir, together) = (folder_with(written), Barrier::new(keys.len()));
        thread::scope(|copies| {
            for key in &keys {
                copies.spawn(|| {
                    together.wait();
                    change(dir.path(), json!({ *key: 15 }))
                });
            }
        });
        let (settings, _) = read(dir.path());
        assert_eq!(keys.map(|key| &settings[key]), [15; 4]);
        assert!(!dir.path().join("settings.damaged-2.json").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_whether_its_file_is_sound_damaged_or_missing() {
    for written in [Some("{}"), Some("damaged"), None] {
        let dir = tempdir().unwrap();
        let [link, target] = ["settings.json", "dotfiles/mine.json"].map(|it| dir.path().join(it));
        fs::create_dir(dir.path().join("dotfiles")).unwrap();
        if let Some(written) = written {
            fs::write(&target, written).unwrap();
        }
        std::os::unix::fs::symlink("dotfiles/mine.json", &link).unwrap();
        assert_eq!(change(dir.path(), json!({ "level": 7 })), []);
        assert!(link.is_symlink());
        assert!(fs::read_to_string(target).unwrap().contains(r#""level": 7"#));
    }
}

#[cfg(unix)]
#[test]
fn the_file_keeps_its_permissions() {
    use std::os::unix::fs::PermissionsExt;

    let dir = folder_with("{}");
    let path = dir.path().join("settings.json");
    fs::set_permissions(&path, fs::Permissions::from_mode(0o664)).unwrap();
    change(dir.path(), json!({ "level": 7 }));
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o664);
}
