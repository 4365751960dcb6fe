//! What is decided before a game's first key.

use ferromino_engine::{Game, Goal, RuleSet, Rules};
use ferromino_formats::Versus;
use ferromino_robot::Aim;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Mode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub rules: Rules,
    pub seed: u64,
    pub versus: Option<Versus>,
}

/// All that two games must share for their results to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Category {
    pub mode: Mode,
    /// Lines, garbage rows, seconds or rounds, as the mode counts. Custom games are never compared, and have none.
    pub goal: Option<u16>,
    /// For a daily challenge, days since 1970.
    pub day: Option<u16>,
    pub width: u16,
    pub height: u16,
    /// The start level. In versus it is the robot's level, or 0 for an outside bot.
    pub level: u16,
    pub level_rises: bool,
}

impl Setup {
    pub fn category(&self) -> Category {
        let Setup { mode, day, rules, versus, .. } = *self;
        let amount = |(Goal::Lines(amount) | Goal::Seconds(amount) | Goal::Dig(amount))| amount;
        let goal = rules.goal.filter(|_| mode != Mode::Custom).map(amount);
        Category {
            mode,
            goal: versus.map(|versus| versus.first_to.get()).or(goal),
            day,
            width: rules.size.width.get(),
            height: rules.size.height.get(),
            level: match versus {
                Some(Versus { is_outside_bot: true, .. }) => 0,
                Some(Versus { level, .. }) => level.get(),
                None => rules.start_level,
            },
            level_rises: rules.level_rises,
        }
    }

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
