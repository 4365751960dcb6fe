//! The shell around the game: one mutex, one tick thread, commands in and snapshots out.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod args;
mod closing;
mod commands;
mod console;
mod fine_timer;
mod host;
mod key_labels;
mod pads;
#[cfg(target_os = "linux")]
mod prompt_paint;
mod rendering;
mod speaker;
mod window_place;

use std::{
    process::ExitCode,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
    time::Instant,
};

use ferromino_app::command_line::refuse;
use ferromino_sound::Listener;
use ferromino_store::data_dir;
use tauri::{AppHandle, DragDropEvent, Emitter, Manager, RunEvent, WindowEvent};

use args::Args;
use closing::Closer;
use fine_timer::FineTimer;
use host::{Host, replay_file, tick_thread};
use rendering::Watchdog;
use speaker::Heard;
use window_place::WindowPlace;

fn main() -> ExitCode {
    console::attach();
    #[cfg(windows)]
    if std::env::args_os().nth(1).is_some_and(|first| first == "--as-cli") {
        return ferromino_cli::run(std::env::args_os().skip(1));
    }
    let (args, dir) = (Args::read(), data_dir());
    // Before any thread starts.
    rendering::prepare();
    let host = args.start_host(&dir);

    let window_place = WindowPlace::in_dir(&dir);
    let app = tauri::Builder::default()
        .plugin(window_place.plugin())
        .plugin(tauri_plugin_dialog::init())
        .manage(window_place)
        .manage(Arc::clone(&host))
        .manage(Watchdog::start())
        .on_window_event(|window, event| {
            if let WindowEvent::Resized(_) = event {
                window.state::<WindowPlace>().follow(window);
            }
        })
        .invoke_handler(commands::handle)
        .build(tauri::generate_context!())
        .unwrap_or_else(|error| refuse("ferromino", error));

    let tick_thread = start_ticking(Arc::clone(&host), app.handle().clone());
    let closer = Closer::start(app.handle().clone(), Arc::clone(&host), tick_thread);
    app.run(move |app, event| match event {
        RunEvent::Exit => {
            app.state::<WindowPlace>().put_back();
            closer.finish();
        }
        event => open_files_from(&host, event),
    });
    ExitCode::SUCCESS
}

/// Each snapshot goes to the page, and its cues to the speaker.
fn start_ticking(host: Arc<Host>, app: AppHandle) -> JoinHandle<()> {
    // Never waited for: an audio driver that hangs must not keep the game from closing.
    let (to_speaker, heard) = mpsc::channel();
    thread::spawn(move || speaker::run(&heard));
    let (mut listener, mut fine_timer) = (Listener::default(), FineTimer::default());
    thread::spawn(move || {
        tick_thread::run(&host, |snapshot, changes, volumes| {
            // Emitting fails only once the window has gone. The web view gets only what it listens for.
            drop(app.emit("changes", changes));
            drop(app.emit("state", snapshot));
            fine_timer.set(snapshot.is_in_play());
            let (cues, level) = (listener.hear(snapshot.audible()), snapshot.music_level());
            let fanfare = listener.fanfare();
            drop(to_speaker.send(Heard { at: Instant::now(), cues, fanfare, level, volumes }));
        });
    })
}

fn open_files_from(host: &Arc<Host>, event: RunEvent) {
    let paths = match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => paths,
        // macOS passes a double-clicked file as an event, not as an argument.
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            urls.iter().filter_map(|url| url.to_file_path().ok()).collect()
        }
        _ => return,
    };
    replay_file::open(host, paths);
}
