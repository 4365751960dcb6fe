//! Opening a replay, whether from the database, a dialog, a drop or the command line.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
    thread,
};

use ferromino_app::{Command, Loaded, Visit, command_line::read_replay};
use ferromino_formats::ReplayError;
use ferromino_play::{Recording, Viewer};
use ferromino_store::{Fault, Notice};

use super::Host;

pub(crate) fn read(path: &Path) -> Result<Recording, Notice> {
    let cannot_open = |problem| Notice::CannotOpen { file: path.display().to_string(), problem };
    read_replay(path).map_err(|error| cannot_open(Fault::of(error.root_cause())))
}

/// Plays the recording, or tells the player why there is none. `game` is its id, if it is stored.
pub(super) fn show(
    host: &Host,
    visit: Visit,
    recording: Result<Recording, Notice>,
    game: Option<i64>,
) {
    match recording.map(Viewer::new) {
        Ok(viewer) => {
            host.change(|app, now| app.open(now, visit, Loaded::Replay(viewer.into(), game)));
        }
        Err(notice) => host.change(|app, _| app.tell([notice])),
    }
}

/// Whether a file failed to open only because it is none of ours.
pub(crate) fn is_foreign(failure: &Notice) -> bool {
    matches!(failure, Notice::CannotOpen { problem: Fault::Replay(ReplayError::OtherFile), .. })
}

/// Pauses any game, imports other programs' files and any folders, and shows the first replay of
/// ours, without holding up the caller.
pub(crate) fn open(host: &Arc<Host>, mut paths: Vec<PathBuf>) {
    if paths.is_empty() {
        return;
    }
    host.change(|app, now| app.command(now, Command::Interrupt));
    let (host, visit) = (Arc::clone(host), host.look(|app| app.visit()));
    thread::spawn(move || {
        let mut ours = None;
        paths.retain(|path| match path.is_file().then(|| read(path)) {
            Some(recording) if !recording.as_ref().is_err_and(is_foreign) => {
                ours.get_or_insert(recording);
                false
            }
            _ => true,
        });
        if let Some(recording) = ours {
            show(&host, visit, recording, None);
        }
        if !paths.is_empty() {
            host.import_paths(&paths, visit);
        }
    });
}
