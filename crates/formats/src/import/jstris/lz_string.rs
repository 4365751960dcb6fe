//! Unpacking lz-string's URI form, a kind of LZW. The `lz-str` crate cannot limit its output, which
//! grows with the square of the input.

use std::{ops::Range, str::Chars};

/// Each stands for 6 bits.
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";
/// Codes 0 and 1 bring a new unit of 8 or 16 bits, and 2 is the end.
const FIRST_ENTRY: usize = 3;
/// The packer fills up its last character, and may add one.
const MAX_PADDING: usize = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Error {
    #[error("its text ends early")]
    CutOff,
    #[error("its text unpacks to too much")]
    TooLarge,
    #[error("its text has {0:?}, which no replay has")]
    Foreign(char),
    #[error("its text cannot be unpacked")]
    UnknownCode,
    #[error("more text follows its end, and only one replay is read at a time")]
    Trailing,
}

/// White space aside.
pub(super) fn is_in_alphabet(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || ALPHABET.contains(letter))
}

/// `limit` is the most UTF-16 units that may come out.
pub(super) fn unpack(text: &str, limit: usize) -> Result<String, Error> {
    let mut bits = Bits { letters: text.chars(), digit: 0, unread: 0 };
    let mut output: Vec<u16> = Vec::new();
    // Every entry has been put out already, so it is a range of the output.
    let mut table: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<usize> = None;
    loop {
        let next_free = FIRST_ENTRY + table.len();
        let start = output.len();
        match (bits.take(next_free.ilog2() + 1)?, previous) {
            (code @ (0 | 1), _) => {
                output.push(bits.take(8 << code)? as u16);
                table.push(start..start + 1);
            }
            (2, _) if bits.letters.nth(MAX_PADDING).is_some() => return Err(Error::Trailing),
            (2, _) => return Ok(String::from_utf16_lossy(&output)),
            (code, Some(previous)) if code == next_free => {
                output.extend_from_within(previous..start);
                output.push(output[previous]);
            }
            (code, _) => {
                let entry = table.get(code - FIRST_ENTRY).ok_or(Error::UnknownCode)?;
                output.extend_from_within(entry.clone());
            }
        }
        if output.len() > limit {
            return Err(Error::TooLarge);
        }
        table.extend(previous.map(|previous| previous..start + 1));
        previous = Some(start);
    }
}

struct Bits<'a> {
    letters: Chars<'a>,
    digit: usize,
    /// How many of the digit's low bits are left.
    unread: u32,
}

impl Bits<'_> {
    /// A digit gives its high bit first, and the number takes its low bit first.
    fn take(&mut self, width: u32) -> Result<usize, Error> {
        let mut number = 0;
        for place in 0..width {
            if self.unread == 0 {
                let letter = self.letters.next().ok_or(Error::CutOff)?;
                self.digit = ALPHABET.find(letter).ok_or(Error::Foreign(letter))?;
                self.unread = 6;
            }
            self.unread -= 1;
            number |= (self.digit >> self.unread & 1) << place;
        }
        Ok(number)
    }
}
