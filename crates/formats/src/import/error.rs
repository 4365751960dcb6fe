//! Why a file or one of its games does not come in, in words for the player.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Why nothing can be read from a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum ImportError {
    /// It is in neither game's format.
    #[error(
        "this is not a TETR.IO or Jstris replay; choose a .ttr or .ttrm file, or a Jstris \
         replay's text"
    )]
    NotAReplay,
    /// It is empty, or ends in the middle.
    #[error("the replay is cut off; download or copy it again, all of it")]
    CutOff,
    /// It starts as a replay, but breaks the format. With the parser's own words.
    #[error("the replay is damaged or has been edited ({0}); download or copy it again")]
    Damaged(String),
    /// It is HTML.
    #[error(
        "this is a saved web page, not a replay; open the replay on its site and use the \
         download button there"
    )]
    WebPage,
    /// It is the address of a TETR.IO replay.
    #[error(
        "this is a link, not the replay itself; open it in TETR.IO, download the replay, and \
         import that file"
    )]
    TetrioLink,
    /// It is the address of a Jstris replay.
    #[error(
        "this is a link, not the replay itself; open it in Jstris, copy the replay's text from \
         the box under the board, and paste that"
    )]
    JstrisLink,
    /// It is past a limit of size, packed or unpacked.
    #[error("this is larger than {limit_mb} MB, the most for a replay; choose a single replay")]
    TooLarge {
        /// The limit that it passed.
        limit_mb: u32,
    },
    /// It holds more games than any match has.
    #[error("the replay has more than {limit} games; choose a shorter match")]
    TooManyGames {
        /// The most in one file.
        limit: u32,
    },
    /// Its games together are longer than any match.
    #[error(
        "the replay's games add up to more than {hours} hours or {pieces} pieces; choose a \
         shorter match"
    )]
    TooLong {
        /// The longest time.
        hours: u32,
        /// The most pieces.
        pieces: u32,
    },
}

impl ImportError {
    /// For JSON that ought to be a replay.
    pub(super) fn of_json(error: &serde_json::Error) -> ImportError {
        if error.is_eof() { ImportError::CutOff } else { ImportError::Damaged(brief(error)) }
    }
}

/// Something that a file states about the end of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StatedFigure")]
#[non_exhaustive]
pub enum Figure {
    /// Pieces locked.
    #[error("number of pieces")]
    Pieces,
    /// Rows cleared.
    #[error("number of lines")]
    Lines,
    /// Rows of attack, those that cancelled garbage included.
    #[error("attack")]
    Attack,
    /// Rows of attack that reached an opponent.
    #[error("number of rows sent")]
    Sent,
    /// Points.
    #[error("score")]
    Score,
    /// The game's length.
    #[error("time")]
    Time,
    /// The last board.
    #[error("final board")]
    Board,
}

/// Why one game is left out. The file's other games still come in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize, TS)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
#[non_exhaustive]
pub enum SkipReason {
    /// The version of its rules, as the file gives it.
    #[error(
        "it was played on version {0} of its game, which Ferromino cannot follow; if it is \
         recent, look for a newer Ferromino"
    )]
    UnsupportedVersion(String),
    /// The mode or option, by its own game's name for it and with its value.
    #[error("it was played with {0}, which Ferromino cannot follow; standard rules import best")]
    UnsupportedRules(String),
    /// Played again from its keys, it does not end as the file says.
    #[error(
        "played again, its {0} differs from what the file states; if the file was edited, \
         download it again"
    )]
    Differs(Figure),
    /// Played again, it comes to a move that its own game would not have recorded.
    #[error(
        "played again, its piece {piece} cannot move as the file says; if the file was edited, \
         copy it again"
    )]
    BlockedMove {
        /// From 1.
        piece: u32,
    },
    /// Its file states no result, and it does not reach the goal that would stand for one.
    #[error("it ends short of its mode's goal, so it cannot be checked; choose a finished game")]
    Unfinished,
    /// Part of it is missing or breaks the format. With what is wrong.
    #[error("its part of the replay is damaged or incomplete ({0}); download or copy it again")]
    Damaged(String),
    /// It is past [`MAX_EVENTS`](super::MAX_EVENTS).
    #[error("it has more than {limit} key presses and other events; choose a shorter game")]
    TooManyEvents {
        /// The most in one game.
        limit: u32,
    },
    /// It is past [`MAX_MINUTES`](super::MAX_MINUTES) or [`MAX_PIECES`](super::MAX_PIECES).
    #[error("it is longer than {minutes} minutes or {pieces} pieces; choose a shorter game")]
    TooLong {
        /// The longest time.
        minutes: u32,
        /// The most pieces.
        pieces: u32,
    },
}

impl SkipReason {
    pub(super) const TOO_MANY_EVENTS: SkipReason =
        SkipReason::TooManyEvents { limit: super::limits::MAX_EVENTS };
    pub(super) const TOO_LONG: SkipReason = SkipReason::TooLong {
        minutes: super::limits::MAX_MINUTES,
        pieces: super::limits::MAX_PIECES,
    };
}

/// Text that quotes a file, cut to a length that fits in a message.
pub(super) fn brief(text: impl ToString) -> String {
    text.to_string().chars().filter(|letter| !letter.is_control()).take(120).collect()
}
