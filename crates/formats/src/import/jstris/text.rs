//! From a replay as it was pasted or saved to its JSON.

use super::lz_string;
use crate::import::{
    error::ImportError,
    limits::{MAX_JSTRIS_BYTES, MEGABYTE},
};

/// What lz-string makes of `{"c"`.
const PACKED_START: &str = "N4Ig";
/// What code, chats and word processors put round a text.
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// The most times that a replay is taken to have been quoted or packed, one inside another.
const MAX_LAYERS: usize = 6;
const TOO_LARGE: ImportError =
    ImportError::TooLarge { limit_mb: (MAX_JSTRIS_BYTES / MEGABYTE) as u32 };

/// Whether the text starts as a replay does, so that a broken one still gets a fitting message.
pub(in crate::import) fn resembles_replay(text: &str) -> bool {
    let text = unquoted(text);
    let Some(members) = text.strip_prefix('{') else {
        // Packed twice, a replay starts otherwise.
        return text.starts_with(PACKED_START) || lz_string::is_in_alphabet(text);
    };
    let first_key = members.trim_start().split(['"', '\\']).find(|part| !part.is_empty());
    matches!(first_key, Some("c" | "d")) || text.contains("\"softDropId\"")
}

/// Takes off quotes and packing until a JSON object is left.
pub(super) fn to_json(text: &str) -> Result<String, ImportError> {
    if text.len() > MAX_JSTRIS_BYTES {
        return Err(TOO_LARGE);
    }
    let mut text = text.to_owned();
    for _ in 0..MAX_LAYERS {
        text = match (serde_json::from_str::<String>(&text), unquoted(&text)) {
            (Ok(inner), _) => inner,
            // Mail and editors break long lines even inside a string.
            (_, json) if json.starts_with('{') => return Ok(json.replace(['\r', '\n'], "")),
            (_, packed) => unpack(packed)?,
        };
    }
    Err(ImportError::NotAReplay)
}

fn unquoted(text: &str) -> &str {
    // A Markdown fence may name a language.
    let text =
        ["```json", "```text"].iter().find_map(|fence| text.strip_prefix(fence)).unwrap_or(text);
    text.trim_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter))
}

/// A space is a `+` that has been through an address or a form, or else it is layout. Read the
/// wrong way, all the bits after it are out of step and the unpacking fails.
fn unpack(packed: &str) -> Result<String, ImportError> {
    let unpack =
        |text: &str| lz_string::unpack(&text.replace(char::is_whitespace, ""), MAX_JSTRIS_BYTES);
    let result = if packed.contains(' ') && !packed.contains('+') {
        unpack(&packed.replace(' ', "+")).or_else(|error| unpack(packed).or(Err(error)))
    } else {
        unpack(packed)
    };
    result.map_err(|error| match error {
        _ if !packed.starts_with(PACKED_START) => ImportError::NotAReplay,
        lz_string::Error::CutOff => ImportError::CutOff,
        lz_string::Error::TooLarge => TOO_LARGE,
        other => ImportError::Damaged(other.to_string()),
    })
}
