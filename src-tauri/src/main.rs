//! The shell around the game: one mutex, one tick thread, commands in and snapshots out.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod clock;
mod commands;
mod console;
mod host;
mod rendering;
mod stage;
mod ticker;

use ferromino_store::{Scores, SettingsFile, data_dir};
use parking_lot::Mutex;
use tauri::{Emitter, Manager};
use tauri_plugin_window_state::StateFlags;

use args::Args;
use host::Host;
use rendering::Watchdog;
use stage::Stage;

fn main() {
    console::attach();
    let args: Args = ferromino_cli::parse_args();
    rendering::prepare();

    let dir = data_dir();
    let mut notices = Vec::new();
    let mut settings = SettingsFile::open(&dir, &mut notices);
    args.apply_to(settings.for_this_run());
    let mut stage = Stage::new(settings.settings().clone(), args.mode, args.seed);
    stage.tell(notices);

    let window_file = std::path::absolute(dir.join("window.json")).unwrap_or_default();
    let window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED)
        .with_filename(window_file.to_string_lossy());
    let app = tauri::Builder::default()
        .plugin(window_state.build())
        .manage(Host::new(stage))
        .manage(Mutex::new(settings))
        .manage(Scores::in_dir(&dir))
        .manage(Watchdog::start())
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())
        .unwrap_or_else(|error| ferromino_cli::refuse("ferromino", error));

    let handle = app.handle().clone();
    let ticker = std::thread::spawn(move || {
        // Emitting fails only once the window has gone.
        ticker::run(&handle.state(), &handle.state(), |state| drop(handle.emit("state", state)));
    });
    let handle = app.handle().clone();
    let code = app.run_return(|_, _| {});
    // A game that ended in the last moment is still on its way to disk.
    handle.state::<Host>().close();
    std::process::exit(if ticker.join().is_ok() { code } else { 1 });
}
