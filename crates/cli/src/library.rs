//! `ferromino-cli import` and `ferromino-cli games`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use ferromino_app::command_line::{self, printable};
use ferromino_formats::import;
use ferromino_store::{FileReport, Importer, LibraryGame, Scores, data_dir, replay_files};
use indicatif::ProgressBar;
use serde_json::{Value, json};

use crate::{answer::Answer, picture::clock};

/// What is said of an import. Only for JSON are its games kept.
#[derive(Default)]
struct Said {
    games: Vec<Value>,
    skipped: Vec<Value>,
    new: usize,
    known: usize,
}

impl Said {
    fn add(&mut self, report: FileReport, as_json: bool) {
        let FileReport { file, games, skipped, problem, .. } = report;
        for (game, is_new) in games {
            self.new += usize::from(is_new);
            self.known += usize::from(!is_new);
            if as_json {
                let mut game = described(&game, is_new);
                game["file"] = json!(file);
                self.games.push(game);
            }
        }
        let skip = |round, player_index, why: String| json!({ "file": file, "round": round, "player_index": player_index, "why": why });
        self.skipped.extend(problem.map(|problem| skip(None, None, problem.to_string())));
        for game in skipped {
            self.skipped.push(skip(
                Some(game.round),
                Some(game.player_index),
                game.why.to_string(),
            ));
        }
    }
}

pub(crate) fn import(paths: &[PathBuf], as_json: bool) -> Result<Answer> {
    let (scores, mut notices, mut said) =
        (Scores::in_dir(&data_dir()), Vec::new(), Said::default());
    let mut importer = Importer::new(&scores);
    let mut hear = |reports: Vec<FileReport>| {
        for report in reports {
            if !report.is_bystander() || paths.iter().any(|it| *it == *report.file) {
                said.add(report, as_json);
            }
        }
    };
    let files = || paths.iter().filter(|path| **path != *"-").flat_map(|path| replay_files(path));
    let bar = ProgressBar::new(files().count() as u64);
    if paths.iter().any(|path| *path == *"-") {
        let bytes = command_line::read(Path::new("-"), import::MAX_BYTES)?;
        hear(importer.add_bytes("-".to_owned(), &bytes, &mut notices));
    }
    for file in bar.wrap_iter(files()) {
        hear(importer.add_file(&file, &mut notices));
        notices.dedup();
    }
    hear(importer.flush(&mut notices));
    bar.finish_and_clear();

    let skips = Vec::from_iter(said.skipped.iter().map(skip_line));
    let output = if as_json {
        json!({ "games": said.games, "skipped": said.skipped }).to_string()
    } else {
        let lines = String::from_iter(skips.iter().map(|line| format!("Skipped {line}\n")));
        format!(
            "{lines}Games: {} new, {} there already, {} skipped.",
            said.new,
            said.known,
            skips.len()
        )
    };
    if said.new + said.known > 0 {
        return Ok(Answer::line(output));
    }
    // A program still gets its list of reasons.
    if as_json {
        Answer::line(output).print()?;
    }
    match (notices.pop(), skips.first()) {
        (Some(notice), _) => bail!(notice),
        (_, Some(skip)) => bail!("cannot import {skip}"),
        _ => bail!("no TETR.IO or Jstris replay was found there"),
    }
}

pub(crate) fn games(player: Option<&str>, as_json: bool) -> Result<Answer> {
    let scores = Scores::in_dir(&data_dir());
    let games =
        scores.imported_games(player).with_context(|| scores.path().display().to_string())?;
    if as_json {
        return Ok(Answer::line(Value::from_iter(games.iter().map(|game| described(game, false)))));
    }
    if games.is_empty() {
        return Ok(Answer::line("No imported games."));
    }
    let heading =
        ["id", "source", "mode", "round", "pieces", "lines", "attack", "time", "ending", "player"];
    let rows = [heading.map(String::from)].into_iter().chain(games.iter().map(cells));
    Ok(Answer::line(Vec::from_iter(rows.map(line)).join("\n")))
}

fn described(game: &LibraryGame, is_new: bool) -> Value {
    let mut game = json!(game);
    game["new"] = json!(is_new);
    game
}

fn skip_line(skip: &Value) -> String {
    let text = |key: &str| skip[key].as_str().unwrap_or_default();
    let place = match (skip["round"].as_u64(), skip["player_index"].as_u64()) {
        (Some(round), Some(player)) => format!(", round {}, player {}", round + 1, player + 1),
        _ => String::new(),
    };
    printable(&format!("{}{place}: {}", text("file"), text("why")))
}

fn cells(game: &LibraryGame) -> [String; 10] {
    let word = |choice: Value| choice.as_str().unwrap_or_default().to_owned();
    [
        game.id.to_string(),
        word(json!(game.source)),
        word(json!(game.mode)),
        (game.round + 1).to_string(),
        game.pieces.to_string(),
        game.lines.to_string(),
        game.attack.to_string(),
        clock(game.ms),
        word(json!(game.ending)),
        printable(&game.player),
    ]
}

fn line(
    [id, source, mode, round, pieces, lines, attack, time, ending, player]: [String; 10],
) -> String {
    format!(
        "{id:>6}  {source:<6}  {mode:<10}  {round:>5}  {pieces:>6}  {lines:>5}  {attack:>6}  {time:>10}  {ending:<10}  {player}"
    )
}
