//! Classic's settings, scores and stored reviews.

use std::sync::Mutex;

use ferromino_engine::{Region, SECOND, Transition};
use ferromino_play::{ClassicHands, GameReview, Match, Mode, ModeOptions, ReactionMs, TapHz};
use ferromino_store::{Filter, Name, Notice, Reviews, Scores, SettingsFile};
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

#[test]
fn a_head_starts_lines_are_not_stored_and_a_review_holds_for_its_own_hands() {
    let (dir, mut options) = (tempfile::tempdir().unwrap(), ModeOptions::default());
    options.cartridge.starts_before = Some(Transition::Level29);
    let (setup, config) = (options.setup(Mode::Classic, 1, 0), options.config(Mode::Classic));
    let mut game =
        Match::without_countdown(setup, config, 0).with_rulebook(options.rulebook(Mode::Classic));
    (1..=10).for_each(|second| game.advance(second * SECOND));
    let (scores, reviews) = (Scores::in_dir(dir.path()), Reviews::in_dir(dir.path()));
    let replay = game.replay().to_bytes();
    let stored = scores.finish(0, &game.summary(), &replay, &Name::default(), &mut Vec::new());
    let id = stored.unwrap().id;
    assert_eq!(game.summary().tally.lines, 280);
    assert_eq!(json!(scores.list(Filter::All).unwrap())[0]["lines"], 0);

    let review = |hands| {
        let record = scores.record(id).unwrap().unwrap();
        GameReview::new(record.into()).unwrap().with_classic_hands(|_| hands)
    };
    let graded = review(ClassicHands::DAS);
    let (grader, graded) = (graded.grader(), Mutex::new(graded));
    grader.run(|reviewed| graded.lock().unwrap().hear(reviewed));
    reviews.keep(id, &graded.into_inner().unwrap()).unwrap();
    let is_recalled = |hands| {
        let mut review = review(hands);
        reviews.recall(id, &mut review);
        review.is_complete()
    };
    assert_eq!([ClassicHands::DAS, ClassicHands::PERFECT].map(is_recalled), [true, false]);
}
