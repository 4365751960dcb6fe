//! Games from other programs, as the library lists them.

use ferromino_engine::Handling;
use ferromino_formats::import::{Ending, GameKind, Skipped, Source};
use serde::Serialize;
use ts_rs::TS;

/// One player's imported game. `ferromino-cli games` prints these keys, so they are public.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct LibraryGame {
    /// No game played here has the same.
    pub id: i64,
    /// The [`Import`] that it belongs to.
    pub import: i64,
    /// The path that it was imported from.
    pub file: String,
    /// The program that it was played in.
    pub source: Source,
    /// What it was played for.
    pub mode: GameKind,
    /// Seconds since 1970, UTC.
    pub played_at: i64,
    /// From 0, in the file's order.
    pub round: u32,
    /// Any text. It is empty if the file names nobody.
    pub player: String,
    /// The place among its round's games, from 0.
    pub player_index: u32,
    /// Those placed.
    pub pieces: u32,
    /// Those cleared.
    pub lines: u32,
    /// In rows.
    pub attack: u32,
    /// In its own game's points.
    pub score: i64,
    /// Its length.
    pub ms: u32,
    /// How it ended.
    pub ending: Ending,
    /// The last one, as rows of letters with the top one first.
    pub board: Vec<String>,
    /// The player's, as near as ours can be set.
    pub handling: Option<Handling>,
}

/// One imported file: a match, or a game alone.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Import {
    /// No game has the same.
    pub id: i64,
    /// By round and player. There is one at least.
    pub games: Vec<LibraryGame>,
    /// The games that were left out.
    pub skipped: Vec<Skipped>,
    /// Each name with the rounds that it won, in order of appearance.
    pub wins: Vec<(String, u32)>,
}

/// What a list shows of an [`Import`].
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct ImportEntry {
    /// Its first game, which also names the import, its source and its date.
    pub first: LibraryGame,
    /// Each name with the rounds that it won, in order of appearance.
    pub wins: Vec<(String, u32)>,
}

impl ImportEntry {
    pub(crate) fn of(games: Vec<LibraryGame>) -> Option<ImportEntry> {
        Some(ImportEntry { wins: wins(&games), first: games.into_iter().next()? })
    }
}

/// `games` are in the order of their rounds.
pub(crate) fn wins(games: &[LibraryGame]) -> Vec<(String, u32)> {
    let mut wins: Vec<(String, u32)> = Vec::new();
    for game in games {
        let won = u32::from(game.ending == Ending::Won);
        match wins.iter_mut().find(|(player, _)| *player == game.player) {
            Some((_, count)) => *count += won,
            None => wins.push((game.player.clone(), won)),
        }
    }
    // Between two, a loss shows who won even if the winner's game was left out or deleted.
    for round in games.chunk_by(|a, b| a.round == b.round) {
        if let ([lost], [first, second]) = (round, &mut wins[..])
            && matches!(lost.ending, Ending::ToppedOut | Ending::Buried)
        {
            let winner = if first.0 == lost.player { second } else { first };
            winner.1 += 1;
        }
    }
    wins
}
