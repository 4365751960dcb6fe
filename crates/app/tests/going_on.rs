//! Going on with what was left: a paused game, the next game, and the last practice.

mod support;

use ferromino_app::{Command, Ending, Loaded, Page};
use ferromino_engine::Direction;
use ferromino_play::{Match, Mode, PracticeCommand, Recording};
use serde_json::{Value, json};
use support::{Player, settings};

fn change(player: &mut Player, patch: Value) {
    player.app.use_settings(player.now, settings(patch));
}

fn resume(player: &mut Player) {
    player.send(Command::Pause { paused: true });
    player.send(Command::Pause { paused: false });
}

#[test]
fn a_resumed_game_shows_its_board_and_stands_still_for_the_countdown() {
    let mut player = Player::in_game(Mode::Marathon);
    let before = player.sees()["game"].clone();
    resume(&mut player);
    player.hard_drop();
    player.send(Command::MovePiece { direction: Direction::Left, pressed: true });
    player.wait(1_199);
    let waiting = player.sees()["game"].clone();
    assert_eq!(waiting["phase"], json!({ "kind": "countdown", "beat": 1 }));
    assert_eq!([&waiting["field"], &waiting["ms"]], [&before["field"], &before["ms"]]);

    player.wait(1);
    let left_of = |game: &Value| game["field"]["piece"]["cells"][0][0].as_i64().unwrap();
    assert_eq!(left_of(&player.sees()["game"]), left_of(&before) - 1);
}

#[test]
fn there_is_no_countdown_if_it_is_set_to_0_or_nobody_is_hurried() {
    let [mut unwanted, mut watching] = [Mode::Zen; 2].map(Player::in_game);
    change(&mut unwanted, json!({ "resume_ms": 0 }));
    watching.send(Command::Autoplay { on: true });
    for mut player in [unwanted, watching, Player::in_game(Mode::Practice)] {
        resume(&mut player);
        assert_eq!(player.sees()["game"]["phase"]["kind"], "playing");
    }
}

#[test]
fn a_continued_game_is_played_again_by_its_own_rules_until_the_player_chooses_others() {
    let narrow = json!({ "width": 6, "custom": { "width": 6, "previews": 2 } });
    for mode in [Mode::Custom, Mode::Marathon] {
        let mut player = Player::new();
        change(&mut player, narrow.clone());
        player.send(Command::NewGame { mode });
        player.wait(2_000);
        player.hard_drop();
        player.send(Command::LeaveGame);
        change(&mut player, json!({}));

        let (key, replay) = player.saves.pop_first().unwrap();
        let saved = Match::resume(&Recording::from_bytes(&replay.to_bytes()).unwrap()).unwrap();
        player.open(Loaded::SavedGame(key, saved.into()));
        assert_eq!(player.sees()["outdated"], false);
        player.send(Command::EndGame);
        player.send(Command::PlayAgain);
        let game = player.sees()["game"].clone();
        assert_eq!(
            [&game["category"]["width"], &game["previews"]],
            [6, if mode == Mode::Custom { 2 } else { 5 }]
        );

        change(&mut player, json!({ "width": 8, "custom": { "width": 8 } }));
        assert_eq!(player.sees()["outdated"], true);
        player.send(Command::PlayAgain);
        assert_eq!(player.sees()["game"]["category"]["width"], 8);
    }
}

#[test]
fn restarting_a_long_game_from_the_settings_asks_and_a_no_stays_there() {
    let mut player = Player::in_game(Mode::Zen);
    player.wait(30_000);
    player.send(Command::Open { page: Page::Settings });
    player.send(Command::Propose { ending: Ending::Restart });
    assert!(player.top() == "confirm_restart" && !player.sees()["trial"].is_null());
    player.send(Command::Back);
    assert_eq!((player.top(), player.saves.len()), (json!("settings"), 1));
}

#[test]
fn after_the_robots_game_the_next_is_the_robots_or_the_players_as_asked() {
    for (command, is_robots) in [(Command::PlayAgain, true), (Command::PlayItYourself, false)] {
        let mut player = Player::in_game(Mode::Marathon);
        player.send(Command::Autoplay { on: true });
        player.send(Command::EndGame);
        player.send(command);
        player.think(&mut Default::default());
        let game = player.sees()["game"].clone();
        assert_eq!([&game["piloted"], &game["helped"]], [is_robots; 2]);
    }
}

#[test]
fn practice_is_kept_soon_after_a_change_and_when_it_closes_but_an_untouched_one_is_not() {
    let mut player = Player::in_game(Mode::Practice);
    player.send(Command::Practise { command: PracticeCommand::Edit });
    player.wait(3_000);
    let first = player.practice.clone().unwrap();
    player.send(Command::Practise { command: PracticeCommand::Fill { x: 0, y: 5, shape: None } });
    let draft = player.sees()["game"]["practice"]["draft"].clone();
    player.app.close_all(player.now);
    player.do_jobs();
    let last = player.practice.clone().unwrap();
    assert_ne!(last, first);

    player.send(Command::NewBoard);
    player.wait(4_000);
    player.send(Command::Back);
    assert_eq!(player.practice.as_ref(), Some(&last));
    player.open(Loaded::Practice(Some(last)));
    assert_eq!(player.sees()["game"]["practice"]["draft"], draft);
}
