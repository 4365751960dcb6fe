//! Telling what a file is from what it holds.

use std::{
    borrow::Cow,
    io::{ErrorKind, Read},
};

use flate2::read::GzDecoder;

use super::{
    error::{ImportError, brief},
    jstris,
    limits::{MAX_BYTES, MAX_UNPACKED_BYTES, MEGABYTE},
};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// The most that a link, or a shortcut file that holds one, is taken to be long.
const MAX_LINK_BYTES: usize = 2048;

/// The content of a gzipped file, and any other file as it is.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, ImportError> {
    let too_large = |limit| ImportError::TooLarge { limit_mb: (limit / MEGABYTE) as u32 };
    if bytes.len() > MAX_BYTES {
        return Err(too_large(MAX_BYTES));
    }
    if !bytes.starts_with(&GZIP_MAGIC) {
        return Ok(Cow::Borrowed(bytes));
    }
    let mut content = Vec::new();
    match GzDecoder::new(bytes).take(MAX_UNPACKED_BYTES as u64 + 1).read_to_end(&mut content) {
        Ok(size) if size > MAX_UNPACKED_BYTES => Err(too_large(MAX_UNPACKED_BYTES)),
        Ok(_) => Ok(Cow::Owned(content)),
        Err(error) if error.kind() == ErrorKind::UnexpectedEof => Err(ImportError::CutOff),
        Err(error) => Err(ImportError::Damaged(brief(error))),
    }
}

/// Which importer a text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    /// Any JSON object that is not Jstris's.
    Tetrio,
    /// JSON with `c` and `d`, or lz-string's URI form.
    Jstris,
}

impl Content {
    /// `text` is trimmed.
    pub(super) fn of(text: &str) -> Result<Content, ImportError> {
        let mentions = |site| text.len() <= MAX_LINK_BYTES && text.to_lowercase().contains(site);
        match text.chars().next() {
            None => Err(ImportError::CutOff),
            _ if jstris::resembles_replay(text) => Ok(Content::Jstris),
            Some('{') => Ok(Content::Tetrio),
            Some('<') if is_html(text) => Err(ImportError::WebPage),
            _ if mentions("tetr.io/") || mentions("tetrio://") => Err(ImportError::TetrioLink),
            _ if mentions("jstris.jezevec10.com") => Err(ImportError::JstrisLink),
            _ => Err(ImportError::NotAReplay),
        }
    }
}

fn is_html(text: &str) -> bool {
    let start = text.chars().take(1024).collect::<String>().to_ascii_lowercase();
    ["<!doctype html", "<html", "<head", "<body"].iter().any(|tag| start.contains(tag))
}
