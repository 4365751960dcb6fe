//! Commands for settings and scores. They are async, to keep the disk off the main thread.

use ferromino_engine::{Micros, fall_interval};
use ferromino_play::{Category, Mode};
use ferromino_store::{Limits, Name, Scores, Settings, SettingsFile, Table};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::State;
use ts_rs::TS;

use crate::{host::Host, stage::Stage};

/// The settings, with what follows from them.
#[derive(Serialize, TS)]
#[ts(export)]
pub(super) struct Preferences {
    settings: Settings,
    defaults: Settings,
    limits: Limits,
    /// The next game of each mode, in the menu's order.
    categories: Vec<Category>,
    /// At the start level.
    fall_interval_us: Micros,
}

impl Preferences {
    fn of(settings: &Settings) -> Preferences {
        Preferences {
            settings: settings.clone(),
            defaults: Settings::default(),
            limits: Settings::LIMITS,
            categories: Mode::ALL.map(|mode| settings.category(mode)).into(),
            fall_interval_us: fall_interval(settings.level.get().into()),
        }
    }
}

/// The page's first call, once it listens for snapshots.
#[tauri::command(async)]
pub(super) fn launch(host: State<Host>, file: State<Mutex<SettingsFile>>) -> Preferences {
    host.command(Stage::page_loaded);
    Preferences::of(file.lock().settings())
}

#[tauri::command(async)]
pub(super) fn change_settings(
    host: State<Host>,
    file: State<Mutex<SettingsFile>>,
    patch: Map<String, Value>,
) -> Result<Preferences, String> {
    let mut file = file.lock();
    host.with_notices(|notices| file.change(patch.into(), notices))
        .map_err(|error| error.to_string())?;
    host.command(|stage, now| stage.use_settings(now, file.settings().clone()));
    Ok(Preferences::of(file.settings()))
}

#[tauri::command(async)]
pub(super) fn score_tables(host: State<Host>, scores: State<Scores>) -> Vec<Table> {
    host.with_notices(|notices| scores.tables(notices))
}

#[tauri::command(async)]
pub(super) fn rename_score(host: State<Host>, scores: State<Scores>, id: i64, name: Name) {
    host.with_notices(|notices| scores.rename(id, &name, notices));
}

#[tauri::command(async)]
pub(super) fn delete_score(host: State<Host>, scores: State<Scores>, id: i64) {
    host.with_notices(|notices| scores.delete(id, notices));
}
