//! `training.json`.

use std::{fs, thread};

use ferromino_play::{Course, LocalTime, Reset, Training, TrainingPlan};
use ferromino_store::{Notice, TrainingFile};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const SAMPLE: &str = include_str!("../../../tests/data/training-1.json");
/// Noon of the sample's last day.
const THEN: i64 = 1_798_545_600;
const DAY: i64 = 24 * 60 * 60;

fn with(text: impl AsRef<[u8]>) -> (TempDir, TrainingFile) {
    let dir = tempdir().unwrap();
    let file = TrainingFile::in_dir(dir.path());
    fs::write(file.path(), text).unwrap();
    (dir, file)
}

#[test]
fn the_sample_of_version_1_opens_whole() {
    let ((_dir, file), notices) = (with(SAMPLE), &mut Vec::new());
    let training = file.read(notices);
    assert_eq!(json!(training), serde_json::from_str::<Value>(SAMPLE).unwrap()["saved"]);
    let view = json!(training.view(LocalTime::new(THEN, 0)));
    assert_eq!(
        [&view["streak"], &view["next_card_in"], &view["ratings"][0]["value"]],
        [3, 2, 1092]
    );
    assert_eq!(file.own_openers()[0].name(), "Mine");
    let when_due = LocalTime::new(THEN + 2 * DAY, 0);
    assert!(Course::new(TrainingPlan::Cards, training, None, when_due, 0).is_some());
    assert!(notices.is_empty());
}

#[test]
fn two_programs_keep_each_others_changes() {
    let (dir, file) = with(SAMPLE);
    thread::scope(|threads| {
        for first in [0, 100] {
            let file = TrainingFile::in_dir(dir.path());
            threads.spawn(move || {
                for game in first..first + 10 {
                    assert!(file.change(&mut Vec::new(), |it| it.add_cards(game, &[])));
                }
            });
        }
    });
    let training = file.peek().unwrap();
    assert!((0..10).chain(100..110).all(|game| training.has_seen(game)));
}

#[test]
fn a_damaged_file_is_set_aside_and_a_newer_one_left_alone() {
    let ((dir, file), mut notices) = (with(&SAMPLE[..500]), Vec::new());
    assert!(file.peek().is_none());
    assert_eq!(file.read(&mut notices), Training::default());
    assert_eq!(
        fs::read_to_string(dir.path().join("training.damaged-1.json")).unwrap(),
        SAMPLE[..500]
    );
    assert_eq!(notices.len(), 1);

    let newer = SAMPLE.replace("\"version\":1", "\"version\":2");
    let ((_dir, file), mut notices) = (with(&newer), Vec::new());
    assert!(!file.change(&mut notices, |training| training.reset(Reset::Cards)));
    assert!(matches!(notices[..], [Notice::NotSaving { .. }]));
    assert_eq!(fs::read_to_string(file.path()).unwrap(), newer);
}

#[test]
fn no_value_that_the_file_can_hold_panics() {
    fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Object(map) => {
                map.iter().for_each(|(key, it)| leaves(it, format!("{path}/{key}"), found))
            }
            Value::Array(all) => {
                (0..).zip(all).for_each(|(at, it)| leaves(it, format!("{path}/{at}"), found))
            }
            _ => found.push(path),
        }
    }
    let (sample, mut paths) =
        (serde_json::from_str::<Value>(SAMPLE).unwrap()["saved"].take(), Vec::new());
    leaves(&sample, String::new(), &mut paths);
    let odd = json!([
        0,
        -1,
        32,
        u32::MAX,
        i64::MAX,
        i64::MIN,
        u64::MAX,
        1e300,
        "",
        "classic",
        "é.........",
        "GGGGGGGGGG"
    ]);
    let (mut opened, now) = (0, LocalTime::new(THEN + 9 * DAY, 0));
    for (path, value) in
        paths.iter().flat_map(|path| odd.as_array().unwrap().iter().map(move |it| (path, it)))
    {
        let mut changed = sample.clone();
        *changed.pointer_mut(path).unwrap() = value.clone();
        let Ok(training) = serde_json::from_value::<Training>(changed) else { continue };
        training.view(now);
        Course::new(TrainingPlan::Workout, training, None, now, 0).expect(path);
        opened += 1;
    }
    assert!(opened > 100, "{opened}");
}
