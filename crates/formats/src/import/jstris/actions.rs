//! A replay's `d`: a stream of bits, high bit first. An action is a 12-bit clock, a 4-bit code,
//! and then the code's fields, unaligned.

use base64::{Engine, engine::general_purpose::STANDARD_PAD_INDIFFERENT};
use ferromino_engine::{Direction, Turn};
use serde_json::value::RawValue;

use super::matrix::{COLUMNS, FULL_ROW};
use crate::import::{
    error::SkipReason,
    limits::{MAX_EVENTS, MAX_JSTRIS_RISES, MAX_MINUTES, MAX_PIECES},
};

const CLOCK_BITS: usize = 12;
/// The clock counts milliseconds, and starts again after this many.
const CLOCK_PERIOD: u32 = 4094;
/// In place of a clock.
const END: u32 = 4095;

/// Something that the game did, at a key or by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// One column, at a press.
    Shift(Direction),
    /// As far as possible: the repeat of ARR 0.
    Slide(Direction),
    /// One column, by a repeat.
    Repeat(Direction),
    Turn(Turn),
    /// The only way in which a piece locks.
    HardDrop,
    ToggleSoftDrop,
    Fall,
    Hold,
    /// Bit x of `cells` is set if column x is filled.
    Garbage {
        rows: u8,
        cells: u16,
    },
    /// A row that never clears.
    SolidRow,
    /// How many rows of garbage are shown as waiting.
    Waiting(u8),
    /// It only carries the clock over a time without actions.
    Pause,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Timed {
    /// From the start of the game. It never goes back.
    pub(super) ms: u32,
    pub(super) action: Action,
}

pub(super) fn from_base64(json: Option<&RawValue>) -> Result<Vec<u8>, SkipReason> {
    let text = json.and_then(|json| serde_json::from_str::<String>(json.get()).ok());
    let text = text.ok_or_else(|| damaged("it has no actions"))?;
    STANDARD_PAD_INDIFFERENT
        .decode(text.replace(' ', "+"))
        .map_err(|_| damaged("its actions are not base64"))
}

/// Refuses a game past the limits, so that none of it need be played.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Timed>, SkipReason> {
    let mut bits = Bits { bytes, position: 0 };
    let mut actions = Vec::new();
    let (mut base, mut last_clock) = (0, 0);
    let (mut pieces, mut rises) = (0, 0);
    while bits.remaining() >= CLOCK_BITS {
        let clock = bits.take(CLOCK_BITS)?;
        if clock == END {
            break;
        }
        if clock < last_clock {
            base += CLOCK_PERIOD;
        }
        last_clock = clock;
        let mut ms = base + clock;
        let action = bits.action()?;
        match action {
            Action::Pause => {
                ms += bits.take(16)?;
                last_clock = ms % CLOCK_PERIOD;
                base = ms - last_clock;
            }
            Action::HardDrop => pieces += 1,
            Action::Garbage { .. } | Action::SolidRow => rises += 1,
            _ => {}
        }
        if ms > MAX_MINUTES * 60_000 || pieces > MAX_PIECES {
            return Err(SkipReason::TOO_LONG);
        }
        if rises > MAX_JSTRIS_RISES {
            let what = format!("more than {MAX_JSTRIS_RISES} rises of garbage");
            return Err(SkipReason::UnsupportedRules(what));
        }
        if actions.len() == MAX_EVENTS as usize {
            return Err(SkipReason::TOO_MANY_EVENTS);
        }
        actions.push(Timed { ms, action });
    }
    Ok(actions)
}

struct Bits<'a> {
    bytes: &'a [u8],
    /// In bits.
    position: usize,
}

impl Bits<'_> {
    fn remaining(&self) -> usize {
        self.bytes.len() * 8 - self.position
    }

    fn take(&mut self, width: usize) -> Result<u32, SkipReason> {
        if self.remaining() < width {
            return Err(damaged("its last action is cut short"));
        }
        let bit = |place: usize| u32::from(self.bytes[place / 8] >> (7 - place % 8) & 1);
        let places = self.position..self.position + width;
        let number = places.fold(0, |number, place| number << 1 | bit(place));
        self.position += width;
        Ok(number)
    }

    /// A code with its fields, but for the length of a pause.
    fn action(&mut self) -> Result<Action, SkipReason> {
        let direction = |bit: u32| if bit & 1 == 0 { Direction::Left } else { Direction::Right };
        Ok(match self.take(4)? {
            code @ (0 | 1) => Action::Shift(direction(code)),
            code @ (2 | 3) => Action::Slide(direction(code)),
            4 => Action::Turn(Turn::Ccw),
            5 => Action::Turn(Turn::Cw),
            6 => Action::Turn(Turn::Flip),
            7 => Action::HardDrop,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => Action::Garbage { rows: self.take(5)? as u8, cells: around(self.take(4)?, 1)? },
            12 => Action::SolidRow,
            13 => Action::Waiting(self.take(5)? as u8),
            14 => Action::Repeat(direction(self.take(1)?)),
            _ => self.extended_action()?,
        })
    }

    /// Code 15, which has 4 more bits for its kind.
    fn extended_action(&mut self) -> Result<Action, SkipReason> {
        let what = match self.take(4)? {
            0 => return Ok(Action::Pause),
            5 => {
                let rows = self.take(5)? as u8;
                let cells = around(self.take(4)?, self.take(3)?)?;
                let cells = if self.take(1)? == 1 { cells ^ FULL_ROW } else { cells };
                return Ok(Action::Garbage { rows, cells });
            }
            1 => "a change of piece set".into(),
            2 => "pieces that a script moves".into(),
            3 => "a change of randomizer".into(),
            4 => "a board that a script changes".into(),
            kind => format!("an action of kind {kind}"),
        };
        Err(SkipReason::UnsupportedRules(what))
    }
}

/// The filled cells of a row whose hole starts at column `first`.
fn around(first: u32, width: u32) -> Result<u16, SkipReason> {
    if width == 0 || (first + width) as usize > COLUMNS {
        return Err(damaged("its garbage has a hole that is not on the board"));
    }
    Ok(FULL_ROW ^ (((1 << width) - 1) << first))
}

fn damaged(what: &str) -> SkipReason {
    SkipReason::Damaged(what.into())
}
