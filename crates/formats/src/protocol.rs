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

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("a line is too long, expected at most 1 MB")]
    TooLong,
    #[error("a line is not a message of the protocol: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error(transparent)]
    Unreadable(#[from] io::Error),
}

/// The next message, or `None` at the end. After [`LineError::TooLong`], the rest of that line is unread.
pub fn read<Message: DeserializeOwned>(
    from: &mut impl BufRead,
) -> Result<Option<Message>, LineError> {
    let mut line = Vec::new();
    let mut limited = from.take(MAX_LINE_BYTES);
    while limited.read_until(b'\n', &mut line)? > 0 {
        if limited.limit() == 0 && !line.ends_with(b"\n") {
            return Err(LineError::TooLong);
        }
        let text = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
        if !text.trim().is_empty() {
            return Ok(Some(serde_json::from_str(&text)?));
        }
        line.clear();
    }
    if limited.limit() == 0 { Err(LineError::TooLong) } else { Ok(None) }
}

/// A message as it is sent, with its line break.
pub fn line(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every key is text") + "\n"
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: serde_json::Value,
    },
    Start(Box<State>),
    Suggest,
    Play {
        #[serde(rename = "move")]
        played: Move,
    },
    NewPiece {
        piece: Shape,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        /// The best first.
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    location: Location,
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
    pub hold: Option<Shape>,
    /// The piece in play comes first.
    pub queue: VecDeque<Shape>,
    pub combo: u32,
    pub back_to_back: bool,
    #[serde(with = "cells")]
    pub board: Board,
    #[serde(default)]
    pub randomizer: Dealer,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Dealer {
    /// `bag_state` is what the next new piece can be.
    SevenBag { bag_state: Vec<Shape> },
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
