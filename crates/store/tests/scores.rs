use std::{fs, thread};

use ferromino_engine::{Bounded, Tally};
use ferromino_play::{Category, Mode, Summary};
use ferromino_store::{Name, Notice, Scores, ScoresError, Settings, Standing};
use serde_json::{Value, json};
use tempfile::tempdir;

fn marathon() -> Category {
    Settings::default().category(Mode::Marathon)
}

fn game(category: Category, score: u64) -> Summary {
    Summary { category, tally: Tally { score, lines: 3, pieces: 20, attack: 0 }, ms: 9000 }
}

fn add(scores: &Scores, category: Category, score: u64) -> Standing {
    let mut notices = Vec::new();
    let standing = scores.add(&game(category, score), &Name::default(), &mut notices);
    assert_eq!(notices, []);
    standing.unwrap()
}

#[test]
fn every_game_is_kept_and_the_table_shows_the_best_ten() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    for score in [5, 12, 1, 9, 3, 11, 7, 2, 10, 4, 8, 6] {
        add(&scores, marathon(), score);
    }
    let table: Vec<_> = scores.tables(&mut vec![])[0].entries.iter().map(|e| e.score).collect();
    assert_eq!(table, [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    let all = scores.list(None).unwrap();
    assert_eq!((all.len(), all[0].score), (12, 6));
}

#[test]
fn a_new_best_must_beat_the_old_one() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let standings = [100, 100, 101, 50].map(|score| add(&scores, marathon(), score));
    assert_eq!(standings.map(|standing| standing.place), [1, 2, 1, 4].map(Some));
    assert_eq!(
        standings.map(|standing| standing.best_other),
        [None, Some(100), Some(100), Some(101)]
    );
}

#[test]
fn unlike_games_never_share_a_table_and_zen_has_none() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let categories = [
        marathon(),
        Category { goal: None, ..marathon() },
        Category { width: Bounded::of::<11>(), ..marathon() },
        Category { height: Bounded::of::<21>(), ..marathon() },
        Category { level: Bounded::of::<2>(), ..marathon() },
        Category { level_rises: false, ..marathon() },
    ];
    for category in categories {
        assert_eq!(add(&scores, category, 1).place, Some(1));
    }
    assert_eq!(add(&scores, Settings::default().category(Mode::Zen), 9).place, None);
    assert_eq!(scores.tables(&mut vec![]).len(), categories.len());
    assert!(!scores.list(Some(Mode::Zen)).unwrap()[0].ranked);
}

#[test]
fn a_name_is_stored_as_typed_and_a_deleted_id_is_not_used_again() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    let [kept, deleted] = [1, 2].map(|score| add(&scores, marathon(), score).id);
    let typed = " <b>x</b>'); -- Ю";
    scores.rename(kept, &Name::try_from(typed.to_owned()).unwrap(), &mut vec![]);
    scores.delete(deleted, &mut vec![]);
    let names: Vec<_> = scores.list(None).unwrap().into_iter().map(|entry| entry.name).collect();
    assert_eq!(names, [typed]);
    assert!(add(&scores, marathon(), 3).id > deleted);
}

#[test]
fn copies_that_run_at_once_keep_every_result() {
    let dir = tempdir().unwrap();
    thread::scope(|copies| {
        for _ in 0..4 {
            copies
                .spawn(|| [1, 2, 3, 4, 5].map(|n| add(&Scores::in_dir(dir.path()), marathon(), n)));
        }
    });
    assert_eq!(Scores::in_dir(dir.path()).list(None).unwrap().len(), 20);
}

#[test]
fn a_damaged_database_is_kept_and_the_game_goes_into_a_new_one() {
    let sample = fs::read("../../tests/data/scores-1.db").unwrap();
    let scribbled = [&sample[..4096], &vec![0xAB; sample.len() - 4096]].concat();
    for damaged in [b"not a database, just some words".to_vec(), sample[..5000].to_vec(), scribbled]
    {
        let dir = tempdir().unwrap();
        let scores = Scores::in_dir(dir.path());
        fs::write(scores.path(), &damaged).unwrap();
        assert!(matches!(scores.list(None), Err(ScoresError::Damaged(_))));

        let mut notices = Vec::new();
        assert!(scores.add(&game(marathon(), 7), &Name::default(), &mut notices).is_some());
        assert!(matches!(notices[..], [Notice::Damaged { .. }]));
        assert_eq!(fs::read(dir.path().join("scores.damaged-1.db")).unwrap(), damaged);
        assert_eq!(scores.list(None).unwrap().len(), 1);
    }
}

#[test]
fn a_database_from_a_newer_version_is_left_alone() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    rusqlite::Connection::open(scores.path())
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let before = fs::read(scores.path()).unwrap();
    let mut notices = Vec::new();
    assert_eq!(scores.add(&game(marathon(), 7), &Name::default(), &mut notices), None);
    assert!(notices[0].to_string().contains("newer version"));
    assert_eq!(fs::read(scores.path()).unwrap(), before);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut notices = Vec::new();
    let scores = Scores::in_dir(&file.path().join("data"));
    assert_eq!(scores.add(&game(marathon(), 7), &Name::default(), &mut notices), None);
    assert!(matches!(notices[..], [Notice::NotSaving { .. }]));
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let dir = tempdir().unwrap();
    let scores = Scores::in_dir(dir.path());
    fs::copy("../../tests/data/scores-1.db", scores.path()).unwrap();
    let expected: Value =
        serde_json::from_slice(&fs::read("../../tests/data/scores-1.json").unwrap()).unwrap();
    assert_eq!(json!(scores.list(None).unwrap()), expected);
}
