//! The thread that imports new replays from a folder such as Downloads, if the player has chosen one.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, SystemTime},
};

use ferromino_store::{Fault, Notice, may_be_replay};
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use super::Host;

/// A download is read once nothing has been written in the folder for this long.
const QUIET: Duration = Duration::from_millis(700);
/// But one that goes on and on does not hold up the others for longer than this many changes.
const MOST_CHANGES: usize = 2_000;

/// Watches for as long as it is kept.
pub(super) struct WatchedFolder {
    folder: PathBuf,
    _watcher: Option<RecommendedWatcher>,
}

/// Starts or stops watching, as the settings now say.
pub(crate) fn follow_settings(host: &Arc<Host>) {
    let wanted = host.look(|app| app.settings().watched_folder().map(Path::to_owned));
    let mut watched = host.watched_folder.lock();
    if watched.as_ref().map(|it| &it.folder) == wanted.as_ref() {
        return;
    }
    if watched.is_some() {
        // Another folder is read from its start.
        drop(fs::remove_file(stamp(host)));
    }
    *watched = wanted.map(|folder| {
        let watcher = watch(host, &folder).map_err(|error| {
            let notice = Notice::CannotOpen {
                file: folder.display().to_string(),
                problem: Fault::of(&error),
            };
            host.change(|app, _| app.tell([notice]));
        });
        WatchedFolder { folder, _watcher: watcher.ok() }
    });
}

fn watch(host: &Arc<Host>, folder: &Path) -> notify::Result<RecommendedWatcher> {
    let (changed, changes) = mpsc::sync_channel(1);
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        // Reading a file is an event too.
        if event.is_ok_and(|event| event.kind.is_create() || event.kind.is_modify()) {
            let _ = changed.try_send(());
        }
    })?;
    watcher.watch(folder, RecursiveMode::NonRecursive)?;
    let (host, folder) = (Arc::clone(host), folder.to_owned());
    thread::spawn(move || {
        import_new(&host, &folder);
        while changes.recv().is_ok() {
            for _ in 0..MOST_CHANGES {
                if changes.recv_timeout(QUIET).is_err() {
                    break;
                }
            }
            import_new(&host, &folder);
        }
    });
    Ok(watcher)
}

/// Only what has come since the last look, so that a game that was deleted does not come back.
fn import_new(host: &Host, folder: &Path) {
    let (stamp, now) = (stamp(host), SystemTime::now());
    let since = fs::metadata(&stamp).and_then(|it| it.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
    let is_new = |path: &PathBuf| fs::metadata(path).is_ok_and(|file| arrived_at(&file) >= since);
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files =
        entries.map(|it| it.path()).filter(|it| is_new(it) && may_be_replay(it)).peekable();
    if files.peek().is_some() {
        host.import_quietly(files);
    }
    // Without it, the same files are only found to be there already. A file's time can lag the clock.
    drop(File::create(stamp).and_then(|file| file.set_modified(now - Duration::from_millis(50))));
}

/// A file that is moved in keeps the time of its last write.
#[cfg(unix)]
fn arrived_at(file: &fs::Metadata) -> SystemTime {
    use std::os::unix::fs::MetadataExt;
    SystemTime::UNIX_EPOCH + Duration::new(file.ctime().max(0) as u64, file.ctime_nsec() as u32)
}

#[cfg(not(unix))]
fn arrived_at(file: &fs::Metadata) -> SystemTime {
    file.created().into_iter().chain(file.modified()).max().unwrap_or(SystemTime::UNIX_EPOCH)
}

/// An empty file whose time is that of the last look.
fn stamp(host: &Host) -> PathBuf {
    host.scores.path().with_file_name("watched.stamp")
}
