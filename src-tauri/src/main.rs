//! The shell around the game: one mutex, one tick thread, commands in and snapshots out.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod clock;
mod commands;
mod console;
mod host;
mod keeper;
mod pads;
mod rendering;
mod replay_file;
mod speaker;
mod stage;
mod thinker;
mod ticker;
mod window_place;

use std::io::{IsTerminal, stderr};

use ferromino_cli::refuse;
use ferromino_play::Viewer;
use ferromino_store::{Notice, Scores, Settings, SettingsFile, data_dir};
use parking_lot::Mutex;
use tauri::{AppHandle, DragDropEvent, Emitter, Manager, RunEvent, WindowEvent};

use args::Args;
use host::Host;
use rendering::Watchdog;
use stage::{Opening, Stage};
use window_place::WindowPlace;

fn main() {
    console::attach();
    let args = Args::read();
    let dir = data_dir();
    let mut notices = Vec::new();
    let mut settings = SettingsFile::open(&dir, &mut notices);
    args.apply_to(settings.for_this_run());
    let stage = set_stage(&args, settings.settings(), notices);
    rendering::prepare();

    let window_place = WindowPlace::in_dir(&dir);
    let app = tauri::Builder::default()
        .plugin(window_place.plugin())
        .plugin(tauri_plugin_dialog::init())
        .manage(window_place)
        .manage(Host::new(stage))
        .manage(Mutex::new(settings))
        .manage(Scores::in_dir(&dir))
        .manage(Watchdog::start())
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())
        .unwrap_or_else(|error| refuse("ferromino", error));

    let handle = app.handle().clone();
    let mut ticker = Some(std::thread::spawn(move || {
        // Emitting fails only once the window has gone.
        ticker::run(&handle.state(), &handle.state(), |state| drop(handle.emit("state", state)));
    }));
    app.run(move |app, event| match event {
        // On macOS the process ends straight after this event, so the disk is waited for here.
        RunEvent::Exit => {
            app.state::<WindowPlace>().put_back();
            app.state::<Host>().close();
            ticker.take().map(std::thread::JoinHandle::join);
        }
        event => open_files_from(app, event),
    });
}

fn set_stage(args: &Args, settings: &Settings, mut notices: Vec<Notice>) -> Stage {
    let recording = args.replay_file.as_deref().and_then(|path| match replay_file::read(path) {
        Ok(recording) => Some(recording),
        Err(notice) if stderr().is_terminal() => refuse("ferromino", notice),
        // After a double click, only the window can say what is wrong.
        Err(notice) => {
            notices.push(notice);
            None
        }
    });
    let opening = args
        .mode
        .map(|mode| Opening::Game { mode, autoplay: args.autoplay })
        .or(recording.as_ref().map(|_| Opening::Replay));
    let mut stage = Stage::new(settings.clone(), opening, args.seed);
    stage.show_replay(0, recording.map(Viewer::new));
    stage.notices.tell(notices);
    stage
}

fn open_files_from(app: &AppHandle, event: RunEvent) {
    let path = match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => paths.into_iter().next(),
        // macOS passes a double-clicked file as an event, not as an argument.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => urls.first().and_then(|url| url.to_file_path().ok()),
        _ => None,
    };
    if let Some(path) = path {
        replay_file::open(app, &path);
    }
}
