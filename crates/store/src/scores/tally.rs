//! The matches that each of two people has won against the other.

use ferromino_formats::{Change, ReplayFile, Track};
use ferromino_play::{Category, Mode};
use rusqlite::{Connection, Result, params};

use super::{Scores, database::Access::Read};
use crate::Notice;

impl Scores {
    /// The wins of each name in the stored matches between the two, whichever side each sat on.
    /// Letter case and the spaces around a name do not matter. Two equal names count by side.
    ///
    /// It reads the replay of every match between two people, but plays none.
    pub fn tally(&self, names: [&str; 2], notices: &mut Vec<Notice>) -> [u32; 2] {
        let names = names.map(plain);
        self.db.transact_or_tell(Read, notices, |db| count(db, &names)).unwrap_or_default()
    }
}

fn count(db: &Connection, [one, other]: &[String; 2]) -> Result<[u32; 2]> {
    let mut query = db.prepare(
        "SELECT bytes FROM games JOIN replays ON game = id WHERE mode = ? AND level = ?",
    )?;
    let mut rows = query.query(params![Mode::Versus.name(), Category::TWO_PLAYERS_LEVEL])?;
    let mut wins = [0, 0];
    while let Some(row) = rows.next()? {
        let Some((sides, winner)) = row.get_ref(0)?.as_blob().ok().and_then(outcome) else {
            continue;
        };
        if sides.each_ref() == [one, other] {
            wins[winner] += 1;
        } else if sides.each_ref() == [other, one] {
            wins[1 - winner] += 1;
        }
    }
    Ok(wins)
}

/// The plain names, and the winner's place among them. `None` unless the match was played out.
fn outcome(replay: &[u8]) -> Option<([String; 2], usize)> {
    let file = ReplayFile::from_bytes(replay).ok()?;
    let (versus, right) = file.game.rival.as_ref()?;
    let has_won = |track: &&Track| {
        let won = track.changes.iter().filter(|it| it.change == Change::RoundOver { won: true });
        won.count() >= versus.first_to.get().into()
    };
    let winner = [&file.game.track, right].iter().position(has_won)?;
    Some((file.players?.map(|player| plain(player.name())), winner))
}

fn plain(name: &str) -> String {
    name.trim().to_lowercase()
}
