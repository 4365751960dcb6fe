//! The SQL for imported games. Text from a file only ever enters it as a bound value.

use ferromino_formats::import::{
    self, Ending, GameKind, ImportedFile, ImportedGame, Skipped, Source,
};
use rusqlite::{Connection, OptionalExtension, Params, Result, Row, params};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use crate::{Import, ImportEntry, LibraryGame, imported::wins};

/// Stores the games that are not there yet, beside any of the file's that are. Gives each of its
/// games with whether it is new.
pub(super) fn add(
    db: &Connection,
    name: &str,
    gzipped: &[u8],
    file: &ImportedFile,
) -> Result<Vec<(LibraryGame, bool)>> {
    let games: Vec<_> = file.games.iter().flatten().collect();
    let skipped: Vec<_> = file.games.iter().filter_map(|game| game.as_ref().err()).collect();
    let mut known = None;
    for game in &games {
        known = known.or(find(db, game)?.map(|stored| stored.import));
    }
    let import = match known {
        Some(import) => import,
        None if games.is_empty() => return Ok(Vec::new()),
        None => {
            let id = next_id(db)?;
            db.prepare_cached(
                "INSERT INTO imports VALUES (?, coalesce(?, unixepoch()), ?, ?, ?, '', ?)",
            )?
            .execute(params![
                id,
                file.played_at,
                name,
                word(file.source),
                word(file.kind),
                gzipped
            ])?;
            id
        }
    };
    // A later version may read games that an earlier one left out.
    db.prepare_cached("UPDATE imports SET skipped = ?1 WHERE id = ?2 AND skipped != ?1")?
        .execute(params![json!(skipped).to_string(), import])?;
    games.into_iter().filter_map(|game| add_game(db, import, game).transpose()).collect()
}

fn add_game(
    db: &Connection,
    import: i64,
    game: &ImportedGame,
) -> Result<Option<(LibraryGame, bool)>> {
    if let Some(stored) = find(db, game)? {
        return Ok(Some((stored, false)));
    }
    let insert =
        "INSERT OR IGNORE INTO imported_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.prepare_cached(insert)?.execute(params![
        next_id(db)?,
        import,
        fingerprint(game),
        game.round,
        game.player_index,
        game.player,
        game.tally.pieces,
        game.tally.lines,
        game.tally.attack,
        i64::try_from(game.tally.score).unwrap_or(i64::MAX),
        game.ms,
        word(game.ending),
        game.board.to_text().join(" "),
        json!(game.handling).to_string(),
    ])?;
    Ok(find(db, game)?.map(|stored| (stored, true)))
}

/// Every game, or every game of one player, the latest import first.
pub(super) fn games(db: &Connection, player: Option<&str>) -> Result<Vec<LibraryGame>> {
    let clauses =
        "?1 IS NULL OR player = ?1 COLLATE NOCASE ORDER BY import DESC, round, player_index";
    select(db, clauses, [player])
}

/// A player's finished sprints of one length, the fastest first. The last clear can overshoot the goal.
pub(super) fn fastest_sprints(
    db: &Connection,
    source: Source,
    player: &str,
    lines: u32,
    most: usize,
) -> Result<Vec<LibraryGame>> {
    let clauses = "kind = ? AND ending = ? AND source = ? AND player = ? COLLATE NOCASE \
                   AND abs(lines - ?) <= 3 ORDER BY ms, game.id LIMIT ?";
    let (kind, ending) = (word(GameKind::Sprint), word(Ending::Finished));
    select(db, clauses, params![kind, ending, word(source), player, lines, most as u32])
}

pub(super) fn import(db: &Connection, id: i64) -> Result<Option<Import>> {
    let games = games_of(db, id)?;
    if games.is_empty() {
        return Ok(None);
    }
    let skipped: String =
        db.query_one("SELECT skipped FROM imports WHERE id = ?", [id], |it| it.get(0))?;
    let skipped: Vec<Skipped> = serde_json::from_str(&skipped).unwrap_or_default();
    Ok(Some(Import { id, wins: wins(&games), games, skipped }))
}

/// Up to `most` of those with an id below `before`, the latest first.
pub(super) fn list(db: &Connection, before: i64, most: usize) -> Result<Vec<ImportEntry>> {
    if !has_tables(db)? {
        return Ok(Vec::new());
    }
    let mut ids = db.prepare("SELECT id FROM imports WHERE id < ? ORDER BY id DESC")?;
    let entries =
        ids.query_and_then([before], |row| games_of(db, row.get(0)?).map(ImportEntry::of))?;
    entries.filter_map(Result::transpose).take(most).collect()
}

/// A game with its file.
pub(super) fn game(db: &Connection, id: i64) -> Result<Option<(LibraryGame, Vec<u8>)>> {
    let Some(game) = select(db, "game.id = ?", [id])?.pop() else { return Ok(None) };
    let bytes =
        db.query_one("SELECT bytes FROM imports WHERE id = ?", [game.import], |it| it.get(0))?;
    Ok(Some((game, bytes)))
}

/// Removes an import with its games, or one game. The file goes with its last game.
pub(super) fn delete(db: &Connection, id: i64) -> Result<usize> {
    if !has_tables(db)? {
        return Ok(0);
    }
    let import: Option<i64> = db
        .query_one("SELECT import FROM imported_games WHERE id = ?", [id], |it| it.get(0))
        .optional()?;
    db.execute("DELETE FROM imported_games WHERE id = ?1 OR import = ?1", [id])?;
    db.execute(
        "DELETE FROM imports WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM imported_games WHERE import = ?1)",
        [import.unwrap_or(id)],
    )
}

/// After a rescue: drops the games whose file is lost, and reads again each file whose games are.
pub(super) fn mend(db: &Connection) -> Result<()> {
    db.execute("DELETE FROM imported_games WHERE import NOT IN (SELECT id FROM imports)", [])?;
    let mut bare = db.prepare(
        "SELECT id, bytes FROM imports WHERE id NOT IN (SELECT import FROM imported_games)",
    )?;
    let mut rows = bare.query([])?;
    while let Some(row) = rows.next()? {
        let Ok(file) = import::read(row.get_ref(1)?.as_blob()?) else { continue };
        for game in file.games.iter().flatten() {
            add_game(db, row.get(0)?, game)?;
        }
    }
    Ok(())
}

/// They come with the first import.
pub(super) fn has_tables(db: &Connection) -> Result<bool> {
    db.table_exists(None, "imports")
}

fn next_id(db: &Connection) -> Result<i64> {
    let start = "INSERT INTO sqlite_sequence SELECT 'games', 0
                 WHERE NOT EXISTS (SELECT 1 FROM sqlite_sequence WHERE name = 'games')";
    db.prepare_cached(start)?.execute([])?;
    db.prepare_cached(
        "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'games' RETURNING seq",
    )?
    .query_one([], |row| row.get(0))
}

fn find(db: &Connection, game: &ImportedGame) -> Result<Option<LibraryGame>> {
    Ok(select(db, "fingerprint = ?", [fingerprint(game)])?.pop())
}

fn games_of(db: &Connection, import: i64) -> Result<Vec<LibraryGame>> {
    select(db, "import = ? ORDER BY round, player_index", [import])
}

fn select(db: &Connection, clauses: &str, values: impl Params) -> Result<Vec<LibraryGame>> {
    if !has_tables(db)? {
        return Ok(Vec::new());
    }
    let mut query = db.prepare_cached(&format!(
        "SELECT game.*, played_at, file, source, kind
         FROM imported_games AS game JOIN imports ON imports.id = import WHERE {clauses}"
    ))?;
    query.query_map(values, |row| Ok(library_game(row)))?.filter_map(Result::transpose).collect()
}

/// `None` for a row that this version cannot read, such as a game of a newer kind. It stays stored.
fn library_game(row: &Row) -> Option<LibraryGame> {
    let text = |column| row.get::<_, String>(column).ok();
    Some(LibraryGame {
        id: row.get("id").ok()?,
        import: row.get("import").ok()?,
        file: text("file")?,
        source: from_word(text("source")?)?,
        mode: from_word(text("kind")?)?,
        played_at: row.get("played_at").ok()?,
        round: row.get("round").ok()?,
        player: text("player")?,
        player_index: row.get("player_index").ok()?,
        pieces: row.get("pieces").ok()?,
        lines: row.get("lines").ok()?,
        attack: row.get("attack").ok()?,
        score: row.get("score").ok()?,
        ms: row.get("ms").ok()?,
        ending: from_word(text("ending")?)?,
        board: text("board")?.split_whitespace().map(String::from).collect(),
        handling: serde_json::from_str(&text("handling")?).unwrap_or_default(),
    })
}

fn fingerprint(game: &ImportedGame) -> String {
    format!("{:016x}", game.fingerprint)
}

/// A choice is stored by its name in JSON.
fn word(choice: impl Serialize) -> String {
    json!(choice).as_str().unwrap_or_default().to_owned()
}

pub(super) fn from_word<T: DeserializeOwned>(word: String) -> Option<T> {
    serde_json::from_value(Value::String(word)).ok()
}
