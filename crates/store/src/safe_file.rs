//! Changing a file that other copies of the game share, so that a kill or a race loses nothing.
//!
//! Hold [`FileLock::exclusive`] from reading the file until [`replace`] has returned.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

/// As long as SQLite waits for a busy database.
const PATIENCE: Duration = Duration::from_secs(5);
const TRY_EVERY: Duration = Duration::from_millis(2);
/// Linux's limit. A ring of links ends here, and fails when it is opened.
const MOST_LINKS: usize = 40;

/// A turn at a file, among threads and programs, until it is dropped or the program ends.
///
/// It locks `settings.lock` for `settings.json`, since a lock would not outlast a replacement.
/// Where that cannot be made or locked, as in a read-only folder, every turn is granted at once.
#[derive(Debug)]
pub(crate) struct FileLock {
    _held: Option<File>,
}

impl FileLock {
    /// Waits up to five seconds for every other turn to end. Makes the file's folder if need be.
    pub(crate) fn exclusive(file: &Path) -> io::Result<FileLock> {
        FileLock::take(file, File::try_lock)
    }

    /// The same for a turn that others may share, during which the file is not replaced.
    pub(crate) fn shared(file: &Path) -> io::Result<FileLock> {
        FileLock::take(file, File::try_lock_shared)
    }

    fn take(file: &Path, try_lock: fn(&File) -> Result<(), TryLockError>) -> io::Result<FileLock> {
        fs::create_dir_all(folder_of(file))?;
        let mut options = File::options();
        options.read(true).write(true).create(true);
        let Ok(lock) = options.open(file.with_extension("lock")) else {
            return Ok(FileLock { _held: None });
        };
        let start = Instant::now();
        while let Err(TryLockError::WouldBlock) = try_lock(&lock) {
            if start.elapsed() > PATIENCE {
                return Err(io::ErrorKind::ResourceBusy.into());
            }
            thread::sleep(TRY_EVERY);
        }
        Ok(FileLock { _held: Some(lock) })
    }
}

/// Gives `file` new content, whole or not at all, which is on the disk when this returns. It keeps
/// its permissions, and a symbolic link stays one.
pub(crate) fn replace(file: &Path, content: &[u8]) -> io::Result<()> {
    let file = behind_links(file);
    // Without the temporary name, the same trouble gives the same message each time.
    let mut new = tempfile::NamedTempFile::new_in(folder_of(&file)).map_err(|why| why.kind())?;
    new.as_file_mut().write_all(content)?;
    if let Ok(old) = fs::metadata(&file) {
        // Some file systems have no permissions to set.
        let _ = new.as_file().set_permissions(old.permissions());
    }
    new.as_file().sync_all()?;
    new.persist(&file)?;
    // Windows and some network drives cannot sync a folder.
    let _ = File::open(folder_of(&file)).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Where the content of `file` is, or would be: a link may lead to a file that is not there yet.
pub(crate) fn behind_links(file: &Path) -> PathBuf {
    let mut file = file.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&file) else { break };
        file = folder_of(&file).join(target);
    }
    file
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."))
}
