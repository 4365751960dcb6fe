//! The commands that the page may call. `npm run bindings` makes the other end from their types.
//!
//! There are three sets: the app's [`Command`]s, such as `move_piece`, `rotate`, `drop_piece`, `pause`
//! and `new_game`; the [`StorageCommand`]s; and the [`WindowCommand`]s.

mod window;

use std::sync::Arc;

use ferromino_app::Command;
use serde_json::Value;
use tauri::{
    Manager,
    async_runtime::spawn_blocking,
    ipc::{Invoke, InvokeBody, InvokeError},
};

use crate::host::{Host, StorageCommand, parse, unwind};
use window::WindowCommand;

/// Returns whether there is a command of that name.
pub(crate) fn handle(Invoke { message, resolver, .. }: Invoke) -> bool {
    let window = message.webview_ref().window();
    let host = Arc::clone(&window.state::<Arc<Host>>());
    let name = message.command();
    let args = match message.payload() {
        InvokeBody::Json(args) => args,
        InvokeBody::Raw(_) => &Value::Null,
    };
    let respond = move |reply: Result<Value, Value>| resolver.respond(reply.map_err(InvokeError));

    if let Some(command) = parse::<Command>(name, args) {
        // These take microseconds, so they are applied at once, in the order in which they came.
        respond(command.and_then(|command| host.command(command)));
    } else if let Some(command) = parse::<StorageCommand>(name, args) {
        spawn_blocking(move || respond(command.and_then(|command| host.storage_command(command))));
    } else if let Some(command) = parse::<WindowCommand>(name, args) {
        spawn_blocking(move || respond(unwind::guard(|| command?.run(&window, &host))));
    } else {
        return false;
    }
    true
}
