//! The rules of the custom mode, and the presets that the player has saved.

use ferromino_engine::{
    AttackRules, Bounded, FallMs, GarbageRows, Goal, Height, Kicks, LockMs, Randomizer, RuleSet,
    Rules, Seconds, Size, Width,
};
use ferromino_play::Previews;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Name;

pub(super) type GoalLines = Bounded<1, 1000>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(super) enum GoalKind {
    None,
    Lines,
    Time,
}

/// Whatever the rule set does not allow is ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Custom {
    pub(super) rules: RuleSet,
    #[ts(type = "number")]
    pub(super) width: Width,
    #[ts(type = "number")]
    pub(super) height: Height,
    #[ts(type = "number")]
    pub(super) level: Bounded<0, 30>,
    pub(super) level_rises: bool,
    /// `null` leaves the speed to the rule set.
    #[ts(type = "number | null")]
    pub(super) fall_ms: Option<FallMs>,
    #[ts(type = "number")]
    pub(super) lock_ms: LockMs,
    pub(super) queue: Randomizer,
    #[ts(type = "number")]
    pub(super) previews: Previews,
    pub(super) hold: bool,
    pub(super) kicks: Option<Kicks>,
    #[ts(type = "number")]
    pub(super) garbage_rows: GarbageRows,
    #[ts(type = "number | null")]
    pub(super) garbage_every_s: Option<Seconds>,
    pub(super) goal: GoalKind,
    #[ts(type = "number")]
    pub(super) goal_lines: GoalLines,
    #[ts(type = "number")]
    pub(super) goal_seconds: Seconds,
    /// The row for the Modern rule set. `None` until the player has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(super) attack: Option<AttackRules>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(super) struct Preset {
    pub(super) name: Name,
    pub(super) custom: Custom,
}

impl Default for Custom {
    fn default() -> Custom {
        Custom::usual(RuleSet::Modern)
    }
}

impl Custom {
    /// A rule set's usual game.
    pub fn usual(set: RuleSet) -> Custom {
        let rules = Rules::of(set);
        let is_classic = set == RuleSet::Classic;
        Custom {
            rules: set,
            width: rules.size.width,
            height: rules.size.height,
            level: if is_classic { Bounded::of::<0>() } else { Bounded::of::<1>() },
            level_rises: rules.level_rises,
            fall_ms: rules.fall_ms,
            lock_ms: rules.lock_ms,
            queue: rules.randomizer,
            previews: if set == RuleSet::Modern {
                Previews::of::<5>()
            } else {
                Previews::of::<1>()
            },
            hold: rules.hold,
            kicks: rules.kicks,
            garbage_rows: rules.garbage_rows,
            garbage_every_s: rules.garbage_every,
            goal: GoalKind::None,
            goal_lines: GoalLines::of::<40>(),
            goal_seconds: Seconds::of::<180>(),
            attack: None,
        }
    }

    pub(super) fn to_rules(self) -> Rules {
        Rules {
            size: Size { width: self.width, height: self.height },
            start_level: self.level.get(),
            level_rises: self.level_rises,
            randomizer: self.queue,
            kicks: self.kicks,
            hold: self.hold,
            fall_ms: self.fall_ms,
            lock_ms: self.lock_ms,
            garbage_rows: self.garbage_rows,
            garbage_every: self.garbage_every_s,
            goal: match self.goal {
                GoalKind::None => None,
                GoalKind::Lines => Some(Goal::Lines(self.goal_lines.get())),
                GoalKind::Time => Some(Goal::Seconds(self.goal_seconds.get())),
            },
            ..Rules::of(self.rules)
        }
    }
}
