//! The SQL. Players' text only ever enters it as a bound value.

use ferromino_engine::Bounded;
use ferromino_play::{Category, Mode, Summary};
use rusqlite::{Connection, Result, Row, params, types::FromSqlError};

use crate::{Entry, Name, Standing, Table};

/// Takes the values of [`category_values`].
const RANKED_IN_CATEGORY: &str = "ranked AND mode = ?1 AND goal IS ?2 AND width = ?3 \
    AND height = ?4 AND level = ?5 AND level_rises = ?6";

fn category_values(of: &Category) -> (&'static str, Option<u32>, u16, u16, u16, bool) {
    (of.mode.name(), of.goal, of.width.get(), of.height.get(), of.level.get(), of.level_rises)
}

pub(super) fn add(db: &Connection, game: &Summary, name: &Name) -> Result<Standing> {
    let (mode, goal, width, height, level, rises) = category_values(&game.category);
    let (score, lines, pieces) = (game.tally.score as i64, game.tally.lines, game.tally.pieces);
    let ranked = game.category.mode.is_ranked();
    let (ahead, best_other): (u32, _) = db.query_one(
        &format!(
            "SELECT count(*) FILTER (WHERE score >= ?7), max(score) FROM games \
             WHERE {RANKED_IN_CATEGORY}"
        ),
        params![mode, goal, width, height, level, rises, score],
        |row| row.try_into(),
    )?;
    let (name, ms) = (name.as_str(), game.ms as i64);
    db.execute(
        "INSERT INTO games (mode, goal, width, height, level, level_rises, \
                            name, ranked, score, lines, pieces, ms) \
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![mode, goal, width, height, level, rises, name, ranked, score, lines, pieces, ms],
    )?;
    Ok(Standing { id: db.last_insert_rowid(), place: ranked.then_some(ahead + 1), best_other })
}

pub(super) fn rename(db: &Connection, id: i64, name: &Name) -> Result<usize> {
    db.execute("UPDATE games SET name = ? WHERE id = ?", params![name.as_str(), id])
}

pub(super) fn delete(db: &Connection, id: i64) -> Result<usize> {
    db.execute("DELETE FROM games WHERE id = ?", [id])
}

pub(super) fn tables(db: &Connection) -> Result<Vec<Table>> {
    let mut categories = db.prepare(
        "SELECT DISTINCT mode, goal, width, height, level, level_rises FROM games WHERE ranked",
    )?;
    let mut top_ten = db.prepare(&format!(
        "SELECT * FROM games WHERE {RANKED_IN_CATEGORY} ORDER BY score DESC, id LIMIT 10"
    ))?;
    let table = |row: &Row| {
        let category = category(row)?;
        let entries = top_ten.query_map(category_values(&category), entry)?;
        Ok(Table { category, entries: entries.collect::<Result<_>>()? })
    };
    categories.query_map([], table)?.collect()
}

pub(super) fn list(db: &Connection, mode: Option<Mode>) -> Result<Vec<Entry>> {
    db.prepare("SELECT * FROM games WHERE ?1 IS NULL OR mode = ?1 ORDER BY id DESC")?
        .query_map([mode.map(Mode::name)], entry)?
        .collect()
}

fn entry(row: &Row) -> Result<Entry> {
    Ok(Entry {
        id: row.get("id")?,
        category: category(row)?,
        name: row.get("name")?,
        score: row.get("score")?,
        lines: row.get("lines")?,
        ms: row.get("ms")?,
        pieces: row.get("pieces")?,
        ranked: row.get("ranked")?,
        played_at: row.get("played_at")?,
    })
}

fn category(row: &Row) -> Result<Category> {
    Ok(Category {
        mode: row.get::<_, String>("mode")?.parse().map_err(FromSqlError::other)?,
        goal: row.get("goal")?,
        width: bounded(row, "width")?,
        height: bounded(row, "height")?,
        level: bounded(row, "level")?,
        level_rises: row.get("level_rises")?,
    })
}

fn bounded<const MIN: u16, const MAX: u16>(row: &Row, column: &str) -> Result<Bounded<MIN, MAX>> {
    Ok(Bounded::new(row.get(column)?).map_err(FromSqlError::other)?)
}
