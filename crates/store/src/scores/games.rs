//! The SQL for finished games. Players' text only ever enters it as a bound value.
//!
//! What a screen asks for is found through an index, so it takes no longer with more games stored.

use std::cmp::Reverse;

use ferromino_play::{Category, Mode, Summary};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};

use crate::{Entry, Filter, Name, Standing, Wins};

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

pub(super) fn add(db: &Connection, game: &Summary, replay: &[u8], name: &Name) -> Result<Standing> {
    let Summary { category: of, tally, stats, ms, .. } = game;
    let best_other = best(db, of, 1)?.pop();
    db.execute(
        "INSERT INTO games (name, mode, goal, day, width, height, level, level_rises, category, \
                            rank_key, score, lines, pieces, ms, attack, keys) \
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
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
            tally.lines,
            tally.pieces,
            ms,
            tally.attack,
            stats.keys,
        ],
    )?;
    let id = db.last_insert_rowid();
    db.execute("INSERT INTO replays VALUES (?, ?)", params![id, replay])?;
    let place = game.rank_key().map(|rank_key| {
        let as_good = "SELECT count(*) FROM games WHERE category = ? AND rank_key <= ?";
        db.query_one(as_good, params![key(of), rank_key], |row| row.get(0))
    });
    Ok(Standing { id, place: place.transpose()?, best_other })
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

pub(super) fn categories(db: &Connection, mode: Mode) -> Result<Vec<Category>> {
    // Steps down through the keys that start with the mode's name. "0" comes just after "/".
    let (floor, mut ceiling) = (format!("{}/", mode.name()), format!("{}0", mode.name()));
    let mut latest_below = db.prepare(
        "SELECT * FROM games WHERE category > ? AND category < ? \
         ORDER BY category DESC, id DESC LIMIT 1",
    )?;
    let mut latest_games = Vec::new();
    let read = |row: &Row| Ok((row.get("category")?, entry(row)));
    while let Some((key, game)) = latest_below.query_one([&floor, &ceiling], read).optional()? {
        latest_games.extend(game);
        ceiling = key;
    }
    latest_games.sort_by_key(|game| Reverse(game.id));
    Ok(latest_games.into_iter().map(|game| game.category).collect())
}

pub(super) fn best(db: &Connection, category: &Category, most: u32) -> Result<Vec<Entry>> {
    let clauses = "category = ? AND rank_key IS NOT NULL ORDER BY rank_key, id LIMIT ?";
    entries(db, clauses, params![key(category), most])
}

pub(super) fn wins(db: &Connection) -> Result<Vec<Wins>> {
    let mut query = db.prepare(
        "SELECT level, count(*) FROM games WHERE mode = ? AND rank_key IS NOT NULL GROUP BY level",
    )?;
    let read = |row: &Row| Ok(Wins { level: row.get(0)?, wins: row.get(1)? });
    query.query_map([Mode::Versus.name()], read)?.collect()
}

pub(super) fn list(db: &Connection, filter: Filter, before: i64, most: u32) -> Result<Vec<Entry>> {
    let (passes, value) = match filter {
        Filter::All => ("? IS NULL", None),
        Filter::Mode(mode) => ("mode = ?", Some(mode.name().to_owned())),
        Filter::Category(category) => ("category = ?", Some(key(&category))),
    };
    entries(
        db,
        &format!("{passes} AND id < ? ORDER BY id DESC LIMIT ?"),
        params![value, before, most],
    )
}

fn entries(db: &Connection, clauses: &str, values: impl Params) -> Result<Vec<Entry>> {
    let mut query = db.prepare(&format!("SELECT * FROM games WHERE {clauses}"))?;
    query.query_map(values, |row| Ok(entry(row)))?.filter_map(Result::transpose).collect()
}

/// `None` for a row that this version cannot read, such as a game of a newer mode. It stays stored.
fn entry(row: &Row) -> Option<Entry> {
    let category = Category {
        mode: row.get::<_, String>("mode").ok()?.parse().ok()?,
        goal: row.get("goal").ok()?,
        day: row.get("day").ok()?,
        width: row.get("width").ok()?,
        height: row.get("height").ok()?,
        level: row.get("level").ok()?,
        level_rises: row.get("level_rises").ok()?,
    };
    Some(Entry {
        id: row.get("id").ok()?,
        category,
        name: row.get("name").ok()?,
        score: row.get("score").ok()?,
        lines: row.get("lines").ok()?,
        ms: row.get("ms").ok()?,
        pieces: row.get("pieces").ok()?,
        attack: row.get("attack").ok()?,
        keys: row.get("keys").ok()?,
        ranked: row.get::<_, Option<i64>>("rank_key").ok()?.is_some(),
        played_at: row.get("played_at").ok()?,
    })
}
