//! `ferromino.log` in the data folder. The game's own warnings go to stderr too.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, SyncSender},
    thread,
};

use ferromino_app::command_line::printable;
use jiff::Timestamp;
use log::{Level, LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;

/// Past this size the log becomes `ferromino.old.log`, in place of the one before.
const MOST_BYTES: u64 = 256 << 10;
/// While nobody reads stderr, lines past this many are left out of it.
const MOST_WAITING_LINES: usize = 100;

struct LogFile {
    path: Mutex<PathBuf>,
    to_stderr: SyncSender<String>,
}

/// Starts logging, and returns the log's path.
pub(crate) fn start(dir: &Path) -> PathBuf {
    let path = dir.join("ferromino.log");
    let (to_stderr, lines) = mpsc::sync_channel::<String>(MOST_WAITING_LINES);
    // A full pipe blocks its writer, and that must never be a thread of the game.
    thread::spawn(move || {
        for line in lines {
            let _ = writeln!(io::stderr(), "ferromino: {line}");
        }
    });
    let logger = LogFile { path: Mutex::new(path.clone()), to_stderr };
    log::set_logger(Box::leak(Box::new(logger))).expect("logging is started once");
    log::set_max_level(LevelFilter::Info);
    log::info!("Ferromino {} started on {}", env!("CARGO_PKG_VERSION"), std::env::consts::OS);
    path
}

impl Log for LogFile {
    fn enabled(&self, about: &Metadata) -> bool {
        is_ours(about) || about.level() <= Level::Warn
    }

    fn log(&self, record: &Record) {
        if !self.enabled(record.metadata()) {
            return;
        }
        let text = printable(&record.args().to_string());
        let line =
            format!("{:.3} {} {}: {text}\n", Timestamp::now(), record.level(), record.target());
        // There is nowhere left to say that the log cannot be written.
        let _ = append(&self.path.lock(), &line);
        if is_ours(record.metadata()) && record.level() <= Level::Warn {
            let _ = self.to_stderr.try_send(text);
        }
    }

    fn flush(&self) {}
}

fn is_ours(about: &Metadata) -> bool {
    about.target().starts_with("ferromino")
}

/// The file is opened for each line, so that several copies of the game can share and rotate it.
fn append(path: &Path, line: &str) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.len() + line.len() as u64 > MOST_BYTES) {
        fs::rename(path, path.with_extension("old.log"))?;
    }
    if let Some(dir) = path.parent() {
        fs::create_dir_all(dir)?;
    }
    File::options().create(true).append(true).open(path)?.write_all(line.as_bytes())
}

#[test]
fn the_log_keeps_its_latest_lines_in_two_small_files() {
    let dir = tempfile::tempdir().unwrap();
    let path = dir.path().join("data/ferromino.log");
    for number in 0..1_000 {
        append(&path, &format!("{number:999}\n")).unwrap();
    }
    let [old, new] =
        [path.with_extension("old.log"), path].map(|it| fs::read_to_string(it).unwrap());
    assert!(old.len().max(new.len()) as u64 <= MOST_BYTES);
    let kept: Vec<u32> = (old + &new).split_whitespace().map(|it| it.parse().unwrap()).collect();
    assert_eq!(kept, Vec::from_iter(524..1_000));
}
