//! The coach on real players' moves. `docs/coach.md` has the aims and the figures.
//!
//!     cargo bench -p ferromino-cli --bench real_moves -- /full/path/moves.jsonl
//!
//! Each line is a move for `judge`, with its `player` and that player's `apm`.

#![expect(clippy::print_stdout, reason = "only developers run it")]

mod planted;
mod playout;

use std::{collections::BTreeMap, env, fs, process::Command, time::Instant};

use anyhow::{Context, Result, ensure};
use ferromino_formats::moves::{ListedMove, MoveList};
use ferromino_robot::Placement;
use serde_json::{Value, json};

const EXPERT_APM: f64 = 100.0;
/// Of each kind of planted move, and of the mistakes that are played on.
const SAMPLE: usize = 400;
/// A player with fewer moves has no accuracy to speak of.
const LEAST_MOVES: usize = 100;

/// A line, with what `judge` says of it.
struct Judged {
    line: Value,
    answer: Value,
}

impl Judged {
    fn is_mistake(&self) -> bool {
        matches!(self.answer["grade"].as_str(), Some("mistake" | "blunder"))
    }

    fn is_flagged(&self) -> bool {
        self.is_mistake() || self.answer["grade"] == "inaccuracy"
    }

    fn apm(&self) -> f64 {
        self.line["apm"].as_f64().unwrap_or_default()
    }
}

/// Leaves out the moves that cannot be placed.
fn judge(lines: Vec<Value>) -> Result<Vec<Judged>> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, String::from_iter(lines.iter().map(|line| format!("{line}\n"))))?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferromino-cli"));
    let output = command.args(["judge", "--json"]).arg(file.path()).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let answers: Vec<Value> =
        serde_json::from_value(serde_json::from_slice::<Value>(&output.stdout)?["moves"].take())?;
    let judged = lines.into_iter().zip(answers).map(|(line, answer)| Judged { line, answer });
    Ok(judged.filter(|it| !it.answer["grade"].is_null()).collect())
}

fn listed(line: &Value) -> Option<ListedMove> {
    MoveList::parse(line.to_string().as_bytes()).ok()?.get(0)
}

fn with_placed(line: &Value, placed: Value) -> Value {
    let mut line = line.clone();
    line["placed"] = placed;
    line
}

/// Spread evenly over all of them.
fn sample<T>(all: Vec<T>) -> Vec<T> {
    let step = all.len().div_ceil(SAMPLE).max(1);
    all.into_iter().step_by(step).collect()
}

fn percent<T>(all: &[T], holds: impl Fn(&T) -> bool) -> f64 {
    100.0 * all.iter().filter(|it| holds(it)).count() as f64 / all.len() as f64
}

fn report(name: &str, moves: &[&Judged]) {
    let (flagged, mistakes) =
        (percent(moves, |it| it.is_flagged()), percent(moves, |it| it.is_mistake()));
    println!("{name}: {} moves, {flagged:.1} % flagged, {mistakes:.1} % mistakes", moves.len());
}

/// Spearman's, between the players' accuracy and their attack a minute.
fn rank_correlation(moves: &[Judged]) -> (f64, usize) {
    let mut players = BTreeMap::<_, Vec<_>>::new();
    for judged in moves {
        players.entry(judged.line["player"].to_string()).or_default().push(judged);
    }
    players.retain(|_, moves| moves.len() >= LEAST_MOVES);
    let ranks = |of: fn(&Judged) -> f64| {
        let mean =
            |moves: &Vec<&Judged>| moves.iter().map(|it| of(it)).sum::<f64>() / moves.len() as f64;
        let means = Vec::from_iter(players.values().map(mean));
        Vec::from_iter(means.iter().map(|own| means.iter().filter(|&it| it < own).count() as f64))
    };
    let by_accuracy = ranks(|it| it.answer["accuracy"].as_f64().unwrap_or_default());
    let squares = by_accuracy.iter().zip(ranks(Judged::apm)).map(|(a, b)| (a - b).powi(2));
    let count = players.len() as f64;
    (1.0 - 6.0 * squares.sum::<f64>() / (count.powi(3) - count), players.len())
}

fn main() -> Result<()> {
    let path = env::args().skip(1).find(|it| !it.starts_with('-')).context("expected a file")?;
    let text = fs::read_to_string(&path).context(path)?;
    let lines: Vec<Value> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let (count, started) = (lines.len(), Instant::now());
    let moves = judge(lines)?;
    let seconds = 100.0 * started.elapsed().as_secs_f64() / count as f64;
    println!("{} of {count} moves graded, 100 in {seconds:.2} s", moves.len());

    let (experts, others): (Vec<_>, Vec<_>) = moves.iter().partition(|it| it.apm() > EXPERT_APM);
    report("over 100 attack a minute", &experts);
    report("the others", &others);
    let (correlation, players) = rank_correlation(&moves);
    println!("rank correlation of accuracy and attack: {correlation:.2}, over {players} players");
    let flags = Vec::from_iter(moves.iter().filter(|it| it.is_flagged()));
    let is_empty = |reason: &Value| reason.is_null() || reason["kind"] == "awkward";
    println!("flags with no reason: {:.1} %", percent(&flags, |it| is_empty(&it.answer["reason"])));

    for (name, plant) in planted::FAULTS {
        let planted = |(judged, pick): (&Judged, usize)| {
            let faults = plant(&planted::Scene::of(&listed(&judged.line)?)?);
            let Placement { piece, spin } = *faults.get(pick % faults.len().max(1))?;
            let placed = json!({ "type": piece.shape, "cells": piece.cells(), "spin": spin });
            Some(with_placed(&judged.line, placed))
        };
        let judged = judge(sample(moves.iter().zip(0..).filter_map(planted).collect()))?;
        report(name, &Vec::from_iter(&judged));
    }

    let lead = |(judged, seed): (&Judged, u64)| {
        let better = with_placed(&judged.line, judged.answer["best"].clone());
        let [played, better] = [&judged.line, &better].map(|it| playout::mean(&listed(it)?, seed));
        Some(better? - played?)
    };
    let mistakes = sample(moves.iter().filter(|it| it.is_mistake()).collect());
    let leads = Vec::from_iter(mistakes.into_iter().zip(0..).filter_map(lead));
    let worse = percent(&leads, |&lead| lead > 0.0);
    println!("mistakes that do worse when played on: {worse:.1} % of {}", leads.len());
    Ok(())
}
