//! What a file states about the end of a game, and whether our own play came to the same.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{
    field::{EMPTY, GARBAGE},
    json::{self, Capped},
    machine::Outcome,
};
use crate::import::{
    error::{Figure, SkipReason},
    game::Ending,
    limits::MAX_PIECES,
};

const WHAT: &str = "its final figures";

pub(super) struct EndRecord {
    reason: Option<String>,
    stats: Stats,
    /// As `Field::stack` gives it.
    board: Option<Vec<Vec<u8>>>,
}

#[derive(Deserialize)]
struct Stats {
    piecesplaced: f64,
    lines: f64,
    score: Option<f64>,
    garbage: Option<GarbageStats>,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct GarbageStats {
    attack: Option<f64>,
    sent: Option<f64>,
}

#[derive(Deserialize)]
struct Record {
    gameoverreason: Option<String>,
    stats: Stats,
}

/// An `end` event's data, or the `export` in it.
#[derive(Default, Deserialize)]
struct End<'a> {
    #[serde(borrow)]
    export: Option<&'a RawValue>,
    game: Option<Game<'a>>,
}

#[derive(Deserialize)]
struct Game<'a> {
    #[serde(borrow)]
    board: Option<Capped<Capped<Option<&'a RawValue>, 32>, 128>>,
}

impl EndRecord {
    /// `end` is the `end` event's data, which holds the record unless there are `results`.
    pub(super) fn parse(
        results: Option<&RawValue>,
        end: Option<&RawValue>,
    ) -> Result<EndRecord, SkipReason> {
        let mut end: End = end.map_or(Ok(End::default()), |end| json::parse(end, WHAT))?;
        let record = results.or(end.export).ok_or_else(|| json::unreadable(WHAT))?;
        let Record { gameoverreason, stats } = json::parse(record, WHAT)?;
        if stats.piecesplaced > MAX_PIECES.into() {
            return Err(SkipReason::TOO_LONG);
        }
        if let Some(export) = end.export {
            end = json::parse(export, WHAT)?;
        }
        let board = end.game.and_then(|game| game.board).map(|rows| {
            let rows = rows.0?.into_iter().map(|row| Some(row.0?.into_iter().map(cell).collect()));
            let mut rows: Vec<Vec<u8>> = rows.collect::<Option<_>>()?;
            let empty = rows.iter().take_while(|row| row.iter().all(|&cell| cell == EMPTY)).count();
            rows.drain(..empty);
            Some(rows)
        });
        let board = board.map(|rows| rows.ok_or_else(|| json::unreadable("its final board")));
        Ok(EndRecord { reason: gameoverreason, stats, board: board.transpose()? })
    }

    pub(super) fn pieces(&self) -> u32 {
        self.stats.piecesplaced as u32
    }

    /// The server tells a winner so before their frame is played.
    pub(super) fn finishes_last_frame(&self) -> bool {
        self.reason.as_deref() != Some("winner")
    }

    pub(super) fn ending(&self, has_opponents: bool) -> Ending {
        match self.reason.as_deref() {
            Some("winner") => Ending::Won,
            None if has_opponents => Ending::Won,
            Some("topout" | "topout_clear") => Ending::ToppedOut,
            Some("garbagesmash") => Ending::Buried,
            Some("clear") => Ending::Finished,
            _ => Ending::Stopped,
        }
    }

    /// Names the first figure that differs.
    pub(super) fn check(&self, outcome: &Outcome) -> Result<(), SkipReason> {
        let tally = outcome.state.scoring.tally;
        let garbage = self.stats.garbage.unwrap_or_default();
        let figures = [
            (Figure::Pieces, Some(self.stats.piecesplaced), tally.pieces.into()),
            (Figure::Lines, Some(self.stats.lines), tally.lines.into()),
            (Figure::Attack, garbage.attack, tally.attack.into()),
            (Figure::Sent, garbage.sent, outcome.rows_sent.into()),
            (Figure::Score, self.stats.score, tally.score as f64),
        ];
        for (figure, stated, played) in figures {
            if stated.is_some_and(|stated| stated != played) {
                return Err(SkipReason::Differs(figure));
            }
        }
        match &self.board {
            Some(board) if !outcome.state.field.stack().eq(board) => {
                Err(SkipReason::Differs(Figure::Board))
            }
            _ => Ok(()),
        }
    }
}

fn cell(name: Option<&RawValue>) -> u8 {
    match name.map(|name| json::word(name).as_bytes()) {
        None => EMPTY,
        Some(b"gb") => GARBAGE,
        Some([letter]) => letter.to_ascii_uppercase(),
        Some(_) => b'?',
    }
}
