//! `ferromino-cli insights`.

use std::collections::HashSet;

use anyhow::{Context, Result};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferromino_app::command_line::printable;
use ferromino_play::{Example, GameReview, HabitInsight, Mode};
use ferromino_store::{
    InsightsFilter, InsightsReport, Origin, Reviews, Scores, SettingsFile, Whose, data_dir,
};
use indicatif::ProgressBar;
use parking_lot::Mutex;
use serde_json::{Value, json};

use crate::{answer::Answer, review::personal};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The games imported under this name, in place of your own
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Only the games of this mode; an imported game counts as the nearest of ours
    #[arg(long)]
    mode: Option<Mode>,
    /// Only the games that were played there
    #[arg(long, ignore_case = true, value_parser = source_parser())]
    source: Option<Origin>,
    /// How many games at most, from the latest back
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    last: u32,
}

fn source_parser() -> impl TypedValueParser<Value = Origin> {
    PossibleValuesParser::new(["here", "tetrio", "jstris"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let dir = data_dir();
        let (reviews, scores) = (Reviews::in_dir(&dir), Scores::in_dir(&dir));
        let settings = SettingsFile::peek(&dir);
        let whose = self.player.as_deref().map_or(Whose::Own(settings.own_names()), Whose::Player);
        let mut filter = InsightsFilter::default();
        (filter.mode, filter.source, filter.last) = (self.mode, self.source, Some(self.last));
        let read = || reviews.insights(whose, filter).with_context(|| dir.display().to_string());

        // A game may turn out to have no move of the player's, and an older one then takes its place.
        let (mut report, mut tried) = (read()?, HashSet::new());
        while report.waiting.iter().any(|id| !tried.contains(id)) {
            let bar = ProgressBar::new(report.waiting.len() as u64);
            for &id in bar.wrap_iter(report.waiting.iter()) {
                tried.insert(id);
                review(&scores, &reviews, id)
                    .with_context(|| format!("cannot review game {id} in {}", dir.display()))?;
            }
            bar.finish_and_clear();
            report = read()?;
        }
        Ok(Answer::line(if as_json { json!(report).to_string() } else { in_words(&report) }))
    }
}

fn review(scores: &Scores, reviews: &Reviews, id: i64) -> Result<()> {
    let Some(review) = scores.record(id)?.and_then(|it| GameReview::new(it.into())) else {
        return Ok(reviews.give_up(id)?);
    };
    let review = personal(review);
    let (grader, review) = (review.grader(), Mutex::new(review));
    grader.run(|reviewed| review.lock().hear(reviewed));
    Ok(reviews.keep(id, &review.into_inner())?)
}

fn in_words(InsightsReport { insights, other_games, .. }: &InsightsReport) -> String {
    let Some(accuracy) = insights.accuracy else {
        return match other_games {
            0 => "No games to tell from.".to_owned(),
            _ => "No games to tell from. `games` lists the names that --player takes.".to_owned(),
        };
    };
    let mut lines = vec![format!(
        "Games {}, pieces {}, accuracy {accuracy:.1}, {:.2} pieces a second",
        insights.games, insights.pieces, insights.pieces_per_second
    )];
    if !insights.is_enough {
        lines.push("These are too few games to tell for sure.".to_owned());
    }
    let mut add = |heading: &str, rows: Vec<String>| {
        if !rows.is_empty() {
            lines.push(format!("\n{heading}\n  {}", rows.join("\n  ")));
        }
    };
    add("Habits, the costliest first", insights.habits.iter().map(habit_line).collect());
    let openers = insights
        .openers
        .iter()
        .map(|it| format!("{:<24} {} of {} came off", printable(&it.name), it.successes, it.uses));
    add("Openers", openers.collect());
    let losses = insights.losses.iter();
    add(
        "Lost rounds",
        losses.map(|it| format!("{:<14} {}", words(json!(it.cause)), it.rounds)).collect(),
    );
    let pieces = insights.finesse.pieces.iter().map(|it| {
        format!("{}  {} of {} took too many keys", it.shape.letter(), it.faults, it.judged)
    });
    let places = insights.finesse.places.iter().map(|it| {
        let (shape, cells) = (it.piece.shape.letter(), it.piece.cells);
        format!("{shape} at {cells:?}: extra keys {}, faults {}", it.extra_keys, it.faults)
    });
    add("Finesse", pieces.chain(places).collect());
    lines.join("\n")
}

fn habit_line(habit: &HabitInsight) -> String {
    let example = |it: &Example| format!("game {} piece {}", it.game, it.index + 1);
    format!(
        "{:<14} {:5.1} in 100 pieces, cost {:5.1}  {:<7}  {}",
        words(json!(habit.kind)),
        habit.per_100_pieces,
        habit.cost,
        words(json!(habit.trend)),
        Vec::from_iter(habit.examples.iter().map(example)).join(", "),
    )
}

/// A choice's name in JSON, as it would be said.
fn words(choice: Value) -> String {
    choice.as_str().unwrap_or_default().replace('_', " ")
}
