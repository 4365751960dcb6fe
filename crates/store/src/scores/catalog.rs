//! Games played here and imported games as one list, which is how their reviews see them.
//!
//! Matches between two people are left out, because neither board need be the player's.

use std::hash::Hasher;

use ferromino_formats::import::{self, Source};
use ferromino_play::{Category, Footage, GameRecord, Mode, Recording, SeatId};
use fnv::FnvHasher;
use rusqlite::{Connection, Result, Row, params_from_iter};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Scores, games, imports};
use crate::ScoresError;

const OWN: &str = "SELECT id, played_at, mode, pieces, ms, score, keys, level FROM games";
const IMPORTED: &str = "SELECT game.id, played_at, kind, pieces, fingerprint, source, player
                        FROM imported_games AS game JOIN imports ON imports.id = import";

/// Where a game was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Origin {
    /// In Ferromino.
    Here,
    /// In TETR.IO.
    Tetrio,
    /// In Jstris.
    Jstris,
}

impl Origin {
    /// Ferromino first.
    pub const ALL: &[Origin] = &[Origin::Here, Origin::Tetrio, Origin::Jstris];
}

/// One player's game, wherever it was played.
#[derive(Debug)]
pub(crate) struct StoredGame {
    pub(crate) id: i64,
    /// Tells it from another game that had its id, in a database that has since been replaced.
    pub(crate) stamp: i64,
    pub(crate) played_at: i64,
    /// For an imported game, the nearest of ours.
    pub(crate) mode: Mode,
    pub(crate) origin: Origin,
    /// Empty for a game played here, or if its file names nobody.
    pub(crate) player: String,
    pub(crate) pieces: u32,
}

/// A missing or damaged database is left as it is.
impl Scores {
    /// Every game that this version can read, in no order.
    pub(crate) fn catalog(&self) -> Result<Vec<StoredGame>, ScoresError> {
        self.read_if_there(|db| select(db, None))
    }

    /// For each id, that game or the games of that import.
    pub(crate) fn games_under(&self, ids: &[i64]) -> Result<Vec<Vec<StoredGame>>, ScoresError> {
        self.read_if_there(|db| ids.iter().map(|&id| select(db, Some(id))).collect())
    }

    /// Plays a stored game again, whether it was played here or imported. `None` if it is gone, has
    /// lost its replay, or cannot be played by this version.
    pub fn record(&self, id: i64) -> Result<Option<GameRecord>, ScoresError> {
        let (replay, imported) =
            self.read_if_there(|db| Ok((games::replay(db, id)?, imports::game(db, id)?)))?;
        let of_import = || {
            let (game, file) = imported?;
            let round = import::read_round(&file, game.round).ok()?;
            let footage = Footage::of_round(round, game.player_index)?.into_iter().next()?;
            Some(GameRecord::of_footage(footage.into()))
        };
        Ok(match replay {
            Some(replay) => {
                Recording::from_bytes(&replay).ok().and_then(|it| it.record(SeatId::FIRST))
            }
            None => of_import(),
        })
    }
}

fn select(db: &Connection, id: Option<i64>) -> Result<Vec<StoredGame>> {
    let mut games = Vec::new();
    let mut add = |sql, with_id, read: fn(&Row) -> Option<StoredGame>| -> Result<()> {
        let clause = if id.is_some() { with_id } else { "" };
        let mut query = db.prepare_cached(&format!("{sql} {clause}"))?;
        let mut rows = query.query(params_from_iter(id))?;
        while let Some(row) = rows.next()? {
            games.extend(read(row));
        }
        Ok(())
    };
    add(OWN, "WHERE id = ?1", own_game)?;
    if imports::has_tables(db)? {
        add(IMPORTED, "WHERE game.id = ?1 OR import = ?1", imported_game)?;
    }
    Ok(games)
}

fn own_game(row: &Row) -> Option<StoredGame> {
    let mode = row.get_ref(2).ok()?.as_str().ok()?.parse().ok()?;
    if mode == Mode::Versus && row.get(7) == Ok(Category::TWO_PLAYERS_LEVEL) {
        return None;
    }
    let mut stamp = FnvHasher::default();
    for column in 3..=6 {
        stamp.write(&row.get::<_, i64>(column).ok()?.to_le_bytes());
    }
    Some(StoredGame {
        id: row.get(0).ok()?,
        stamp: stamp.finish() as i64,
        played_at: row.get(1).ok()?,
        mode,
        origin: Origin::Here,
        player: String::new(),
        pieces: row.get(3).ok()?,
    })
}

fn imported_game(row: &Row) -> Option<StoredGame> {
    let text = |column| row.get::<_, String>(column).ok();
    Some(StoredGame {
        id: row.get(0).ok()?,
        stamp: u64::from_str_radix(&text(4)?, 16).ok()? as i64,
        played_at: row.get(1).ok()?,
        mode: Mode::nearest_to(imports::from_word(text(2)?)?),
        origin: match imports::from_word(text(5)?)? {
            Source::Tetrio => Origin::Tetrio,
            Source::Jstris => Origin::Jstris,
            _ => return None,
        },
        player: text(6)?,
        pieces: row.get(3).ok()?,
    })
}
