//! What is decided before a game's first key.

use ferromino_engine::{Game, Goal, Region, RuleSet, Rulebook, Rules};
use ferromino_formats::Versus;
use ferromino_robot::Aim;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Mode;

/// What a category has for a level against any outside bot, at any pace.
const OUTSIDE_BOT_LEVEL: u16 = 0;
/// What it has against any robot that is none of the levels.
pub(crate) const OTHER_ROBOT_LEVEL: u16 = 11;
/// What it has for a goal in Classic on PAL. It cannot gain a field, and so even the first release
/// keeps these games in tables of their own.
const PAL_GOAL: u16 = 50;

/// All that is decided before the first key. With the keys, it gives the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// Which table the game counts for.
    pub mode: Mode,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    /// Those of every board in the game.
    pub rules: Rules,
    /// Decides the pieces and the holes in garbage.
    pub seed: u64,
    /// The terms of a game with two boards.
    pub versus: Option<Versus>,
}

/// All that two games must share for their results to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Category {
    /// Games of different modes are never compared.
    pub mode: Mode,
    /// Lines, garbage rows, seconds or rounds, as the mode counts. Classic has no goal, and here 50 for
    /// PAL, its frame rate. Custom games are never compared, and have none.
    pub goal: Option<u16>,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    /// In columns.
    pub width: u16,
    /// In visible rows.
    pub height: u16,
    /// The start level. In versus it is the robot's level, 0 for an outside bot, 11 for a robot
    /// that is none of the levels, or 12 between two people.
    pub level: u16,
    /// Whether the game gets faster.
    pub level_rises: bool,
}

impl Category {
    /// What a category of versus has for a level between two people.
    pub const TWO_PLAYERS_LEVEL: u16 = 12;

    /// Whether two people play the boards.
    pub fn has_two_players(&self) -> bool {
        self.mode == Mode::Versus && self.level == Category::TWO_PLAYERS_LEVEL
    }

    pub(crate) fn is_against_outside_bot(&self) -> bool {
        self.mode == Mode::Versus && self.level == OUTSIDE_BOT_LEVEL
    }
}

impl Setup {
    /// The table that a game of this setup is entered in.
    pub fn category(&self) -> Category {
        let Setup { mode, day, rules, versus, .. } = *self;
        Category {
            mode,
            goal: match (versus, rules.goal) {
                (Some(versus), _) => Some(versus.first_to.get()),
                _ if mode == Mode::Custom => None,
                (_, Some(Goal::Lines(amount) | Goal::Seconds(amount) | Goal::Dig(amount))) => {
                    Some(amount)
                }
                (_, None) => None,
            },
            day,
            width: rules.size.width.get(),
            height: rules.size.height.get(),
            level: match versus {
                Some(Versus { is_outside_bot: true, .. }) => OUTSIDE_BOT_LEVEL,
                Some(Versus { level, .. }) => level.get(),
                None => rules.start_level,
            },
            level_rises: rules.level_rises,
        }
    }

    /// The same for a game by any row.
    pub fn category_under(&self, rulebook: &Rulebook) -> Category {
        let is_pal = self.mode == Mode::Classic && rulebook.console().region() == Region::Pal;
        if is_pal { Category { goal: Some(PAL_GOAL), ..self.category() } } else { self.category() }
    }

    /// Whether the opponent is another program.
    pub fn has_outside_bot(&self) -> bool {
        self.versus.is_some_and(|versus| versus.is_outside_bot)
    }

    /// What the robot plays for, as the game stands.
    pub(crate) fn aim(&self, game: &Game) -> Aim {
        let rules = &self.rules;
        let is_race = matches!(self.mode, Mode::Sprint | Mode::Daily);
        // The high stacks that score best need hold, and time to get across them.
        let can_build = rules.hold && (game.fall_interval() > 0 || !rules.gravity);
        match (rules.set, rules.goal) {
            _ if self.versus.is_some() => Aim::Attack,
            (RuleSet::Classic, _) => Aim::Quads,
            (_, Some(Goal::Dig(_))) => Aim::Dig,
            (RuleSet::Modern, _) if can_build && !is_race => Aim::Points,
            _ => Aim::Survive,
        }
    }
}
