//! Bringing files and folders from other programs into the library.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use ferromino_formats::import::{self, ImportError, Skipped};
use flate2::{Compression, write::GzEncoder};
use serde::Serialize;
use ts_rs::TS;
use walkdir::WalkDir;

use crate::{LibraryGame, Notice, Scores, scores::ReadFile};

/// Files are stored in one transaction up to this many, or this many bytes, to spare the disk.
const BATCH: (usize, usize) = (50, 4 << 20);
/// In bytes.
const GLANCE: usize = 64;
const GZIP: [u8; 2] = [0x1F, 0x8B];

/// What came of one file.
#[derive(Debug)]
#[non_exhaustive]
pub struct FileReport {
    /// Its path, or what stands for one.
    pub file: String,
    /// Those that are in the library now, each with whether it is new there.
    pub games: Vec<(LibraryGame, bool)>,
    /// Those that were left out.
    pub skipped: Vec<Skipped>,
    /// Why it gave no games at all.
    pub problem: Option<FileProblem>,
    is_bystander: bool,
}

/// Why a file gave no games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum FileProblem {
    /// In the system's words.
    #[error("{0}")]
    Unreadable(String),
    /// It is no replay that can be read.
    #[error(transparent)]
    Refused(ImportError),
    /// A notice says why.
    #[error("the library could not be written")]
    NotStored,
}

/// Reads files one at a time, and stores them in batches. Its memory does not grow with their number.
pub struct Importer<'a> {
    scores: &'a Scores,
    batch: Vec<ReadFile>,
}

/// The files that `path` stands for: itself, or whatever in its folder and those below may be a
/// replay, the oldest first. An entry that cannot be listed is given too, so that reading it says why.
pub fn replay_files(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let by_age = |entry: &walkdir::DirEntry| {
        (entry.metadata().ok().and_then(|it| it.modified().ok()), entry.file_name().to_owned())
    };
    WalkDir::new(path).sort_by_key(by_age).into_iter().filter_map(|entry| match entry {
        Ok(entry) if entry.path().is_dir() => None,
        Ok(entry) if entry.depth() > 0 && !may_be_replay(entry.path()) => None,
        Ok(entry) => Some(entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    })
}

/// A glance at a file's first bytes, which passes over nearly all else that a folder holds.
pub fn may_be_replay(path: &Path) -> bool {
    let mut start = Vec::new();
    // A pipe or a device would never end.
    if !path.is_file()
        || File::open(path).and_then(|it| it.take(GLANCE as u64).read_to_end(&mut start)).is_err()
    {
        return false;
    }
    let is_json = encoding_rs::UTF_8.decode(&start).0.trim_start().starts_with('{');
    start.starts_with(&GZIP) || is_json || starts_as_jstris(&start) || is_named_as_replay(path)
}

fn starts_as_jstris(bytes: &[u8]) -> bool {
    let text = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(GLANCE)]).0;
    let text = text.trim_start_matches(|it: char| it.is_whitespace() || "\"`{".contains(it));
    text.starts_with("N4Ig") || text.starts_with("c\":")
}

fn is_named_as_replay(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    [".ttr", ".ttrm"].iter().any(|ending| name.trim_end_matches(".gz").ends_with(ending))
}

impl<'a> Importer<'a> {
    /// Call [`Importer::flush`] after the last file.
    pub fn new(scores: &'a Scores) -> Importer<'a> {
        Importer { scores, batch: Vec::new() }
    }

    /// Reads a file and plays it through. Gives the reports that are ready, which may be earlier files'.
    pub fn add_file(&mut self, path: &Path, notices: &mut Vec<Notice>) -> Vec<FileReport> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        let limit = import::MAX_BYTES as u64 + 1;
        match File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes)) {
            Ok(_) => self.add_bytes(name, &bytes, notices),
            Err(error) => {
                vec![FileReport::failed(name, FileProblem::Unreadable(error.to_string()))]
            }
        }
    }

    /// The same for what was pasted or piped in.
    pub fn add_bytes(
        &mut self,
        name: String,
        bytes: &[u8],
        notices: &mut Vec<Notice>,
    ) -> Vec<FileReport> {
        let content = match import::read(bytes) {
            Ok(content) => content,
            Err(error) => {
                let is_bystander = !is_named_as_replay(name.as_ref()) && !starts_as_jstris(bytes);
                let report = FileReport::failed(name, FileProblem::Refused(error));
                return vec![FileReport { is_bystander, ..report }];
            }
        };
        let gzipped = gzip(bytes).expect("a Vec takes any bytes");
        self.batch.push(ReadFile { name, gzipped, content });
        let held: usize = self.batch.iter().map(|file| file.gzipped.len()).sum();
        if self.batch.len() < BATCH.0 && held < BATCH.1 { Vec::new() } else { self.flush(notices) }
    }

    /// Stores the files that are waiting, and gives their reports.
    pub fn flush(&mut self, notices: &mut Vec<Notice>) -> Vec<FileReport> {
        if self.batch.is_empty() {
            return Vec::new();
        }
        let mut stored = self.scores.add_imports(&self.batch, notices).map(Vec::into_iter);
        let report = |ReadFile { name, content, .. }| match stored.as_mut().and_then(Iterator::next)
        {
            Some(games) => {
                let skipped = content.games.into_iter().filter_map(Result::err).collect();
                FileReport { file: name, games, skipped, problem: None, is_bystander: false }
            }
            None => FileReport::failed(name, FileProblem::NotStored),
        };
        self.batch.drain(..).map(report).collect()
    }
}

impl FileReport {
    /// Whether it is just some other file that lay in a folder.
    pub fn is_bystander(&self) -> bool {
        self.is_bystander
    }

    fn failed(file: String, problem: FileProblem) -> FileReport {
        FileReport {
            file,
            games: Vec::new(),
            skipped: Vec::new(),
            problem: Some(problem),
            is_bystander: false,
        }
    }
}

fn gzip(bytes: &[u8]) -> io::Result<Vec<u8>> {
    if bytes.starts_with(&GZIP) {
        return Ok(bytes.to_vec());
    }
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes)?;
    encoder.finish()
}
