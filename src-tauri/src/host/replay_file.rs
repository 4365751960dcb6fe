//! Opening a replay, whether from the database, a dialog, a drop or the command line.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use ferromino_app::{Loaded, Visit, command_line::read_replay};
use ferromino_formats::ReplayError;
use ferromino_play::{Recording, Viewer};
use ferromino_store::{Fault, Notice};

use super::Host;

pub(crate) fn read(path: &Path) -> Result<Recording, Notice> {
    let cannot_open = |problem| Notice::CannotOpen { file: path.display().to_string(), problem };
    read_replay(path).map_err(|error| cannot_open(Fault::of(error.root_cause())))
}

/// Plays the recording, or tells the player why there is none.
pub(super) fn show(host: &Host, visit: Visit, recording: Result<Recording, Notice>) {
    match recording.map(Viewer::new) {
        Ok(viewer) => {
            host.change(|app, now| app.open(now, visit, Loaded::Replay(viewer.into())));
        }
        Err(notice) => host.change(|app, _| app.tell([notice])),
    }
}

/// Whether a file failed to open only because it is none of ours.
pub(crate) fn is_foreign(failure: &Notice) -> bool {
    matches!(failure, Notice::CannotOpen { problem: Fault::Replay(ReplayError::OtherFile), .. })
}

/// Shows a replay of ours, or imports any other files and folders, without holding up the caller.
pub(crate) fn open(host: &Arc<Host>, paths: Vec<PathBuf>) {
    if paths.is_empty() {
        return;
    }
    let (host, visit) = (Arc::clone(host), host.look(|app| app.visit()));
    thread::spawn(move || match &paths[..] {
        [file] if file.is_file() => match read(file) {
            Err(failure) if is_foreign(&failure) => host.import_paths(&paths, visit),
            recording => show(&host, visit, recording),
        },
        _ => host.import_paths(&paths, visit),
    });
}
