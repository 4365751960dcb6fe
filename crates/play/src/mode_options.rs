//! The game that a player's choices make of each mode.

use ferromino_engine::{
    AttackRules, Bounded, Cartridge, ClassicLevel, Goal, Handling, Height, Kicks, Level, RuleSet,
    Rulebook, Rules, Size, Width,
};
use ferromino_formats::{PlayerConfig, Previews, Versus};
use ferromino_robot::RobotLevel;

use crate::{Mode, Setup};

const MARATHON_LINES: u16 = 150;
const ULTRA_SECONDS: u16 = 120;
const DAILY_LINES: u16 = 40;

/// All that a player can choose about their games. Each mode takes what applies to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModeOptions {
    /// The board, in the modes that have none of their own.
    pub size: Size,
    /// A width and a height for the Simple games, in place of their own.
    pub simple_size: (Option<Width>, Option<Height>),
    /// The start level.
    pub level: Level,
    /// Whether marathon gets faster.
    pub level_rises: bool,
    /// The kick table of the Modern modes.
    pub kicks: Kicks,
    /// Whether marathon goes on past 150 lines.
    pub marathon_endless: bool,
    /// The lines that end a sprint.
    pub sprint_lines: u16,
    /// The garbage rows of a dig.
    pub dig_rows: u16,
    /// Classic's start level.
    pub classic_level: ClassicLevel,
    /// Classic's region, level 39 and head start. A custom game has only the first two.
    pub cartridge: Cartridge,
    /// The opponent's strength.
    pub versus_level: RobotLevel,
    /// The rounds that win a versus game.
    pub versus_rounds: Bounded<1, 99>,
    /// The row for games against the robot.
    pub versus_attack: AttackRules,
    /// The row for new practice.
    pub practice_attack: AttackRules,
    /// The row for a custom game of the Modern rule set.
    pub custom_attack: AttackRules,
    /// The rules of the custom mode.
    pub custom: Rules,
    /// The previews of the custom mode.
    pub custom_previews: Previews,
    /// The player's handling, and their previews in the Modern modes.
    pub player: PlayerConfig,
}

impl Default for ModeOptions {
    fn default() -> ModeOptions {
        let rules = Rules::default();
        ModeOptions {
            size: rules.size,
            simple_size: (None, None),
            level: Level::of::<1>(),
            level_rises: rules.level_rises,
            kicks: Kicks::default(),
            marathon_endless: false,
            sprint_lines: 40,
            dig_rows: 18,
            classic_level: ClassicLevel::of::<0>(),
            cartridge: Cartridge::default(),
            versus_level: RobotLevel::of::<1>(),
            versus_rounds: Bounded::of::<3>(),
            versus_attack: AttackRules::Modern,
            practice_attack: AttackRules::Modern,
            custom_attack: AttackRules::Modern,
            custom: rules,
            custom_previews: Previews::of::<5>(),
            player: PlayerConfig { handling: Handling::default(), previews: Previews::of::<5>() },
        }
    }
}

impl ModeOptions {
    /// The next game of a mode. `today`, in days since 1970, is the daily challenge's seed.
    pub fn setup(&self, mode: Mode, seed: u64, today: u16) -> Setup {
        let plain =
            Setup { mode, day: None, rules: self.rules(mode).allowed(), seed, versus: None };
        match mode {
            Mode::Daily => Setup { day: Some(today), seed: today.into(), ..plain },
            Mode::Versus => Setup { versus: Some(self.versus(false)), ..plain },
            _ => plain,
        }
    }

    /// The row for the next game of a mode, which its [`Setup`] does not say. A game against an
    /// outside bot takes none, because the protocol cannot tell the bot of it.
    pub fn attack_rules(&self, mode: Mode) -> AttackRules {
        match mode {
            Mode::Versus => self.versus_attack,
            Mode::Practice => self.practice_attack,
            Mode::Custom if self.custom.set == RuleSet::Modern => self.custom_attack,
            _ => AttackRules::Modern,
        }
    }

    /// The whole row for the next game of a mode.
    pub fn rulebook(&self, mode: Mode) -> Rulebook {
        let mut cartridge = self.cartridge;
        if mode != Mode::Classic {
            cartridge.starts_before = None;
        }
        match self.rules(mode).set {
            RuleSet::Classic => cartridge.rulebook(),
            set => self.attack_rules(mode).rulebook(set),
        }
    }

    /// Practice on the usual board, which is the one that a fumen link has.
    pub fn setup_for_link(&self, seed: u64) -> Setup {
        ModeOptions { size: Size::default(), ..*self }.setup(Mode::Practice, seed, 0)
    }

    /// The next game against an outside bot. The protocol knows one board and one kick table.
    pub fn setup_for_outside_bot(&self, seed: u64) -> Setup {
        let rules = Rules { level_rises: false, ..Rules::default() };
        Setup { mode: Mode::Versus, day: None, rules, seed, versus: Some(self.versus(true)) }
    }

    /// The player's handling, with the previews that the mode gives.
    pub fn config(&self, mode: Mode) -> PlayerConfig {
        let previews = match mode {
            Mode::Custom => self.custom_previews,
            Mode::Classic | Mode::Wide | Mode::Tower | Mode::Ladder => Previews::of::<1>(),
            _ => self.player.previews,
        };
        PlayerConfig { previews, ..self.player }
    }

    fn versus(&self, is_outside_bot: bool) -> Versus {
        Versus { first_to: self.versus_rounds, level: self.versus_level, is_outside_bot }
    }

    fn rules(&self, mode: Mode) -> Rules {
        let steady = Rules { level_rises: false, kicks: Some(self.kicks), ..Rules::default() };
        let chosen = Rules { size: self.size, start_level: self.level.get(), ..steady };
        match mode {
            Mode::Marathon => Rules {
                goal: if self.marathon_endless { None } else { Some(Goal::Lines(MARATHON_LINES)) },
                level_rises: self.level_rises,
                ..chosen
            },
            Mode::Sprint => Rules { goal: Some(Goal::Lines(self.sprint_lines)), ..chosen },
            Mode::Ultra => Rules { goal: Some(Goal::Seconds(ULTRA_SECONDS)), ..chosen },
            Mode::Dig => Rules { goal: Some(Goal::Dig(self.dig_rows)), ..chosen },
            Mode::Daily => Rules { goal: Some(Goal::Lines(DAILY_LINES)), ..steady },
            Mode::Zen => Rules { forgiving: true, ..chosen },
            Mode::Classic => {
                Rules { start_level: self.classic_level.get(), ..Rules::of(RuleSet::Classic) }
            }
            Mode::Wide => self.simple(RuleSet::Wide),
            Mode::Tower => self.simple(RuleSet::Tower),
            Mode::Ladder => self.simple(RuleSet::Ladder),
            Mode::Custom => self.custom,
            Mode::Practice => Rules { gravity: false, ..chosen },
            Mode::Versus => Rules { size: self.size, ..steady },
        }
    }

    fn simple(&self, set: RuleSet) -> Rules {
        let (usual, (width, height)) = (Rules::of(set), self.simple_size);
        let size = Size {
            width: width.unwrap_or(usual.size.width),
            height: height.unwrap_or(usual.size.height),
        };
        Rules { size, ..usual }
    }
}
