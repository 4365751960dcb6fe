//! Where each way in and out of a screen leads.

mod support;

use ferromino_app::{Alert, Command, Ending, Loaded, Page};
use ferromino_play::{Control, Mode, PracticeCommand};
use serde_json::json;
use support::{Player, a_replay};

fn review(player: &mut Player) {
    player.send(Command::Review);
    player.finish_loading();
    assert_eq!(player.top(), "review");
}

#[test]
fn a_review_that_finishes_loading_after_the_player_has_left_does_not_open() {
    let mut player = Player::in_game(Mode::Marathon);
    player.lose();
    player.send(Command::Review);
    player.send(Command::LeaveGame);
    player.finish_loading();
    assert_eq!((player.top(), player.sees()["review"].clone()), (json!("menu"), json!(null)));

    // Nor over another replay, or over the same one after a visit elsewhere.
    player.open(a_replay());
    player.send(Command::Review);
    player.open(a_replay());
    player.send(Command::Review);
    player.send(Command::PlayFromHere);
    player.send(Command::Back);
    player.finish_loading();
    assert_eq!(player.top(), "replay");
}

#[test]
fn a_review_that_is_asked_for_twice_opens_once() {
    let mut player = Player::new();
    player.open(a_replay());
    player.send(Command::Review);
    review(&mut player);
    player.send(Command::Back);
    assert_eq!(player.top(), "replay");
}

#[test]
fn the_way_back_from_practice_is_the_review_the_replay_and_the_same_history() {
    let mut player = Player::new();
    player.send(Command::Open { page: Page::History });
    let history = player.sees()["screens"].clone();
    player.open(a_replay());
    player.send(Command::ControlReplay { control: Control::SeekMs(5_000) });
    review(&mut player);
    player.send(Command::PlayFromHere);
    assert_eq!(
        (player.top(), player.sees()["is_over_review"].clone()),
        (json!("practice"), json!(true))
    );

    player.send(Command::LeaveGame);
    assert_eq!(player.top(), "review");
    player.send(Command::Back);
    assert_eq!(
        (player.top(), player.sees()["replay"]["game"]["ms"].clone()),
        (json!("replay"), json!(5_000))
    );
    player.send(Command::Back);
    assert_eq!(player.sees()["screens"], history);
}

#[test]
fn a_result_is_still_there_after_its_review_and_practice() {
    let mut player = Player::in_game(Mode::Marathon);
    player.lose();
    player.wait(500);
    let before = player.sees();
    review(&mut player);
    player.send(Command::PlayFromHere);
    player.hard_drop();
    player.send(Command::LeaveGame);
    player.send(Command::Back);
    let after = player.sees();
    for member in ["screens", "scope", "result", "game"] {
        assert_eq!(after[member], before[member]);
    }
    assert_eq!(player.finished.len(), 1);
}

#[test]
fn a_replay_dropped_on_a_game_pauses_it_and_leads_back_to_it() {
    let mut player = Player::in_game(Mode::Marathon);
    player.open(a_replay());
    player.send(Command::PlayFromHere);
    player.hard_drop();
    player.wait(5_000);
    player.send(Command::Back);
    player.send(Command::Back);
    let seen = player.sees();
    assert_eq!(
        json!([seen["scope"], seen["game"]["ms"], seen["game"]["tally"]["pieces"]]),
        json!(["paused", 200, 1])
    );
}

#[test]
fn a_long_game_is_restarted_or_ended_only_after_a_yes() {
    for (ending, question, outcome) in
        [(Ending::Restart, "confirm_restart", "discard"), (Ending::End, "confirm_end", "finish")]
    {
        let mut player = Player::in_game(Mode::Zen);
        player.wait(30_000);
        player.send(Command::Pause { paused: true });
        player.stored.clear();
        player.send(Command::Propose { ending });
        assert_eq!(player.top(), question);
        player.send(Command::Back);
        player.send(Command::Confirm);
        assert!(player.stored.is_empty() && player.top() == "game");
        player.send(Command::Propose { ending });
        player.send(Command::Confirm);
        assert_eq!(player.stored, [outcome]);
    }
}

#[test]
fn only_the_top_screens_board_gets_the_keys() {
    let mut player = Player::in_game(Mode::Marathon);
    player.send(Command::Open { page: Page::Settings });
    player.hard_drop();
    let seen = player.sees();
    assert_eq!([&seen["game"]["tally"]["pieces"], &seen["trial"]["tally"]["pieces"]], [1, 1]);
}

#[test]
fn the_editor_is_not_paused_behind_another_window() {
    let mut player = Player::in_game(Mode::Practice);
    player.send(Command::Practise { command: PracticeCommand::Edit });
    player.send(Command::SetInFront { in_front: false });
    player.send(Command::Practise { command: PracticeCommand::Apply });
    assert_eq!(player.sees()["scope"], "play");
}

#[test]
fn the_demo_plays_only_beside_the_menu_and_rests_behind_another_window() {
    let mut player = Player::new();
    player.send(Command::SetDemo { on: true });
    assert_eq!(player.sees()["demo"]["phase"]["kind"], "playing");
    player.send(Command::SetInFront { in_front: false });
    assert_eq!(player.sees()["demo"]["phase"]["kind"], "paused");
    player.send(Command::SetInFront { in_front: true });
    player.send(Command::Open { page: Page::Help });
    assert_eq!((player.sees()["demo"].clone(), player.app.next_deadline()), (json!(null), None));
}

#[test]
fn an_import_that_ends_opens_over_a_pause_but_never_over_play() {
    let mut player = Player::in_game(Mode::Marathon);
    for loaded in [Loaded::Import(1), Loaded::History] {
        assert!(player.app.open(player.now, player.app.visit(), loaded).is_none());
    }
    player.send(Command::Interrupt);
    player.open(Loaded::Import(1));
    assert_eq!(player.top(), "import");
    player.send(Command::Back);
    assert_eq!(player.sees()["scope"], "paused");
}

#[test]
fn only_the_latest_import_is_summed_up() {
    let mut player = Player::new();
    for new in [18, 1] {
        player.app.alert(Alert::Imported { new, known: 0, skipped: 0 });
    }
    let latest = json!({ "kind": "imported", "new": 1, "known": 0, "skipped": 0 });
    assert_eq!(player.sees()["alerts"], json!([latest]));
}
