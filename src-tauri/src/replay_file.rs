//! Opening a replay file, whether from a dialog, a drop or the command line.

use std::path::Path;

use ferromino_play::{Control, Recording, Viewer};
use ferromino_store::{Fault, Notice};
use tauri::{AppHandle, Manager};

use crate::host::Host;

pub(crate) fn read(path: &Path) -> Result<Recording, Notice> {
    let cannot_open = |problem| Notice::CannotOpen { file: path.display().to_string(), problem };
    ferromino_cli::read_replay(path).map_err(|error| cannot_open(Fault::of(error.root_cause())))
}

/// Plays the recording, or tells the player why there is none.
pub(crate) fn show(host: &Host, recording: Result<Recording, Notice>) {
    let viewer = recording.map(Viewer::new);
    host.command(|stage, now| match viewer {
        Ok(viewer) => {
            stage.show_replay(now, Some(viewer));
            stage.control_replay(now, Control::Play(true));
        }
        Err(notice) => stage.notices.tell(vec![notice]),
    });
}

/// Reads and shows a file without holding up the main thread.
pub(crate) fn open(app: &AppHandle, path: &Path) {
    let (app, path) = (app.clone(), path.to_owned());
    std::thread::spawn(move || show(&app.state(), read(&path)));
}
