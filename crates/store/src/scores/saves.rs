//! The SQL for games in progress.

use ferromino_play::Recording;
use rusqlite::{Connection, Result, params};

use super::SaveKey;

pub(super) fn put(db: &Connection, key: SaveKey, replay: &[u8]) -> Result<usize> {
    db.execute("REPLACE INTO saves (key, bytes) VALUES (?, ?)", params![key, replay])
}

pub(super) fn remove(db: &Connection, key: SaveKey) -> Result<usize> {
    db.execute("DELETE FROM saves WHERE key = ?", [key])
}

/// A save that cannot be read, such as a newer version's, is passed over and kept.
pub(super) fn latest(db: &Connection) -> Result<Option<(SaveKey, Recording)>> {
    let mut saves = db.prepare("SELECT key, bytes FROM saves ORDER BY id DESC")?;
    for save in saves.query_map([], |row| <(SaveKey, Vec<u8>)>::try_from(row))? {
        let (key, bytes) = save?;
        if let Ok(recording) = Recording::from_bytes(&bytes) {
            return Ok(Some((key, recording)));
        }
    }
    Ok(None)
}
