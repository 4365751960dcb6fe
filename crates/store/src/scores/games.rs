//! The SQL for finished games. Players' text only ever enters it as a bound value.
//!
//! What a screen asks for is found through an index, so it takes no longer with more games stored.

use std::cmp::Reverse;

use ferromino_play::{Category, Mode, Summary};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params, types::FromSql};

use crate::{Entry, Filter, Name, Standing, Wins, findings::Findings};

/// Named one by one, so that a missing column is an error and not a list without games.
const COLUMNS: &str = "id, played_at, name, mode, goal, day, width, height, level, level_rises, \
                       rank_key, score, lines, pieces, ms, attack, keys";

/// The value of the `category` column. It is stored, so its form never changes.
fn key(of: &Category) -> String {
    let number = |value: Option<u16>| value.map(|value| value.to_string()).unwrap_or_default();
    let (mode, goal, day) = (of.mode.name(), number(of.goal), number(of.day));
    format!(
        "{mode}/{goal}/{day}/{}x{}/{}/{}",
        of.width,
        of.height,
        of.level,
        u8::from(of.level_rises)
    )
}

pub(super) fn add(
    db: &Connection,
    game: &Summary,
    replay: &[u8],
    name: &Name,
    findings: &Findings,
) -> Result<Standing> {
    let best_other = best(db, &game.category, 1, findings)?.pop();
    let id = insert(db, None, game, name)?;
    db.execute("INSERT INTO replays VALUES (?, ?)", params![id, replay])?;
    let place = game.rank_key().map(|rank_key| {
        let as_good = "SELECT count(*) FROM games WHERE category = ? AND rank_key <= ?";
        db.query_one(as_good, params![key(&game.category), rank_key], |row| row.get(0))
    });
    Ok(Standing { id, place: place.transpose()?, best_other })
}

/// Returns the game's id, which is the next one unless it is given.
pub(super) fn insert(db: &Connection, id: Option<i64>, game: &Summary, name: &Name) -> Result<i64> {
    let Summary { category: of, tally, stats, ms, .. } = game;
    db.execute(
        "INSERT INTO games (id, name, mode, goal, day, width, height, level, level_rises, \
                            category, rank_key, score, lines, pieces, ms, attack, keys) \
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            name.as_str(),
            of.mode.name(),
            of.goal,
            of.day,
            of.width,
            of.height,
            of.level,
            of.level_rises,
            key(of),
            game.rank_key(),
            tally.score as i64,
            // Without those of a head start.
            if of.mode == Mode::Classic { stats.progress } else { tally.lines },
            tally.pieces,
            ms,
            tally.attack,
            stats.keys,
        ],
    )?;
    Ok(db.last_insert_rowid())
}

pub(super) fn rename(db: &Connection, id: i64, name: &Name) -> Result<usize> {
    db.execute("UPDATE games SET name = ? WHERE id = ?", params![name.as_str(), id])
}

pub(super) fn delete(db: &Connection, id: i64) -> Result<usize> {
    db.execute("DELETE FROM replays WHERE game = ?", [id])?;
    db.execute("DELETE FROM games WHERE id = ?", [id])
}

pub(super) fn replay(db: &Connection, id: i64) -> Result<Option<Vec<u8>>> {
    db.query_one("SELECT bytes FROM replays WHERE game = ?", [id], |row| row.get(0)).optional()
}

pub(super) fn exists(db: &Connection, id: i64) -> Result<bool> {
    db.prepare("SELECT 1 FROM games WHERE id = ?")?.exists([id])
}

pub(super) fn categories(
    db: &Connection,
    mode: Mode,
    findings: &Findings,
) -> Result<Vec<Category>> {
    // Steps down through the keys that start with the mode's name. "0" comes just after "/".
    let (floor, mut ceiling) = (format!("{}/", mode.name()), format!("{}0", mode.name()));
    let mut next_below = db.prepare(
        "SELECT category FROM games WHERE category > ? AND category < ? \
         ORDER BY category DESC LIMIT 1",
    )?;
    let mut latest_games = Vec::new();
    while let Some(key) = next_below.query_one([&floor, &ceiling], |row| row.get(0)).optional()? {
        ceiling = key;
        latest_games.extend(entries(db, "category = ? ORDER BY id DESC", [&ceiling], 1, findings)?);
    }
    latest_games.sort_by_key(|game| Reverse(game.id));
    Ok(latest_games.into_iter().map(|game| game.category).collect())
}

pub(super) fn best(
    db: &Connection,
    category: &Category,
    most: usize,
    findings: &Findings,
) -> Result<Vec<Entry>> {
    let clauses = "category = ? AND rank_key IS NOT NULL ORDER BY rank_key, id";
    entries(db, clauses, [key(category)], most, findings)
}

pub(super) fn wins(db: &Connection) -> Result<Vec<Wins>> {
    let mut query = db.prepare(
        "SELECT level, count(*) FROM games \
         WHERE mode = ? AND rank_key IS NOT NULL AND level BETWEEN 0 AND ? GROUP BY level",
    )?;
    let read = |row: &Row| Ok(Wins { level: row.get(0)?, wins: row.get(1)? });
    query.query_map(params![Mode::Versus.name(), u16::MAX], read)?.collect()
}

pub(super) fn list(
    db: &Connection,
    filter: Filter,
    before: i64,
    most: usize,
    findings: &Findings,
) -> Result<Vec<Entry>> {
    let (passes, value) = match filter {
        Filter::All => ("? IS NULL", None),
        Filter::Mode(mode) => ("mode = ?", Some(mode.name().to_owned())),
        Filter::Category(category) => ("category = ?", Some(key(&category))),
    };
    let clauses = format!("{passes} AND id < ? ORDER BY id DESC");
    entries(db, &clauses, params![value, before], most, findings)
}

/// The first `most` games that can be read. SQL's `LIMIT` would count the others too.
fn entries(
    db: &Connection,
    clauses: &str,
    values: impl Params,
    most: usize,
    findings: &Findings,
) -> Result<Vec<Entry>> {
    let mut query = db.prepare_cached(&format!("SELECT {COLUMNS} FROM games WHERE {clauses}"))?;
    let (mut rows, mut games) = (query.query(values)?, Vec::new());
    while games.len() < most
        && let Some(row) = rows.next()?
    {
        match entry(row) {
            Ok(game) => games.push(game),
            Err(column) => findings.skip(row.get("id")?, column),
        }
    }
    Ok(games)
}

/// The error is the column that this version cannot read, such as the mode of a newer version.
fn entry(row: &Row) -> Result<Entry, &'static str> {
    fn get<T: FromSql>(row: &Row, column: &'static str) -> Result<T, &'static str> {
        row.get(column).or(Err(column))
    }
    let category = Category {
        mode: get::<String>(row, "mode")?.parse().or(Err("mode"))?,
        goal: get(row, "goal")?,
        day: get(row, "day")?,
        width: get(row, "width")?,
        height: get(row, "height")?,
        level: get(row, "level")?,
        level_rises: get(row, "level_rises")?,
    };
    Ok(Entry {
        id: get(row, "id")?,
        category,
        name: get(row, "name")?,
        score: get(row, "score")?,
        lines: get(row, "lines")?,
        ms: get(row, "ms")?,
        pieces: get(row, "pieces")?,
        attack: get(row, "attack")?,
        keys: get(row, "keys")?,
        ranked: get::<Option<i64>>(row, "rank_key")?.is_some(),
        played_at: get(row, "played_at")?,
    })
}
