//! Fumen's numbers, in base 64 with the lowest digit first, and its text.

use std::str::Bytes;

use super::error::FumenError;

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Four printable ASCII characters make a number in this base.
const TEXT_BASE: u32 = 96;
const MOST_TEXT: usize = 4_095;

pub(super) struct Reader<'a>(pub(super) Bytes<'a>);

impl Reader<'_> {
    pub(super) fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub(super) fn number(&mut self, digits: u32) -> Result<u32, FumenError> {
        (0..digits).try_fold(0, |number, place| {
            let letter = self.0.next().ok_or(FumenError::Damaged("it is cut short"))?;
            let digit = DIGITS.iter().position(|&digit| digit == letter);
            let digit =
                digit.ok_or(FumenError::Damaged("it has a character that fumen does not use"))?;
            Ok(number | (digit as u32) << (6 * place))
        })
    }

    pub(super) fn text(&mut self) -> Result<String, FumenError> {
        let (length, mut escaped) = (self.number(2)? as usize, String::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend(
                (0..4).map(|place| {
                    char::from(b' ' + (four / TEXT_BASE.pow(place) % TEXT_BASE) as u8)
                }),
            );
        }
        Ok(unescape(&escaped[..length]))
    }
}

pub(super) fn push_number(data: &mut Vec<u8>, number: u32, digits: u32) {
    data.extend((0..digits).map(|place| DIGITS[(number >> (6 * place) & 63) as usize]));
}

/// As much of it as fits.
pub(super) fn push_text(data: &mut Vec<u8>, text: &str) {
    let mut escaped = String::new();
    for letter in text.chars().map(escape) {
        if escaped.len() + letter.len() > MOST_TEXT {
            break;
        }
        escaped += &letter;
    }
    push_number(data, escaped.len() as u32, 2);
    for four in escaped.as_bytes().chunks(4) {
        push_number(
            data,
            four.iter().rev().fold(0, |number, &byte| number * TEXT_BASE + u32::from(byte - b' ')),
            5,
        );
    }
}

/// As JavaScript's `escape` does, which is what the format means.
fn escape(letter: char) -> String {
    if letter.is_ascii_alphanumeric() || "@*_+-./".contains(letter) {
        return letter.into();
    }
    let escaped = |&mut unit: &mut u16| {
        if unit < 256 { format!("%{unit:02X}") } else { format!("%u{unit:04X}") }
    };
    letter.encode_utf16(&mut [0; 2]).iter_mut().map(escaped).collect()
}

/// As JavaScript's `unescape` does: `%XX` and `%uXXXX` are UTF-16 units, and any other `%` is itself.
pub(super) fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (digits, count) = part.strip_prefix('u').map_or((part, 2), |digits| (digits, 4));
        let hex = digits
            .split_at_checked(count)
            .filter(|(hex, _)| hex.bytes().all(|byte| byte.is_ascii_hexdigit()));
        let unit = hex.and_then(|(hex, rest)| Some((u16::from_str_radix(hex, 16).ok()?, rest)));
        let (unit, rest) = unit.unwrap_or((b'%'.into(), part));
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
