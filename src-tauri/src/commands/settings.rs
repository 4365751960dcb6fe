//! Commands for the settings. They are async, to keep the disk off the main thread.

use ferromino_engine::{Micros, RuleSet, fall_interval};
use ferromino_play::{Category, Mode, Ranking};
use ferromino_store::{Custom, Limits, Settings, SettingsFile};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::{Map, Value};
use tauri::State;
use ts_rs::TS;

use crate::{clock::today, host::Host};

/// The settings, with what follows from them.
#[derive(Serialize, TS)]
#[ts(export)]
pub(super) struct Preferences {
    settings: Settings,
    defaults: Settings,
    limits: Limits,
    /// One for each mode.
    next_games: Vec<NextGame>,
    /// Each rule set's usual game, to start a custom one from.
    rule_sets: Vec<Custom>,
    /// At the start level.
    fall_interval_us: Micros,
}

#[derive(Serialize, TS)]
struct NextGame {
    category: Category,
    ranking: Option<Ranking>,
}

impl Preferences {
    fn of(settings: &Settings) -> Preferences {
        let next_game = |mode: Mode| NextGame {
            category: settings.setup(mode, 0, today()).category(),
            ranking: mode.ranking(),
        };
        Preferences {
            settings: settings.clone(),
            defaults: Settings::default(),
            limits: Settings::LIMITS,
            next_games: Mode::ALL.map(next_game).into(),
            rule_sets: RuleSet::ALL.map(Custom::usual).into(),
            fall_interval_us: fall_interval(settings.level.get().into()),
        }
    }
}

#[tauri::command(async)]
pub(super) fn preferences(file: State<Mutex<SettingsFile>>) -> Preferences {
    Preferences::of(file.lock().settings())
}

#[tauri::command(async)]
pub(super) fn change_settings(
    host: State<Host>,
    file: State<Mutex<SettingsFile>>,
    patch: Map<String, Value>,
) -> Result<Preferences, String> {
    let mut file = file.lock();
    let path = file.path().to_owned();
    host.write(&path, |notices| file.change(patch.into(), notices))
        .map_err(|error| error.to_string())?;
    host.command(|stage, now| stage.use_settings(now, file.settings().clone()));
    Ok(Preferences::of(file.settings()))
}
