//! The SQL for games in progress.

use ferromino_play::{Match, Recording};
use rusqlite::{Connection, Result, params};

use super::SaveKey;

/// Older saves come into view as these end.
const MOST_OFFERED: usize = 10;

pub(super) fn put(db: &Connection, key: SaveKey, instance: u32, replay: &[u8]) -> Result<usize> {
    db.execute(
        "REPLACE INTO saves (key, seat, bytes) VALUES (?, ?, ?)",
        params![key, instance, replay],
    )
}

pub(super) fn remove(db: &Connection, key: SaveKey) -> Result<usize> {
    db.execute("DELETE FROM saves WHERE key = ?", [key])
}

/// A save that cannot be taken up, such as a newer version's, is passed over and kept.
pub(super) fn latest(
    db: &Connection,
    is_in_use: impl Fn(u32) -> bool,
) -> Result<Vec<(SaveKey, Match)>> {
    let mut saves = db.prepare("SELECT key, seat, bytes FROM saves ORDER BY id DESC")?;
    let resume = |(key, instance, bytes): (SaveKey, u32, Vec<u8>)| {
        if is_in_use(instance) {
            return None;
        }
        Some((key, Match::resume(&Recording::from_bytes(&bytes).ok()?)?))
    };
    let rows = saves.query_map([], |row| Ok(row.try_into().ok().and_then(resume)))?;
    rows.filter_map(Result::transpose).take(MOST_OFFERED).collect()
}
