//! Commands for watching replays, and for the files that the player opens and exports.

use std::{fs, path::PathBuf};

use ferromino_formats::Replay;
use ferromino_play::{Control, Recording};
use ferromino_store::{Fault, Filter, Notice, Scores, to_csv};
use tauri::{Manager, State, Window, Wry, async_runtime::spawn_blocking};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::{host::Host, replay_file};

#[tauri::command(async)]
pub(super) fn watch_game(host: State<Host>, scores: State<Scores>, id: i64) {
    let recording = match scores.replay(id) {
        Ok(Some(bytes)) => Recording::from_bytes(&bytes).map_err(Fault::Replay),
        Ok(None) => Err(Fault::Deleted),
        Err(error) => Err(Fault::of(&error)),
    };
    let file = scores.path().display().to_string();
    replay_file::show(&host, recording.map_err(|problem| Notice::CannotOpen { file, problem }));
}

#[tauri::command]
pub(super) fn control_replay(host: State<Host>, control: Control) {
    host.command(|stage, now| stage.control_replay(now, control));
}

#[tauri::command]
pub(super) fn close_replay(host: State<Host>) {
    host.command(|stage, now| stage.show_replay(now, None));
}

#[tauri::command]
pub(super) fn open_replay(window: Window, kind: String) {
    let app = window.app_handle().clone();
    dialog(&window, kind, Replay::EXTENSION).pick_file(move |picked| {
        if let Some(path) = picked.and_then(|path| path.into_path().ok()) {
            replay_file::open(&app, &path);
        }
    });
}

/// Gives the file that was written, if one was.
#[tauri::command]
pub(super) async fn export_replay(
    window: Window,
    host: State<'_, Host>,
    kind: String,
    name: String,
) -> tauri::Result<Option<PathBuf>> {
    let Some(replay) = host.look(|stage| stage.recording().cloned()).map(|shown| shown.replay())
    else {
        return Ok(None);
    };
    let path = ask_where(&window, kind, &name, Replay::EXTENSION).await?;
    Ok(path.and_then(|path| write(&host, path, Ok(replay.to_bytes()))))
}

/// Gives the file that was written, if one was.
#[tauri::command]
pub(super) async fn export_history(
    window: Window,
    host: State<'_, Host>,
    scores: State<'_, Scores>,
    filter: Filter,
    kind: String,
    name: String,
) -> tauri::Result<Option<PathBuf>> {
    let path = ask_where(&window, kind, &name, "csv").await?;
    let sheet =
        || scores.list(filter).map(|games| to_csv(&games)).map_err(|error| Fault::of(&error));
    Ok(path.and_then(|path| write(&host, path, sheet())))
}

/// `kind` is what the dialog calls such files.
fn dialog(window: &Window, kind: String, extension: &str) -> FileDialogBuilder<Wry> {
    window.dialog().file().set_parent(window).add_filter(kind, &[extension])
}

async fn ask_where(
    window: &Window,
    kind: String,
    name: &str,
    extension: &str,
) -> tauri::Result<Option<PathBuf>> {
    let dialog = dialog(window, kind, extension).set_file_name(format!("{name}.{extension}"));
    spawn_blocking(|| dialog.blocking_save_file()?.into_path().ok()).await
}

fn write(host: &Host, path: PathBuf, content: Result<Vec<u8>, Fault>) -> Option<PathBuf> {
    let written =
        content.and_then(|bytes| fs::write(&path, bytes).map_err(|error| Fault::of(&error)));
    let Err(problem) = written else { return Some(path) };
    let notice = Notice::CannotWrite { file: path.display().to_string(), problem };
    host.command(|stage, _| stage.notices.tell(vec![notice]));
    None
}
