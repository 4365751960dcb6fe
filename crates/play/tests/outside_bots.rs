//! Bots that break the protocol, as shell scripts.

#![cfg(unix)]

use std::{fs, path::Path, time::Duration};

use ferromino_engine::{Board, Game, Rules, Shape, Size};
use ferromino_play::{BotError, OutsideBot};
use ferromino_robot::{HANDLING, Hands};

const GREETING: &str = r#"echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}';"#;

/// Whether the bot, asked where an I goes on an empty board, has a move. The wait is short.
fn first_move(script: &str) -> Result<bool, BotError> {
    let started = std::time::Instant::now();
    let is_wanted =
        || !script.contains("# hangs") || started.elapsed() < Duration::from_millis(300);
    let mut bot =
        OutsideBot::start(Path::new("/bin/sh"), &["-c".into(), script.into()], &is_wanted)?;
    let game = Game::from_position(
        Rules::default(),
        HANDLING,
        0,
        Board::empty(Size::default()),
        &[Shape::I, Shape::O],
    );
    let hands = Hands::on(game, 0);
    Ok(bot.steer(&hands.position(5).unwrap(), &hands, Duration::ZERO, &is_wanted)?.is_some())
}

fn suggesting(moves: &[(&str, &str, i64, i64, &str)]) -> String {
    let written = |(shape, facing, x, y, spin): &(&str, &str, i64, i64, &str)| {
        format!(
            r#"{{"location":{{"type":"{shape}","orientation":"{facing}","x":{x},"y":{y}}},"spin":"{spin}"}}"#
        )
    };
    let moves = Vec::from_iter(moves.iter().map(written)).join(",");
    format!(
        r#"{GREETING} echo '{{"type":"weather"}}'; yes '{{"type":"suggestion","moves":[{moves}],"more":1}}'"#
    )
}

#[test]
fn the_first_possible_move_is_played_and_none_at_all_is_no_offence() {
    let in_the_air = ("I", "north", 4, 3, "none");
    for possible in [
        ("I", "north", 1, 0, "none"),
        ("I", "east", 9, 2, "none"),
        ("I", "west", 0, 1, "none"),
        ("O", "south", 9, 1, "none"),
    ] {
        assert!(first_move(&suggesting(&[in_the_air, possible])).unwrap());
    }
    assert!(!first_move(&suggesting(&[])).unwrap());
}

#[test]
fn each_way_to_break_down_is_named() {
    let after_greeting = |script| format!("{GREETING} {script}");
    for (script, cause) in [
        ("exit 3".into(), "it ended"),
        (after_greeting("kill -9 $$"), "it ended"),
        (after_greeting("sleep 100 # hangs"), "no answer"),
        (after_greeting(r#"yes '{"type":"noise"}'"#), "over 1,000 messages"),
        (after_greeting("yes ''"), "too long"),
        (after_greeting("cat /dev/zero"), "too long"),
        ("echo Hello; sleep 100".into(), "not a message of the protocol"),
        (after_greeting(r#"yes '{"type":"ready"}'"#), "out of turn"),
        (
            r#"echo '{"type":"error","reason":"unsupported_rules"}'; sleep 100"#.into(),
            "unsupported_rules",
        ),
        (suggesting(&[("I", "north", 0, 0, "none")]), "impossible"),
        (suggesting(&[("T", "north", 4, 0, "none")]), "impossible"),
        (suggesting(&[("I", "north", 4, 0, "full")]), "impossible"),
        (suggesting(&[("I", "north", i64::MAX, -1, "none")]), "impossible"),
    ] {
        let error = first_move(&script).unwrap_err().to_string();
        assert!(error.contains(cause), "{script}: {error}");
    }
}

#[test]
fn a_batch_file_and_a_missing_file_are_not_started() {
    let start = |name: &str| OutsideBot::start(Path::new(name), &[], &|| true).err().unwrap();
    assert!(matches!(start("./bot.CMD. "), BotError::NeedsShell));
    assert!(matches!(start("./no such bot; true"), BotError::CannotStart(_)));
}

#[test]
fn a_bot_that_forfeits_is_ended_with_all_that_it_started() {
    let dir = tempfile::tempdir().unwrap();
    let pipe = dir.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    // The pipe ends only when both processes have.
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read(pipe).unwrap()
    });
    let script =
        format!("exec 3>'{}'; (sleep 20; echo alive >&3) & echo rubbish; wait", pipe.display());
    assert!(first_move(&script).is_err());
    assert_eq!(reader.join().unwrap(), b"");
}
