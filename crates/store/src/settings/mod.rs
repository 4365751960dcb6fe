//! What the player can set. The fields' names are the keys of `settings.json`.

mod file;
mod keys;

use ferromino_engine::{
    Bounded, DelayMs, Handling, Height, Kicks, Level, Rules, SoftDropFactor, Width,
};
use ferromino_play::{Category, Mode, Previews, Setup};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Name;
pub use file::{SettingError, SettingsFile};
use keys::Bindings;

const MARATHON_LINES: u32 = 150;

type Percent = Bounded<0, 100>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Settings {
    pub name: Name,
    /// The start level.
    #[ts(type = "number")]
    pub level: Level,
    pub level_rises: bool,
    #[ts(type = "number")]
    pub width: Width,
    #[ts(type = "number")]
    pub height: Height,
    pub marathon_endless: bool,
    pub kicks: Kicks,
    pub handling: Handling,
    pub keys: Bindings,
    /// The strength of the ghost piece; 0 hides it.
    #[ts(type = "number")]
    pub ghost: Percent,
    #[ts(type = "number")]
    pub previews: Previews,
}

impl Default for Settings {
    fn default() -> Settings {
        let rules = Rules::default();
        Settings {
            name: Name::default(),
            level: rules.start_level,
            level_rises: rules.level_rises,
            width: rules.size.width,
            height: rules.size.height,
            marathon_endless: false,
            kicks: rules.kicks,
            handling: Handling::default(),
            keys: Bindings::default(),
            ghost: Percent::of::<80>(),
            previews: Previews::of::<5>(),
        }
    }
}

impl Settings {
    /// The kind of game that these settings make of a mode.
    pub fn category(&self, mode: Mode) -> Category {
        let (goal, level_rises) = match mode {
            Mode::Marathon => {
                ((!self.marathon_endless).then_some(MARATHON_LINES), self.level_rises)
            }
            Mode::Zen => (None, false),
        };
        Category {
            mode,
            goal,
            width: self.width,
            height: self.height,
            level: self.level,
            level_rises,
        }
    }

    pub fn setup(&self, mode: Mode, seed: u64) -> Setup {
        Setup { category: self.category(mode), kicks: self.kicks, handling: self.handling, seed }
    }
}

/// The least and the greatest value of each kind of setting, for the controls that change them.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Limits {
    level: [u16; 2],
    width: [u16; 2],
    height: [u16; 2],
    delay_ms: [u16; 2],
    soft_drop: [u16; 2],
    ghost: [u16; 2],
    previews: [u16; 2],
    name_length: usize,
}

impl Settings {
    pub const LIMITS: Limits = Limits {
        level: Level::LIMITS,
        width: Width::LIMITS,
        height: Height::LIMITS,
        delay_ms: DelayMs::LIMITS,
        soft_drop: SoftDropFactor::LIMITS,
        ghost: Percent::LIMITS,
        previews: Previews::LIMITS,
        name_length: Name::MAX_CHARS,
    };
}
