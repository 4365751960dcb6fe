//! The commands that need the window: its dialogs, its look and its end.

use std::{collections::BTreeMap, fs, path::PathBuf, sync::Arc, thread};

use ferromino_app::Loaded;
use ferromino_formats::Replay;
use ferromino_store::{Fault, Filter, Notice, Theme, to_csv};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tauri::{Emitter, Manager, Window, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use ts_rs::TS;

use crate::{
    host::{Host, replay_file},
    key_labels, pads,
    rendering::Watchdog,
    window_place::WindowPlace,
};

/// A `kind` is what a file dialog calls such files, and a `name` is the one that it suggests.
#[derive(Deserialize, TS, strum::VariantNames)]
#[serde(tag = "call", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "snake_case")]
#[ts(export)]
pub(super) enum WindowCommand {
    /// The page has painted its first frame.
    Drawn,
    /// The title bar follows the theme.
    DressWindow {
        theme: Theme,
        full_screen: bool,
    },
    Quit,
    KeyLabels,
    /// Any replays, ours or not. Their kind is told from their content, so the dialog hides none.
    OpenFiles {
        title: String,
    },
    ImportFolder {
        title: String,
    },
    /// Sets the watched folder, and returns once that is done.
    WatchFolder {
        title: String,
    },
    /// The path comes from the system's dialog alone, so the page cannot name a program to start.
    ChallengeBot {
        title: String,
    },
    OpenReplay {
        kind: String,
    },
    ExportReplay {
        kind: String,
        name: String,
    },
    ExportHistory {
        filter: Filter,
        kind: String,
        name: String,
    },
}

/// What the command of the same name gives. An export gives the file that was written, if one was.
#[derive(Serialize, TS)]
#[serde(tag = "call", content = "reply", rename_all = "snake_case")]
#[ts(export)]
enum WindowReply {
    ExportReplay(Option<PathBuf>),
    ExportHistory(Option<PathBuf>),
    KeyLabels(BTreeMap<String, char>),
    Done,
}

impl WindowCommand {
    /// An export waits for its dialog, so this must not run on the main thread.
    pub(super) fn run(self, window: &Window, host: &Arc<Host>) -> Result<Value, Value> {
        let mut reply = WindowReply::Done;
        match self {
            WindowCommand::Drawn => drawn(window),
            WindowCommand::DressWindow { theme, full_screen } => {
                dress(window, theme, full_screen).map_err(|error| error.to_string())?;
            }
            WindowCommand::Quit => window.app_handle().exit(0),
            WindowCommand::KeyLabels => reply = WindowReply::KeyLabels(key_labels::read(window)),
            WindowCommand::ChallengeBot { title } => {
                pick(titled(window, title), host, |host, program| {
                    host.change(|app, now| app.open(now, app.visit(), Loaded::Bot(program)));
                });
            }
            WindowCommand::OpenReplay { kind } => {
                let dialog = dialog(window, kind, Replay::EXTENSION);
                pick(dialog, host, |host, path| replay_file::open(host, vec![path]));
            }
            WindowCommand::OpenFiles { title } => {
                let picked = titled(window, title).blocking_pick_files().into_iter().flatten();
                replay_file::open(host, picked.filter_map(|it| it.into_path().ok()).collect());
            }
            WindowCommand::ImportFolder { title } => {
                replay_file::open(host, pick_folder(titled(window, title)).into_iter().collect());
            }
            WindowCommand::WatchFolder { title } => {
                let downloads = window.path().download_dir().unwrap_or_default();
                if let Some(folder) = pick_folder(titled(window, title).set_directory(downloads)) {
                    host.change_settings(json!({ "watched_folder": folder.to_string_lossy() }))?;
                }
            }
            WindowCommand::ExportReplay { kind, name } => {
                let written = host.look(|app| app.recording()).and_then(|recording| {
                    let path = ask_where(window, kind, &name, Replay::EXTENSION)?;
                    write(host, path, Ok(recording.file().to_bytes()))
                });
                reply = WindowReply::ExportReplay(written);
            }
            WindowCommand::ExportHistory { filter, kind, name } => {
                let written = ask_where(window, kind, &name, "csv").and_then(|path| {
                    let games = host.read_scores(|scores| scores.list(filter));
                    let games = games.map_err(|error| Fault::of(&error));
                    write(host, path, games.map(|games| to_csv(&games)))
                });
                reply = WindowReply::ExportHistory(written);
            }
        }
        let mut reply = serde_json::to_value(reply).map_err(|error| json!(error.to_string()))?;
        Ok(reply["reply"].take())
    }
}

/// Looking for pads takes a moment, so it waits until the window has something in it.
fn drawn(window: &Window) {
    if window.state::<Watchdog>().call_off() {
        #[cfg(target_os = "linux")]
        crate::prompt_paint::start(window);
        let app = window.app_handle().clone();
        thread::spawn(move || pads::run(|event| drop(app.emit("pad", event))));
    }
}

fn dress(window: &Window, theme: Theme, full_screen: bool) -> tauri::Result<()> {
    let is_light = theme == Theme::Light;
    window.set_theme(Some(if is_light { tauri::Theme::Light } else { tauri::Theme::Dark }))?;
    window.state::<WindowPlace>().set_full_screen(window, full_screen)
}

fn titled(window: &Window, title: String) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).set_title(title)
}

fn pick_folder(dialog: FileDialogBuilder<Wry>) -> Option<PathBuf> {
    dialog.blocking_pick_folder()?.into_path().ok()
}

fn dialog(window: &Window, kind: String, extension: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).add_filter(kind, &[extension])
}

/// Returns at once, and calls `then` if the player picks a file.
fn pick(dialog: FileDialogBuilder<Wry>, host: &Arc<Host>, then: fn(&Arc<Host>, PathBuf)) {
    let host = Arc::clone(host);
    dialog.pick_file(move |picked| {
        if let Some(Ok(path)) = picked.map(FilePath::into_path) {
            then(&host, path);
        }
    });
}

fn ask_where(window: &Window, kind: String, name: &str, extension: &str) -> Option<PathBuf> {
    let dialog = dialog(window, kind, extension).set_file_name(format!("{name}.{extension}"));
    dialog.blocking_save_file()?.into_path().ok()
}

fn write(host: &Host, path: PathBuf, content: Result<Vec<u8>, Fault>) -> Option<PathBuf> {
    let written =
        content.and_then(|bytes| fs::write(&path, bytes).map_err(|error| Fault::of(&error)));
    let Err(problem) = written else { return Some(path) };
    let notice = Notice::CannotWrite { file: path.display().to_string(), problem };
    host.change(|app, _| app.tell([notice]));
    None
}
