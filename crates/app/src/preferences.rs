//! The settings as the page gets them.

use ferromino_engine::{Micros, RuleSet, fall_interval};
use ferromino_play::{Category, Mode, Offer, Ranking};
use ferromino_store::{Custom, Limits, Settings, TwoPlayers};
use serde::Serialize;
use ts_rs::TS;

use crate::{Keymaps, context::today};

/// The settings, with what follows from them.
#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Preferences {
    settings: Settings,
    defaults: Settings,
    /// Which hold while the settings name none.
    default_two_players: TwoPlayers,
    limits: Limits,
    /// One for each mode.
    next_games: Vec<NextGame>,
    /// Each rule set's usual game, to start a custom one from.
    rule_sets: Vec<Custom>,
    /// At the start level.
    fall_interval_us: Micros,
    /// The countdown after a pause, whether or not the settings name one.
    resume_ms: u16,
    keymaps: Keymaps,
    /// The robot's ten, under the chosen attack rules.
    levels: Vec<Offer>,
    custom_opponent: Offer,
    /// The system's, such as `de-CH`, the most wanted first.
    locales: Vec<String>,
}

#[derive(Debug, Serialize, TS)]
struct NextGame {
    category: Category,
    ranking: Option<Ranking>,
}

impl Preferences {
    /// As they stand today, which decides the daily challenge.
    pub fn of(settings: &Settings) -> Preferences {
        let options = settings.mode_options();
        let next_game = |mode: Mode| NextGame {
            category: options.setup(mode, 0, today()).category_under(&options.rulebook(mode)),
            ranking: mode.ranking(),
        };
        Preferences {
            settings: settings.clone(),
            defaults: Settings::default(),
            default_two_players: TwoPlayers::default(),
            limits: Settings::LIMITS,
            next_games: Mode::ALL.map(next_game).into(),
            rule_sets: RuleSet::ALL.map(Custom::usual).into(),
            fall_interval_us: fall_interval(settings.level.get().into()),
            resume_ms: settings.resume_ms(),
            keymaps: Keymaps::of(settings),
            levels: Offer::of_levels(options.versus_attack),
            custom_opponent: Offer::of(settings.custom_opponent(), options.versus_attack),
            locales: sys_locale::get_locales().collect(),
        }
    }
}
