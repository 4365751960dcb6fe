//! When a game goes to disk, how a match is decided, and what the player is told.

mod support;

use ferromino_app::{Command, Job, Loaded, SaveJob};
use ferromino_engine::Bounded;
use ferromino_play::{Match, Mode, ModeOptions, Recording};
use ferromino_robot::{Robot, Style};
use ferromino_store::{Fault, Notice};
use serde_json::json;
use support::Player;

#[test]
fn the_result_waits_until_the_game_is_stored() {
    let mut player = Player::in_game(Mode::Marathon);
    player.app.command(player.now, Command::EndGame);
    player.app.advance(player.now + 1);
    let [Job::Store(key, job)] = &player.app.take_jobs()[..] else { panic!("expected one job") };
    assert!(matches!(**job, SaveJob::Finish(..)));
    assert_eq!((player.top(), player.sees()["scope"].clone()), (json!("game"), json!("deaf")));
    player.app.show_result(player.now, *key, None);
    assert_eq!(player.sees()["result"], json!({ "standing": null }));
}

#[test]
fn a_game_that_ends_just_before_the_next_one_is_still_stored() {
    let mut player = Player::in_game(Mode::Marathon);
    player.app.command(player.now, Command::EndGame);
    player.send(Command::NewGame { mode: Mode::Zen });
    assert_eq!((player.top(), player.stored), (json!("game"), vec!["finish"]));
}

#[test]
fn a_game_is_saved_every_three_seconds_and_once_for_each_pause() {
    let mut player = Player::in_game(Mode::Marathon);
    player.wait(7_000);
    assert_eq!(player.stored, ["save"; 2]);
    player.send(Command::Pause { paused: true });
    player.wait(10_000);
    assert_eq!(player.stored, ["save"; 3]);
    player.send(Command::PlayAgain);
    assert!(player.saves.is_empty());
}

#[test]
fn leaving_or_starting_another_game_saves_this_one() {
    for command in [Command::LeaveGame, Command::Back, Command::NewGame { mode: Mode::Zen }] {
        let mut player = Player::in_game(Mode::Marathon);
        player.send(command);
        player.send(Command::NewGame { mode: Mode::Sprint });
        assert_eq!(player.stored, ["save"]);
    }
}

#[test]
fn practice_and_a_game_with_no_piece_placed_are_neither_saved_nor_stored() {
    let mut player = Player::in_game(Mode::Practice);
    for command in [Command::LeaveGame, Command::EndGame] {
        player.send(Command::NewGame { mode: Mode::Marathon });
        player.send(command);
        assert!(player.stored.is_empty() && player.top() == "menu");
    }
}

#[test]
fn a_round_in_which_both_top_out_at_once_is_drawn_and_its_save_goes_on() {
    // The robot at the opponent's own level mirrors it move for move.
    let (options, mut robot) = (ModeOptions::default(), Robot::default());
    let setup = options.setup(Mode::Versus, 5, 0);
    let mut game = Match::without_countdown(setup, options.config(Mode::Versus), 0);
    game.hand_over(0, Some(Style::of_level(Bounded::of::<1>())));
    let mut has_topped_out = false;
    let mut now = 0;
    while !has_topped_out {
        for seat in ferromino_play::SeatId::ALL {
            if let Some(question) = game.take_question(seat) {
                game.answer(now, question.think(&mut robot));
            }
        }
        now = game.next_deadline().unwrap();
        game.advance(now);
        has_topped_out = !game.take_view().field.culprits.is_empty();
    }

    let mut player = Player::new();
    let saved = Recording::from_bytes(&game.replay().to_bytes()).unwrap();
    player.open(Loaded::SavedGame(7, Match::resume(&saved).unwrap().into()));
    player.send(Command::Pause { paused: false });
    player.wait(1_200);
    let seen = player.sees()["game"].clone();
    for board in [&seen, &seen["rival"]] {
        assert_eq!(board["phase"], json!({ "kind": "between_rounds", "won": false }));
        assert_eq!(board["rounds"], json!({ "won": 0, "lost": 0 }));
    }
    player.wait(2_000);
    let seen = player.sees()["game"].clone();
    assert_eq!(json!([seen["phase"]["kind"], seen["field"]["stack"]]), json!(["playing", []]));

    player.send(Command::LeaveGame);
    let replayed = Recording::from_bytes(&player.saves[&7].to_bytes()).unwrap();
    assert_eq!(replayed.actual(), replayed.claimed());
}

#[test]
fn after_a_panic_the_game_is_saved_and_the_menu_says_so() {
    let mut player = Player::in_game(Mode::Marathon);
    player.app.recover("the.log".as_ref());
    player.do_jobs();
    assert_eq!((player.top(), player.saves.len()), (json!("menu"), 1));
    assert_eq!(
        player.sees()["alerts"],
        json!([{ "kind": "crashed", "log": "the.log", "saved_game": true }])
    );
}

#[test]
fn a_lasting_trouble_is_told_once_and_taken_back_when_it_ends() {
    let trouble =
        [Notice::NotSaving { file: "scores.db".into(), problem: Fault::Other("full".into()) }];
    let mut player = Player::new();
    player.app.tell(trouble.clone());
    player.send(Command::DismissNotices);
    player.app.tell(trouble.clone());
    assert_eq!(player.sees()["notices"], json!([]));
    player.app.note_write("scores.db".as_ref());
    player.app.tell(trouble.clone());
    assert_eq!(player.sees()["notices"], json!(trouble));
    player.app.note_write("scores.db".as_ref());
    assert_eq!(player.sees()["notices"], json!([]));
}
