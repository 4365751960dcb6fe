//! Which screen gets a key, and what it may do there.

mod support;

use ferromino_app::{Command, Keymaps, Page, Scope};
use ferromino_engine::{Direction, Turn};
use ferromino_play::Mode;
use ferromino_store::{Action, Lesson, Settings};
use serde_json::json;
use support::{Player, settings};

fn mash(player: &mut Player) {
    for pressed in [true, false] {
        player.send(Command::MovePiece { direction: Direction::Left, pressed });
        player.send(Command::Rotate { turn: Turn::Cw, pressed });
        player.send(Command::Hold { pressed });
    }
    player.hard_drop();
}

fn tap_restart(player: &mut Player) {
    player.send(Command::Restart { pressed: true });
    player.send(Command::Restart { pressed: false });
}

#[test]
fn keys_that_come_just_after_a_game_ends_do_nothing() {
    let mut player = Player::in_game(Mode::Marathon);
    player.lose();
    player.wait(499);
    mash(&mut player);
    tap_restart(&mut player);
    player.send(Command::TypeName { typing: true });
    player.send(Command::Back);
    assert_eq!((player.top(), player.sees()["scope"].clone()), (json!("result"), json!("deaf")));
    assert_eq!(player.app.next_deadline(), Some(player.now + 1_000));
    player.wait(1);
    assert_eq!(player.sees()["scope"], "result");
}

#[test]
fn the_name_field_gets_keys_only_once_it_is_asked_for_and_then_gets_them_all() {
    let mut player = Player::in_game(Mode::Marathon);
    player.lose();
    for _ in 0..50 {
        player.wait(100);
        mash(&mut player);
        assert_ne!(player.sees()["scope"], "name");
    }
    player.send(Command::Review);
    player.finish_loading();
    assert_eq!(player.top(), "review");
    player.send(Command::Back);

    player.send(Command::TypeName { typing: true });
    tap_restart(&mut player);
    assert_eq!(player.sees()["scope"], "name");
    assert_eq!(Keymaps::of(&Settings::default()).action(Scope::Name, "KeyM"), None);
    player.send(Command::Back);
    assert_eq!(player.sees()["scope"], "result");
    tap_restart(&mut player);
    assert_eq!(player.top(), "game");
}

#[test]
fn a_key_is_learnt_only_on_a_board_that_the_player_is_playing() {
    let mut player = Player::new();
    mash(&mut player);
    player.send(Command::NewGame { mode: Mode::Zen });
    player.send(Command::Interrupt);
    mash(&mut player);
    player.send(Command::Pause { paused: false });
    player.send(Command::Autoplay { on: true });
    mash(&mut player);
    assert_eq!((player.sees()["learnt"].clone(), player.learnt.len()), (json!([]), 0));

    player.send(Command::Autoplay { on: false });
    player.hard_drop();
    player.send(Command::Pause { paused: true });
    assert_eq!(player.sees()["learnt"], json!(["hard", "pause"]));
    assert_eq!(player.learnt, [Lesson::Hard, Lesson::Pause]);
}

#[test]
fn the_restart_key_works_under_a_pause_and_asks_first_for_a_long_game() {
    for mode in [Mode::Zen, Mode::Practice] {
        let mut player = Player::in_game(mode);
        player.send(Command::Pause { paused: true });
        tap_restart(&mut player);
        let seen = player.sees();
        assert_eq!(json!([seen["scope"], seen["game"]["tally"]["pieces"]]), json!(["play", 0]));
    }
    let mut player = Player::in_game(Mode::Zen);
    player.wait(30_000);
    player.send(Command::Pause { paused: true });
    tap_restart(&mut player);
    assert_eq!(player.top(), "confirm_restart");
}

#[test]
fn the_live_board_restarts_and_gives_the_keys_back_before_its_page_closes() {
    let mut player = Player::new();
    player.send(Command::Open { page: Page::Settings });
    player.send(Command::TryOut { on: true });
    player.hard_drop();
    tap_restart(&mut player);
    let seen = player.sees();
    assert_eq!(json!([seen["scope"], seen["trial"]["tally"]["pieces"]]), json!(["trial", 0]));
    player.send(Command::Pause { paused: true });
    assert_eq!((player.top(), player.sees()["scope"].clone()), (json!("settings"), json!("menu")));
}

#[test]
fn whatever_is_bound_to_them_the_menu_keys_go_to_the_menus_and_a_game_can_be_paused() {
    let actions: Vec<Action> = Settings::default().keys().iter().map(|(it, _)| it).collect();
    for action in actions {
        let name = json!(action).as_str().unwrap().to_owned();
        for code in ["Enter", "enter", "NumpadEnter", "Tab", "ArrowUp", "ArrowDown", "Escape"] {
            let keymaps = Keymaps::of(&settings(json!({ "keys": { &name: [code] } })));
            for scope in [Scope::Menu, Scope::Result, Scope::Paused] {
                if (scope, code) != (Scope::Paused, "Escape") {
                    assert_eq!(keymaps.action(scope, code), None, "{name} on {code} in {scope:?}");
                }
            }
            assert_eq!(
                keymaps.action(Scope::Play, "Escape"),
                Some(Action::Pause),
                "{name} on {code}"
            );
        }
    }
}

#[test]
fn a_menu_key_that_is_bound_still_works_in_play() {
    let keymaps =
        Keymaps::of(&settings(json!({ "keys": { "pause": ["Enter"], "restart": ["Escape"] } })));
    let in_play = ["Enter", "Escape"].map(|code| keymaps.action(Scope::Play, code));
    assert_eq!(in_play, [Some(Action::Pause), Some(Action::Restart)]);
}

#[test]
fn a_late_hard_drop_presses_no_button_of_the_pause_menu_or_the_result() {
    let keymaps = Keymaps::of(&Settings::default());
    let space = [Scope::Paused, Scope::Result, Scope::Menu].map(|it| keymaps.action(it, "Space"));
    assert_eq!(space, [Some(Action::Hard), Some(Action::Hard), None]);
}
