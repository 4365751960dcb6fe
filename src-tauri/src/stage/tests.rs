use ferromino_engine::SECOND;
use ferromino_store::{Fault, Notice};

use super::*;

/// A marathon just past its countdown, with one piece placed at 2 s.
fn stage_in_play() -> Stage {
    let mut stage = Stage::new(
        Settings::default(),
        Some(Opening::Game { mode: Mode::Marathon, autoplay: false }),
        Some(1),
    );
    stage.page_loaded(0);
    stage.input(2 * SECOND, Key::Hard, true);
    stage.input(2 * SECOND, Key::Hard, false);
    stage
}

fn jobs(stage: &mut Stage) -> Vec<&'static str> {
    let name = |job: Job| match job {
        Job::Save { .. } => "save",
        Job::Discard { .. } => "discard",
        Job::Finish { .. } => "finish",
    };
    stage.take_jobs().into_iter().map(name).collect()
}

#[test]
fn the_result_waits_until_the_game_is_stored() {
    let mut stage = stage_in_play();
    stage.end_game(2 * SECOND);
    stage.settle(2 * SECOND);
    stage.settle(3 * SECOND);
    let [Job::Finish { key, .. }] = stage.take_jobs()[..] else { panic!("expected one job") };
    assert!(stage.take_snapshot().result.is_none());
    stage.show_result(key, None);
    assert!(stage.take_snapshot().result.is_some());
}

#[test]
fn a_game_that_ends_just_before_the_next_one_is_still_stored() {
    let mut stage = stage_in_play();
    stage.end_game(2 * SECOND);
    stage.new_game(2 * SECOND, Mode::Zen);
    let [Job::Finish { key, .. }] = stage.take_jobs()[..] else { panic!("expected one job") };
    stage.show_result(key, None);
    assert!(stage.take_snapshot().result.is_none());
}

#[test]
fn a_game_is_saved_every_three_seconds_and_once_for_each_pause() {
    let mut stage = stage_in_play();
    (3..=9).for_each(|second| stage.settle(second * SECOND));
    assert_eq!(jobs(&mut stage), ["save", "save"]);
    stage.with_game(|game| game.set_paused(9 * SECOND, true));
    (9..=20).for_each(|second| stage.settle(second * SECOND));
    assert_eq!(jobs(&mut stage), ["save"]);
    stage.new_game(20 * SECOND, Mode::Marathon);
    assert_eq!(jobs(&mut stage), ["discard"]);
}

#[test]
fn leaving_saves_the_game_and_a_new_one_does_not_discard_it() {
    let mut stage = stage_in_play();
    stage.leave_game(2 * SECOND);
    stage.new_game(3 * SECOND, Mode::Zen);
    assert_eq!(jobs(&mut stage), ["save"]);
}

#[test]
fn a_game_with_no_piece_placed_is_neither_saved_nor_stored() {
    let mut stage = Stage::default();
    stage.new_game(0, Mode::Marathon);
    stage.leave_game(SECOND);
    stage.new_game(SECOND, Mode::Marathon);
    stage.end_game(2 * SECOND);
    stage.settle(2 * SECOND);
    assert!(jobs(&mut stage).is_empty() && stage.take_snapshot().game.is_none());
}

#[test]
fn the_trial_board_takes_the_keys_from_the_game() {
    let mut stage = stage_in_play();
    stage.set_trial(2 * SECOND, Some(Mode::Zen));
    stage.input(2 * SECOND, Key::Hard, true);
    let snapshot = stage.take_snapshot();
    assert_eq!([snapshot.game, snapshot.trial].map(|view| view.unwrap().tally.pieces), [1, 1]);
}

#[test]
fn a_lasting_trouble_is_told_once_and_taken_back_when_it_ends() {
    let trouble = || {
        vec![Notice::NotSaving { file: "scores.db".into(), problem: Fault::Other("full".into()) }]
    };
    let mut notices = Notices::default();
    notices.tell(trouble());
    notices.dismiss();
    notices.tell(trouble());
    assert_eq!(notices.showing(), []);
    notices.saving_works("scores.db".as_ref());
    notices.tell(trouble());
    assert_eq!(notices.showing(), trouble());
    notices.saving_works("scores.db".as_ref());
    assert_eq!(notices.showing(), []);
}
