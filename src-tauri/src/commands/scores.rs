//! Commands for stored games. They are async, to keep the disk off the main thread.

use ferromino_play::{Category, Mode, Recording, Session};
use ferromino_store::{Entry, Filter, HistoryPage, Name, SaveKey, Scores, Wins};
use serde::Serialize;
use tauri::State;
use ts_rs::TS;

use crate::host::Host;

#[tauri::command(async)]
pub(super) fn categories(host: State<Host>, scores: State<Scores>, mode: Mode) -> Vec<Category> {
    host.read(|notices| scores.categories(mode, notices))
}

#[tauri::command(async)]
pub(super) fn score_table(
    host: State<Host>,
    scores: State<Scores>,
    category: Category,
) -> Vec<Entry> {
    host.read(|notices| scores.table(&category, notices))
}

#[tauri::command(async)]
pub(super) fn wins(host: State<Host>, scores: State<Scores>) -> Vec<Wins> {
    host.read(|notices| scores.wins(notices))
}

#[tauri::command(async)]
pub(super) fn history(
    host: State<Host>,
    scores: State<Scores>,
    filter: Filter,
    before: Option<i64>,
) -> HistoryPage {
    host.read(|notices| scores.history(filter, before.unwrap_or(i64::MAX), notices))
}

/// The splits of a category's best game; none if it has no game yet.
#[tauri::command(async)]
pub(super) fn best_splits(
    host: State<Host>,
    scores: State<Scores>,
    category: Category,
) -> Option<Vec<u64>> {
    let best = host.read(|notices| scores.table(&category, notices)).into_iter().next()?;
    let replay = scores.replay(best.id).ok()??;
    Some(Recording::from_bytes(&replay).ok()?.splits().to_vec())
}

#[tauri::command(async)]
pub(super) fn rename_score(host: State<Host>, scores: State<Scores>, id: i64, name: Name) {
    host.write(scores.path(), |notices| scores.rename(id, &name, notices));
}

#[tauri::command(async)]
pub(super) fn delete_score(host: State<Host>, scores: State<Scores>, id: i64) {
    host.write(scores.path(), |notices| scores.delete(id, notices));
}

#[derive(Serialize, TS)]
#[ts(export)]
pub(super) struct SavedGame {
    key: SaveKey,
    mode: Mode,
    ms: u32,
}

#[tauri::command(async)]
pub(super) fn saved_games(host: State<Host>, scores: State<Scores>) -> Vec<SavedGame> {
    let describe = |(key, game): (SaveKey, Session)| SavedGame {
        key,
        mode: game.setup().mode,
        ms: game.summary().ms,
    };
    host.read(|notices| scores.saved_games(notices)).into_iter().map(describe).collect()
}

#[tauri::command(async)]
pub(super) fn continue_game(host: State<Host>, scores: State<Scores>, key: SaveKey) {
    let saves = host.read(|notices| scores.saved_games(notices));
    if let Some((_, saved)) = saves.into_iter().find(|&(saved_as, _)| saved_as == key) {
        host.command(|stage, now| stage.continue_game(now, key, saved));
    }
}
