//! `ferromino-cli replay`.

use std::{
    fs, iter,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::Subcommand;
use ferromino_app::command_line::read_replay;
use ferromino_formats::{Claim, Cursor, Input};
use ferromino_play::{Control, Viewer};
use ferromino_store::{Scores, data_dir};
use serde_json::json;

use crate::{answer::Answer, picture};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Write a stored game's replay to a file
    Export {
        /// The game's id, as `scores` lists it
        id: i64,
        /// The file to write, or - for stdout
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Play a replay's keys again and check that they give its result; exits 1 if they do not
    Verify { file: PathBuf },
    /// Print a replay's presses and releases, as a scenario has them
    Inputs { file: PathBuf },
    /// Draw a moment of a replay as text
    Show {
        file: PathBuf,
        /// The game time in milliseconds; by default the end
        #[arg(long, value_name = "MS", allow_negative_numbers = true)]
        at: Option<u32>,
    },
}

impl Command {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        match self {
            Command::Export { id, out } => export(id, &out, as_json),
            Command::Verify { file } => verify(&file, as_json),
            Command::Inputs { file } => inputs(&file, as_json),
            Command::Show { file, at } => show(&file, at, as_json),
        }
    }
}

fn export(id: i64, out: &Path, as_json: bool) -> Result<Answer> {
    let scores = Scores::in_dir(&data_dir());
    let replay = scores.replay(id).with_context(|| scores.path().display().to_string())?;
    let replay = replay.with_context(|| format!("no stored game has the id {id}"))?;
    if out == "-" {
        return Ok(Answer { output: replay, ok: true });
    }
    let (file, bytes) = (out.display().to_string(), replay.len());
    fs::write(out, replay).with_context(|| format!("cannot write {file}"))?;
    Ok(if as_json {
        Answer::line(json!({ "id": id, "file": file, "bytes": bytes }))
    } else {
        Answer::line(format!("Wrote game {id} to {file} ({bytes} bytes)."))
    })
}

fn verify(file: &Path, as_json: bool) -> Result<Answer> {
    let recording = read_replay(file)?;
    let (claimed, actual) = (recording.claimed(), recording.actual());
    let (ok, Claim { score, lines, pieces, ms }) = (claimed == actual, actual);
    let words = |Claim { score, lines, pieces, ms }| {
        format!("score {score}, lines {lines}, pieces {pieces}, time {}", picture::clock(ms))
    };
    let answer = match (as_json, ok) {
        (true, _) => Answer::line(
            json!({ "ok": ok, "score": score, "lines": lines, "pieces": pieces, "ms": ms }),
        ),
        (false, true) => Answer::line(format!("Verified: {}", words(actual))),
        (false, false) => Answer::line(format!(
            "Mismatch.\nThe file says: {}\nIts keys give: {}",
            words(claimed),
            words(actual)
        )),
    };
    Ok(Answer { ok, ..answer })
}

/// Of the player's own board.
fn inputs(file: &Path, as_json: bool) -> Result<Answer> {
    let log = read_replay(file)?.file().game.track.inputs;
    let inputs = iter::successors(log.read(Cursor::default()), |&(_, after)| log.read(after));
    let inputs = inputs.map(|(Input { at_ms, key, pressed }, _)| {
        (at_ms, format!("{}{}", if pressed { '+' } else { '-' }, key.name()))
    });
    Ok(if as_json {
        Answer::line(json!({ "inputs": Vec::from_iter(inputs) }))
    } else {
        Answer::line(Vec::from_iter(inputs.map(|(ms, key)| format!("{ms:>9} {key}"))).join("\n"))
    })
}

fn show(file: &Path, at: Option<u32>, as_json: bool) -> Result<Answer> {
    let mut viewer = Viewer::new(read_replay(file)?);
    viewer.control(0, Control::SeekMs(at.unwrap_or(u32::MAX)));
    let view = viewer.take_view().game;
    if !as_json {
        return Ok(Answer::line(picture::draw(&view)));
    }
    Ok(Answer::line(json!({
        "board": view.field.stack,
        "piece": view.field.piece.map(picture::piece_json),
        "hold": view.field.hold.map(|held| held.shape),
        "next": picture::letters(&view.field.next),
        "score": view.tally.score,
        "lines": view.tally.lines,
        "level": view.level,
        "ms": view.ms,
    })))
}
