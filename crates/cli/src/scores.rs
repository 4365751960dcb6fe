//! Stored games as a table for people.

use std::{
    fmt::Display,
    io::{self, Write},
};

use ferromino_app::command_line::printable;
use ferromino_store::Entry;
use jiff::{Timestamp, tz::TimeZone};

use crate::picture::clock;

pub(crate) fn table(games: &[Entry]) -> String {
    if games.is_empty() {
        return "No games yet.".to_owned();
    }
    let heading = ["id", "date", "mode", "board", "level", "score", "lines", "time", "name"];
    let rows = games.iter().map(cells);
    [heading.map(String::from)].into_iter().chain(rows).map(line).collect::<Vec<_>>().join("\n")
}

/// On stderr, so that the answer stays as a program expects it.
pub(crate) fn warn_of(findings: impl IntoIterator<Item = impl Display>) {
    for finding in findings {
        // There is nowhere left to say that stderr cannot be written.
        let _ = writeln!(io::stderr(), "ferromino-cli: {finding}");
    }
}

fn line([id, date, mode, board, level, score, lines, time, name]: [String; 9]) -> String {
    format!(
        "{id:>5}  {date:<16}  {mode:<12}  {board:<5}  {level:>5}  {score:>9}  {lines:>5}  {time:>10}  {name}"
    )
}

fn cells(game: &Entry) -> [String; 9] {
    let category = game.category;
    let played_at = Timestamp::from_second(game.played_at).unwrap_or_default();
    let goal = category.goal.map(|goal| format!(" {goal}")).unwrap_or_default();
    [
        game.id.to_string(),
        played_at.to_zoned_datetime(TimeZone::system()).strftime("%F %R").to_string(),
        format!("{}{goal}", category.mode.name()),
        format!("{}x{}", category.width, category.height),
        format!("{}{}", category.level, if category.level_rises { "+" } else { " " }),
        game.score.to_string(),
        game.lines.to_string(),
        clock(game.ms),
        printable(&game.name),
    ]
}
