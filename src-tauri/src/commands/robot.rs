//! Commands that call on the robot, or on an outside bot.

use tauri::{Manager, State, Window};
use tauri_plugin_dialog::DialogExt;

use crate::host::Host;

#[tauri::command]
pub(super) fn hint(host: State<Host>) {
    host.command(|stage, now| stage.with_game(|game| game.ask_for_hint(now)));
}

#[tauri::command]
pub(super) fn autoplay(host: State<Host>, on: bool) {
    host.command(|stage, now| stage.set_autoplay(now, on));
}

#[tauri::command]
pub(super) fn set_demo(host: State<Host>, on: bool) {
    host.command(|stage, now| stage.set_demo(now, on));
}

/// The path comes from the system's dialog alone, so the page cannot name a program to start.
#[tauri::command]
pub(super) fn challenge_bot(window: Window, title: String) {
    let app = window.app_handle().clone();
    window.dialog().file().set_parent(&window).set_title(title).pick_file(move |picked| {
        if let Some(program) = picked.and_then(|path| path.into_path().ok()) {
            app.state::<Host>().command(|stage, now| stage.challenge(now, program));
        }
    });
}
