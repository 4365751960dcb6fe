//! What makes one kind of game differ from another.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Bounded, Console, Height, Kicks, Piece, Randomizer, Rotation, Shape, Size, Width,
    classic_spawn, piece::Facing,
};

/// The level that a Modern game starts at.
pub type Level = Bounded<1, 30>;
/// The level that a Classic game starts at.
pub type ClassicLevel = Bounded<0, 29>;
/// The time to fall one row; 0 is instant.
pub type FallMs = Bounded<0, 10_000>;
/// Never 0, or a game could place any number of pieces in no time.
pub type LockMs = Bounded<50, 5_000>;
/// The rows of garbage that a board starts with.
pub type GarbageRows = Bounded<0, 36>;
/// A period of up to an hour.
pub type Seconds = Bounded<1, 3_600>;

/// Classic is a machine of its own. Wide, Tower and Ladder, the Simple games, are settings of the
/// Modern machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum RuleSet {
    /// Bags, hold, kicks, lock delay, spins and attack.
    #[default]
    Modern,
    /// The NES game, frame by frame.
    Classic,
    /// 15 × 24, at five rows a second.
    Wide,
    /// 16 × 40, at two rows a second.
    Tower,
    /// Faster as the score rises, with pieces that appear already turned.
    Ladder,
}

impl RuleSet {
    /// In the order in which they are offered.
    pub const ALL: [RuleSet; 5] =
        [RuleSet::Modern, RuleSet::Classic, RuleSet::Wide, RuleSet::Tower, RuleSet::Ladder];

    /// The levels that a game may start at.
    pub(crate) fn levels(self) -> RangeInclusive<u16> {
        let [least, most] = match self {
            RuleSet::Modern => Level::LIMITS,
            RuleSet::Classic => ClassicLevel::LIMITS,
            RuleSet::Wide | RuleSet::Tower | RuleSet::Ladder => [1, 1],
        };
        least..=most
    }

    /// A shape the way up that it waits in the queue.
    pub fn preview(self, shape: Shape) -> Piece {
        let facing =
            if self == RuleSet::Classic { classic_spawn::SPAWN_FACING } else { Facing::North };
        Piece { shape, facing, x: 0, y: 0 }
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", content = "amount", rename_all = "snake_case")]
pub enum Goal {
    /// Clearing at least this many lines.
    Lines(u16),
    /// Lasting this long.
    Seconds(u16),
    /// Clearing this many garbage rows, which rise as those above them go.
    Dig(u16),
}

/// How one game is set up. What its clears are worth is in its [`Rulebook`](crate::Rulebook).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Decides the machine, and which of the other fields may be changed.
    pub set: RuleSet,
    /// Classic's is always 10 × 20.
    pub size: Size,
    /// Within the levels that the rule set has.
    pub start_level: u16,
    /// Whether the level follows the lines cleared.
    pub level_rises: bool,
    /// Any rule set can have any of them.
    pub randomizer: Randomizer,
    /// With `None`, a piece only turns in place.
    pub kicks: Option<Kicks>,
    /// Whether the hold key works. Never in Classic.
    pub hold: bool,
    /// Without it, only keys drop or lock a piece.
    pub gravity: bool,
    /// A fixed speed, in place of the rule set's own.
    pub fall_ms: Option<FallMs>,
    /// Only Modern has a lock delay.
    pub lock_ms: LockMs,
    /// The garbage that the board starts with. Four rows are always left free.
    pub garbage_rows: GarbageRows,
    /// How often an attack of one row arrives.
    pub garbage_every: Option<Seconds>,
    /// With `None`, only topping out ends the game.
    pub goal: Option<Goal>,
    /// Topping out empties the board instead of ending the game.
    pub forgiving: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::of(RuleSet::Modern)
    }
}

impl Rules {
    /// A rule set's usual game, with no goal.
    pub fn of(set: RuleSet) -> Rules {
        let is_modern = set == RuleSet::Modern;
        Rules {
            set,
            size: match set {
                RuleSet::Wide => Size { width: Width::of::<15>(), height: Height::of::<24>() },
                RuleSet::Tower => Size { width: Width::of::<16>(), height: Height::of::<40>() },
                _ => Size::default(),
            },
            start_level: *set.levels().start(),
            level_rises: is_modern || set == RuleSet::Classic,
            randomizer: match set {
                RuleSet::Modern => Randomizer::Bag,
                RuleSet::Classic => Randomizer::Classic,
                _ => Randomizer::Uniform,
            },
            kicks: is_modern.then_some(Kicks::Srs),
            hold: is_modern,
            gravity: true,
            fall_ms: None,
            lock_ms: LockMs::of::<500>(),
            garbage_rows: GarbageRows::of::<0>(),
            garbage_every: None,
            goal: None,
            forgiving: false,
        }
    }

    /// The rules as they will be played: whatever the rule set does not allow is put back.
    pub fn allowed(self) -> Rules {
        let (usual, levels) = (Rules::of(self.set), self.set.levels());
        let start_level = self.start_level.clamp(*levels.start(), *levels.end());
        let level_rises = self.level_rises && usual.level_rises;
        if self.set != RuleSet::Classic {
            return Rules { start_level, level_rises, ..self };
        }
        let Rules { randomizer, garbage_rows, goal, .. } = self;
        let goal = goal.filter(|goal| !matches!(goal, Goal::Dig(_)));
        Rules { start_level, level_rises, randomizer, garbage_rows, goal, ..usual }
    }

    /// Where a shape appears, before its first step down.
    pub fn spawn(&self, shape: Shape) -> Piece {
        if self.set == RuleSet::Classic {
            return classic_spawn::spawn(shape);
        }
        let (x, y) = ((self.size.width.get() as i8 - 1) / 2, self.size.height.get() as i8);
        Piece { shape, facing: Facing::North, x, y }
    }

    /// How pieces turn: Classic's own way, or by `kicks`.
    pub fn rotation(&self) -> Rotation {
        match (self.set, self.kicks) {
            (RuleSet::Classic, _) => Rotation::Classic,
            (_, kicks) => kicks.map_or(Rotation::Unkicked, Rotation::Kicked),
        }
    }

    pub(crate) fn level_at(&self, console: Console, lines: u32) -> u32 {
        let start = u32::from(self.start_level);
        if !self.level_rises {
            start
        } else if self.set == RuleSet::Classic {
            console.level_at(self.start_level, lines)
        } else {
            start.max(lines / 10 + 1)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_classic_level_first_rises_later_from_a_high_start_and_then_every_ten_lines() {
        for (start, first_rise) in [(0, 10), (9, 100), (15, 100), (16, 110), (18, 130), (29, 240)] {
            let rules = Rules { start_level: start, ..Rules::of(RuleSet::Classic) };
            let lines = [0, first_rise - 1, first_rise, first_rise + 9, first_rise + 10];
            assert_eq!(
                lines.map(|n| rules.level_at(Console(None), n) - u32::from(start)),
                [0, 0, 1, 1, 2]
            );
        }
    }
}
