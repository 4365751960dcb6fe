//! Carrying what can be read of a damaged `scores.db` into a new database.

use ferromino_formats::{ReplayError, ReplayFile};
use ferromino_play::Recording;
use rusqlite::{
    Connection, ErrorCode, Result, params_from_iter,
    types::Value::{Blob, Integer, Null, Text},
};

use super::{
    games, imports,
    pages::{self, Row},
};
use crate::{Finding, Name};

const GAME_COLUMNS: usize = 18;
const IMPORTED_GAME_COLUMNS: usize = 14;

/// Fills `new`, which is empty, of the latest schema, and does not check foreign keys.
pub(super) fn carry_over(damaged: &[u8], new: &Connection) -> Result<Finding> {
    let mut last_id = 0;
    for Row { id, mut values } in pages::rows(damaged) {
        // A greater id is damage, and could use up the ids of games to come.
        let Ok(id) = u32::try_from(id) else { continue };
        // The schema may be gone, but no two tables have rows of the same shape.
        let table = match &values[..] {
            [Null, ..] if values.len() == GAME_COLUMNS => "games",
            [Null, Blob(replay)] if !is_damaged(replay) => "replays",
            [Null, Integer(_), Integer(_), Blob(replay)] if !is_damaged(replay) => "saves",
            [Null, ..] if values.len() == IMPORTED_GAME_COLUMNS => "imported_games",
            [Null, Integer(_), Text(_), Text(_), Text(_), Text(_), Blob(_)] => "imports",
            [Text(counted), Integer(last)] if counted == "games" => {
                last_id = u32::try_from(*last).unwrap_or(0);
                continue;
            }
            _ => continue,
        };
        values[0] = id.into();
        let marks = vec!["?"; values.len()].join(", ");
        let mut insert = new.prepare_cached(&format!("INSERT INTO {table} VALUES ({marks})"))?;
        match insert.execute(params_from_iter(values)) {
            // A row that is there twice, or has a value of the wrong type.
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::ConstraintViolation) => {}
            inserted => drop(inserted?),
        }
    }
    let rebuilt = rebuild_games(new)?;
    keep_ids_used(new, last_id)?;
    imports::mend(new)?;
    let count = |table| -> Result<u32> {
        new.query_one(&format!("SELECT count(*) FROM {table}"), [], |it| it.get(0))
    };
    Ok(Finding::Rescued {
        games: count("games")? + count("imported_games")?,
        rebuilt,
        replays: count("replays")?,
        saves: count("saves")?,
    })
}

/// SQLite has no checksums, but a replay has. One from a newer version is not damaged.
fn is_damaged(replay: &[u8]) -> bool {
    matches!(ReplayFile::from_bytes(replay), Err(ReplayError::Damaged(_)))
}

/// Plays each replay that has lost its game, which gives all of it but the name and the date.
/// Returns how many games that gave.
fn rebuild_games(db: &Connection) -> Result<u32> {
    let mut orphans =
        db.prepare("SELECT game FROM replays EXCEPT SELECT id FROM games ORDER BY 1")?;
    let orphans: Vec<i64> = orphans.query_map([], |row| row.get(0))?.collect::<Result<_>>()?;
    let mut rebuilt = 0;
    for id in orphans {
        let replay = games::replay(db, id)?.unwrap_or_default();
        let Ok(recording) = Recording::from_bytes(&replay) else { continue };
        games::insert(db, Some(id), &recording.summary(), &Name::default())?;
        db.execute(
            "UPDATE games SET played_at = coalesce(
                 (SELECT played_at FROM games WHERE id < ?1 ORDER BY id DESC LIMIT 1),
                 (SELECT played_at FROM games WHERE id > ?1 ORDER BY id LIMIT 1),
                 played_at)
             WHERE id = ?1",
            [id],
        )?;
        rebuilt += 1;
    }
    Ok(rebuilt)
}

/// A screen may still show a lost game, so its id must not go to the next one.
fn keep_ids_used(db: &Connection, last_id: u32) -> Result<usize> {
    db.execute("DELETE FROM sqlite_sequence WHERE name = 'games'", [])?;
    db.execute(
        "INSERT INTO sqlite_sequence SELECT 'games', max(id)
         FROM (SELECT id FROM games UNION ALL SELECT game FROM replays UNION ALL SELECT ?
               UNION ALL SELECT id FROM imports UNION ALL SELECT id FROM imported_games)",
        [last_id],
    )
}
