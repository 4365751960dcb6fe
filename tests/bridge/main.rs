//! The shell's own host and command line, with stdin and stdout in place of Tauri. Never shipped.
//!
//! Each line in is a [`Call`]. Each line out is `{"id", "answer"}`, `{"id", "refusal"}` or
//! `{"event", "payload"}`. The end of stdin is the closing of the window.

// The tests in the shell's modules run with the shell.
#![cfg(not(test))]

#[path = "../../src-tauri/src/args.rs"]
mod args;
#[allow(dead_code, reason = "some of it serves only the window")]
#[path = "../../src-tauri/src/host/mod.rs"]
mod host;

use std::{
    io::{self, Write},
    sync::Arc,
    thread,
};

use ferromino_app::Command;
use ferromino_store::data_dir;
use serde::Deserialize;
use serde_json::{Value, json};

use args::Args;
use host::{Host, StorageCommand, parse, tick_thread};

#[derive(Deserialize)]
struct Call {
    id: u64,
    name: String,
    args: Value,
}

fn main() {
    let host = Args::read().start_host(&data_dir());
    let ticking = Arc::clone(&host);
    let tick_thread = thread::spawn(move || {
        tick_thread::run(&ticking, |snapshot, changes, _| {
            send(&json!({ "event": "changes", "payload": changes }));
            send(&json!({ "event": "state", "payload": snapshot }));
        });
    });
    for line in io::stdin().lines().map_while(Result::ok) {
        dispatch(&host, serde_json::from_str(&line).expect("each line is a call"));
    }
    host.close();
    tick_thread.join().expect("the tick thread catches its panics");
}

/// As the shell does it: the app's commands in order, and those that wait for the disk beside them.
fn dispatch(host: &Arc<Host>, Call { id, name, args }: Call) {
    let respond = move |reply: Result<Value, Value>| match reply {
        Ok(answer) => send(&json!({ "id": id, "answer": answer })),
        Err(refusal) => send(&json!({ "id": id, "refusal": refusal })),
    };
    if let Some(command) = parse::<Command>(&name, &args) {
        respond(command.and_then(|command| host.command(command)));
    } else if let Some(command) = parse::<StorageCommand>(&name, &args) {
        let host = Arc::clone(host);
        thread::spawn(move || respond(command.and_then(|command| host.storage_command(command))));
    } else if ["drawn", "dress_window"].contains(&name.as_str()) {
        // The page sends these unasked, and nothing in it depends on them.
        respond(Ok(Value::Null));
    } else {
        respond(Err(format!("`{name}` needs the real window").into()));
    }
}

fn send(message: &Value) {
    // Writing fails only once the server has gone, and then stdin ends too.
    let _ = writeln!(io::stdout().lock(), "{message}");
}
