//! The last practice and the saved positions on disk.

use std::fs;

use ferromino_play::{Mode, ModeOptions, Practice, PracticeCommand, SavedPractice};
use ferromino_store::{Name, Notice, PracticeFiles};

fn position(x: usize) -> SavedPractice {
    let options = ModeOptions::default();
    let mut practice = Practice::new(options.setup(Mode::Practice, 1, 0), options.player, 0);
    for command in [
        PracticeCommand::Edit,
        PracticeCommand::Fill { x, y: 0, shape: None },
        PracticeCommand::Apply,
    ] {
        practice.command(0, command);
    }
    practice.save_position().unwrap()
}

fn name(text: &str) -> Name {
    text.to_owned().try_into().unwrap()
}

#[test]
fn a_position_is_saved_replaced_and_deleted_by_its_name() {
    let (dir, notices) = (tempfile::tempdir().unwrap(), &mut Vec::new());
    let files = PracticeFiles::in_dir(&dir.path().join("new"));
    for (text, x) in [("../a", 0), ("b", 1), ("c", 2), ("../a", 3)] {
        assert!(files.set_position(&name(text), Some(&position(x)), notices));
    }
    files.set_position(&name("c"), None, notices);
    assert_eq!(files.names(notices), [name("../a"), name("b")]);
    assert_eq!(files.position(&name("../a"), notices), Some(position(3)));
    assert_eq!((files.last(notices), &notices[..]), (None, &[][..]));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone() {
    let (dir, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let files = PracticeFiles::in_dir(dir.path());
    fs::write(files.last_path(), "{\"version\": 1, \"sav").unwrap();
    assert!(files.keep(&position(0), &mut notices));
    assert!(dir.path().join("practice.damaged-1.json").exists());

    let newer = "{\"version\": 2, \"saved\": 7}";
    fs::write(files.last_path(), newer).unwrap();
    assert!(!files.keep(&position(0), &mut notices));
    assert_eq!(fs::read_to_string(files.last_path()).unwrap(), newer);
    assert!(matches!(notices[..], [Notice::Damaged { .. }, Notice::NotSaving { .. }]));
}

#[test]
fn the_samples_of_version_1_open() {
    let (dir, notices) = (tempfile::tempdir().unwrap(), &mut Vec::new());
    let files = PracticeFiles::in_dir(dir.path());
    fs::write(files.last_path(), include_str!("../../../tests/data/practice-1.json")).unwrap();
    fs::write(files.positions_path(), include_str!("../../../tests/data/positions-1.json"))
        .unwrap();
    let stack = |saved: Option<SavedPractice>| {
        let config = ModeOptions::default().player;
        Practice::restore(&saved.unwrap(), config, 0, 0).take_view().field.stack
    };
    assert_eq!(stack(files.position(&name("Slot"), notices)), ["GGG......."]);
    assert_eq!(stack(files.last(notices)).concat().replace('.', "").len(), 7);
}
