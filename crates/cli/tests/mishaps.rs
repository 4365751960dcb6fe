//! A refused `start`, a stderr that cannot be written, and signals.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
};

use serde_json::{Value, json};

fn cli(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferromino-cli"));
    command.args(args).env("FERROMINO_DATA_DIR", "unused");
    command
}

#[test]
fn after_a_refused_start_there_is_no_game_but_other_rubbish_leaves_it() {
    let start = |queue| {
        json!({ "type": "start", "hold": null, "queue": [queue], "combo": 0, "back_to_back": false, "board": vec![[(); 10]; 40] }).to_string()
    };
    for (refused, then) in [
        (start("Q"), "error"),
        (start("O")[..60].into(), "error"),
        (start("O") + &" ".repeat(2 << 20), "error"),
        ("hello".into(), "suggestion"),
    ] {
        let mut bot = cli(&["tbp", "--think-ms", "0"]);
        let mut bot = bot.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let suggest = json!({ "type": "suggest" });
        let lines = format!("{0}\n{refused}\n{suggest}\n{0}\n{suggest}\n", start("I"));
        bot.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
        let output = String::from_utf8(bot.wait_with_output().unwrap().stdout).unwrap();
        let kind = |line| serde_json::from_str::<Value>(line).unwrap()["type"].clone();
        let kinds: Vec<_> = output.lines().map(kind).collect();
        assert_eq!(kinds, ["info", "error", then, "suggestion"], "{refused:.80}");
    }
}

#[test]
fn output_that_nobody_reads_changes_no_exit_code() {
    let closed_pipe = || io::pipe().unwrap().1;
    for (args, code) in [
        (&["fumen", "decode", "hello"][..], 2),
        (&["--no-such-flag"], 2),
        (&[], 2),
        (&["--help"], 0),
        (&["tbp"], 0),
        (&["bench", "survive", "--games", "1", "--lines", "1"], 0),
    ] {
        let status = cli(args).stdout(closed_pipe()).stderr(closed_pipe()).status().unwrap();
        assert_eq!(status.code(), Some(code), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_stderr_changes_no_exit_code() {
    let full = std::fs::File::create("/dev/full").unwrap();
    assert_eq!(cli(&["fumen", "decode", "hello"]).stderr(full).status().unwrap().code(), Some(2));
}

#[cfg(unix)]
#[test]
#[expect(unsafe_code, reason = "signals are set and sent through the C library")]
fn a_signal_ends_the_benchmark_with_its_bot_unless_it_is_ignored() {
    use std::{
        fs::File,
        io::{BufRead, BufReader, Read},
        os::unix::process::{CommandExt, ExitStatusExt},
    };

    use libc::{SIG_DFL, SIG_IGN, SIGHUP, SIGINT, SIGTERM};

    let greeting = r#"echo '{"type":"info","name":"Mock"}'; echo '{"type":"ready"}'; read rules;"#;
    for (signals, on_hangup, greeting) in [
        (&[SIGINT][..], SIG_DFL, ""),
        (&[SIGINT], SIG_DFL, greeting),
        (&[SIGHUP], SIG_DFL, greeting),
        (&[SIGHUP, SIGTERM], SIG_IGN, greeting),
    ] {
        let dir = tempfile::tempdir().unwrap();
        let pipe = dir.path().join("pipe").display().to_string();
        assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        // The pipe ends only when the bot and its child have.
        let script = format!(
            "trap '' HUP; exec 3>'{pipe}'; echo up >&3; {greeting} sleep 20; echo alive >&3"
        );
        let against = shlex::try_join(["/bin/sh", "-c", &script]).unwrap();
        let mut bench = cli(&["bench", "attack", "--think-ms", "4000", "--against", &against]);
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            bench.pre_exec(move || {
                libc::signal(SIGINT, SIG_DFL);
                libc::signal(SIGHUP, on_hangup);
                Ok(())
            });
        }
        let mut bench = bench.spawn().unwrap();
        let (mut from_bot, mut said) = (BufReader::new(File::open(pipe).unwrap()), String::new());
        from_bot.read_line(&mut said).unwrap();
        for &signal in signals {
            // SAFETY: it takes no pointer, and the child has not been waited for.
            unsafe { libc::kill(bench.id() as i32, signal) };
        }
        assert_eq!(bench.wait().unwrap().signal().as_ref(), signals.last());
        from_bot.read_to_string(&mut said).unwrap();
        assert_eq!(said, "up\n");
    }
}
