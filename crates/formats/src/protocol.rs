//! The messages of the Tetris Bot Protocol, one JSON value a line, with its `randomizer` extension.

use std::{
    collections::VecDeque,
    io::{self, BufRead, Read},
};

use ferromino_engine::{Board, Facing, Piece, Shape, Size, Spin};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::centre::centre;

/// A `start` takes about 2 KB.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// Why [`read`] gave no message.
#[derive(Debug, thiserror::Error)]
pub enum LineError {
    /// A megabyte went by without a message's end.
    #[error("a line is too long, expected at most 1 MB")]
    TooLong,
    /// The line is not the JSON expected. The next one can still be read.
    #[error("a line is not a message of the protocol: {0}")]
    Malformed(#[from] serde_json::Error),
    /// The stream itself failed.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// The next message, or `None` at the end. After [`LineError::TooLong`], the rest of that line is unread.
pub fn read<Message: DeserializeOwned>(
    from: &mut impl BufRead,
) -> Result<Option<Message>, LineError> {
    Ok(read_line(from)?.map(|line| serde_json::from_str(&line)).transpose()?)
}

/// The text that [`read`] would parse: the next line that is not blank.
pub fn read_line(from: &mut impl BufRead) -> Result<Option<String>, LineError> {
    let mut line = Vec::new();
    let mut limited = from.take(MAX_LINE_BYTES);
    while limited.read_until(b'\n', &mut line)? > 0 {
        if limited.limit() == 0 && !line.ends_with(b"\n") {
            return Err(LineError::TooLong);
        }
        let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
        if !text.trim().is_empty() {
            return Ok(Some(text.into_owned()));
        }
        line.clear();
    }
    if limited.limit() == 0 { Err(LineError::TooLong) } else { Ok(None) }
}

/// A message as it is sent, with its line break.
pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key is text") + "\n"
}

/// What a front end sends.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    /// Asks whether the bot can play. It answers `Ready` or `Error`.
    Rules {
        /// The name of the way that pieces are dealt; null if it is not told.
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    /// Starts thinking from this position, in place of any other.
    Start(Box<State>),
    /// Asks for a `Suggestion` now.
    Suggest,
    /// Tells of a move that was made.
    Play {
        /// It need not be one that the bot suggested.
        #[serde(rename = "move")]
        played: Move,
    },
    /// Tells of a piece that has come into view.
    NewPiece {
        /// It joins the end of the queue.
        piece: Shape,
    },
    /// Stops thinking until the next `Start`.
    Stop,
    /// Asks the bot's process to end.
    Quit,
    /// Any other type, which the protocol says to ignore.
    #[serde(other)]
    Unknown,
}

/// What a bot sends.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    /// Its first message, sent unasked.
    Info {
        /// For showing to the player. It may hold any characters.
        name: String,
        /// In any form; empty if it is not told.
        #[serde(default)]
        version: String,
        /// Empty if it is not told.
        #[serde(default)]
        author: String,
        /// The extensions of the protocol that it knows.
        #[serde(default)]
        features: Vec<String>,
    },
    /// It accepts the rules.
    Ready,
    /// It refuses the rules, or another message.
    Error {
        /// In the bot's own words.
        reason: String,
    },
    /// The answer to `Suggest`. With no moves, the bot gives up.
    Suggestion {
        /// The best first.
        moves: Vec<Move>,
    },
    /// Any other type, which the protocol says to ignore.
    #[serde(other)]
    Unknown,
}

/// A placement in the protocol's coordinates. One that was read may be anywhere.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    location: Location,
    /// What the sender claims that the lock counts as.
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Location {
    #[serde(rename = "type")]
    shape: Shape,
    orientation: Facing,
    x: i64,
    y: i64,
}

impl Move {
    /// From a piece at rest in the engine's coordinates.
    pub fn new(piece: Piece, spin: Spin) -> Move {
        let Piece { shape, facing, x, y } = piece.shifted(centre(piece.shape, piece.facing));
        Move { location: Location { shape, orientation: facing, x: x.into(), y: y.into() }, spin }
    }

    /// `None` if it is far off any board.
    pub fn piece(self) -> Option<Piece> {
        let Location { shape, orientation: facing, x, y } = self.location;
        let near = |value: i64| (0..64).contains(&value).then_some(value as i8);
        let (right, up) = centre(shape, facing);
        Some(Piece { shape, facing, x: near(x)? - right, y: near(y)? - up })
    }
}

/// What a bot knows: a `start`, and all that has been played and dealt since.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    /// `None` while hold is empty.
    pub hold: Option<Shape>,
    /// The piece in play comes first.
    pub queue: VecDeque<Shape>,
    /// How many of the latest pieces each cleared a line.
    pub combo: u32,
    /// Whether the latest clear was four lines or a spin.
    pub back_to_back: bool,
    /// Always 10 × 20. Reading keeps only whether a cell is garbage, not its shape.
    #[serde(with = "cells")]
    pub board: Board,
    /// What is known of the pieces after the queue.
    #[serde(default)]
    pub randomizer: Dealer,
}

/// The state of the randomizer, from the protocol's extension of that name.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Dealer {
    /// Shuffled bags of all seven.
    SevenBag {
        /// What is left of the bag after the queue, in any order.
        bag_state: Vec<Shape>,
    },
    /// Any other randomizer, or none told.
    #[default]
    #[serde(other)]
    Unknown,
}

impl State {
    /// Returns `None`, and changes nothing, if the piece is not at hand or does not fit.
    pub fn play(&mut self, played: Move) -> Option<()> {
        let piece = played.piece().filter(|&piece| self.board.fits(piece))?;
        let first = *self.queue.front()?;
        if piece.shape != first {
            if self.hold.or(self.queue.get(1).copied()) != Some(piece.shape) {
                return None;
            }
            if self.hold.replace(first).is_none() {
                self.queue.pop_front();
            }
        }
        self.queue.pop_front();
        let lines = self.board.lock(piece);
        self.combo = if lines == 0 { 0 } else { self.combo.saturating_add(1) };
        if lines > 0 {
            self.back_to_back = lines == 4 || played.spin != Spin::None;
        }
        Some(())
    }

    /// Adds a shape to the queue's end, and takes it out of the bag.
    pub fn deal(&mut self, shape: Shape) {
        self.queue.push_back(shape);
        if let Dealer::SevenBag { bag_state } = &mut self.randomizer {
            bag_state.retain(|&left| left != shape);
            if bag_state.is_empty() {
                bag_state.extend(Shape::ALL);
            }
        }
    }
}

/// A board as 40 rows of 10 cells, floor first.
mod cells {
    use serde::{Deserializer, Serializer, de::Error};

    use super::{Board, Deserialize, Size};

    pub(super) fn serialize<S: Serializer>(
        board: &Board,
        serializer: S,
    ) -> Result<S::Ok, S::Error> {
        let rows = board.to_text().into_iter().rev().chain(std::iter::repeat(".".repeat(10)));
        let cells = |row: String| -> Vec<_> {
            row.chars().map(|cell| (cell != '.').then_some(cell)).collect()
        };
        serializer.collect_seq(rows.take(board.rows().len()).map(cells))
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<Board, D::Error> {
        let letter = |cell: &Option<String>| match cell.as_deref() {
            None => '.',
            Some("G") => 'G',
            // Only garbage differs from other cells in play.
            Some(_) => 'O',
        };
        let rows = Vec::<[Option<String>; 10]>::deserialize(deserializer)?;
        let rows: Vec<String> =
            rows.iter().rev().map(|row| row.iter().map(letter).collect()).collect();
        Board::from_text(Size::default(), rows.iter().map(String::as_str)).map_err(D::Error::custom)
    }
}
