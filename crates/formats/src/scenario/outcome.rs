//! The result of a scenario. Its JSON keys are public: add to them, never change them.

use std::fmt;

use ferromino_engine::{Ending, Event, Game, MILLISECOND, Shape, Spin, Timed};
use serde::Serialize;

use crate::picture;

/// Serialises as the result's JSON, and displays as a picture with the totals under it.
#[derive(Debug, Serialize)]
pub struct Outcome {
    board: Vec<String>,
    piece: Option<PieceInPlay>,
    hold: Option<Shape>,
    score: u64,
    lines: u32,
    level: u32,
    attack: u32,
    /// The rows of garbage that have yet to enter.
    waiting: u32,
    over: Option<&'static str>,
    locks: Vec<Locked>,
    #[serde(skip)]
    picture: String,
}

#[derive(Debug, Serialize)]
struct PieceInPlay {
    #[serde(rename = "type")]
    shape: Shape,
    cells: [(i8, i8); 4],
}

#[derive(Debug, Serialize)]
struct Locked {
    ms: u64,
    #[serde(rename = "type")]
    shape: Shape,
    lines: u8,
    spin: Spin,
    sent: u32,
}

impl Outcome {
    pub(super) fn new(game: &Game, events: &[Timed]) -> Outcome {
        let piece = game
            .piece()
            .map(|piece| PieceInPlay { shape: piece.shape, cells: piece.sorted_cells() });
        let locks = events.iter().filter_map(|timed| match timed.event {
            Event::Locked(lock) => Some(Locked {
                ms: timed.at / MILLISECOND,
                shape: lock.piece.shape,
                lines: lock.clear.lines,
                spin: lock.clear.spin,
                sent: lock.sent,
            }),
            _ => None,
        });
        let (board, tally) = (game.board().to_text(), game.tally());
        Outcome {
            picture: picture::draw(&board, game.piece(), game.board().size().width.get().into()),
            board,
            piece,
            hold: game.held(),
            score: tally.score,
            lines: tally.lines,
            level: game.level(),
            attack: tally.attack,
            waiting: game.waiting_garbage(),
            over: match game.ending() {
                Some(Ending::BlockOut(_)) => Some("block_out"),
                Some(Ending::LockOut(_)) => Some("lock_out"),
                Some(Ending::TopOut) => Some("top_out"),
                Some(Ending::GoalReached) | None => None,
            },
            locks: locks.collect(),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.picture)?;
        let Outcome { score, lines, level, attack, .. } = self;
        let pieces = self.locks.len();
        write!(f, "score {score}, lines {lines}, level {level}, attack {attack}, pieces {pieces}")?;
        if let Some(shape) = self.hold {
            write!(f, ", hold {}", shape.letter())?;
        }
        if let Some(cause) = self.over {
            write!(f, "\ngame over: {cause}")?;
        }
        Ok(())
    }
}
