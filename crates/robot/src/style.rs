//! How fast and how well the robot plays.

use ferromino_engine::{Bounded, Game, MILLISECOND, Micros, RuleSet, SECOND};

use crate::{
    ClassicHands, InputPlanner, Opponent, RobotLevel, Tactic,
    opponent::{Skill, level_pace},
};

/// Pieces a second. The greatest is flat out.
pub type RobotSpeed = Bounded<1, 100>;

/// Two of Classic's frames: one with the key down and one with it up, the most that the console reads.
const CLASSIC_TAP: Micros = 34 * MILLISECOND;

/// How fast and how well the robot plays.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    /// The time that a piece takes.
    pace: Micros,
    pub(crate) skill: Skill,
    pub(crate) tactic: Tactic,
    pub(crate) classic: ClassicHands,
}

impl Style {
    /// The best play that fits in the time.
    pub fn at_speed(speed: RobotSpeed) -> Style {
        let pace = SECOND / Micros::from(speed.get());
        Style::new(pace, Skill::flawless((pace / 5).min(20_000)), Tactic::Balanced)
    }

    /// A preset opponent. The low levels are slow, and err as people do.
    pub fn of_level(level: RobotLevel) -> Style {
        Style::new(level_pace(level), Skill::of(Opponent::of_level(level).skill), Tactic::Balanced)
    }

    /// Any other opponent.
    pub fn of_opponent(Opponent { speed, skill, tactic }: Opponent) -> Style {
        let pace = 100 * SECOND / Micros::from(speed.get());
        Style::new(pace - pace % MILLISECOND, Skill::of(skill).for_tactic(tactic), tactic)
    }

    fn new(pace: Micros, skill: Skill, tactic: Tactic) -> Style {
        Style { pace, skill, tactic, classic: ClassicHands::PERFECT }
    }

    /// The same style under a person's limits, which hold in Classic alone.
    #[must_use]
    pub fn with_classic_hands(self, classic: ClassicHands) -> Style {
        Style { classic, ..self }
    }

    /// A planner whose hands are quick enough for this pace and for the game's gravity.
    pub fn hands(self, game: Game) -> InputPlanner {
        let tap = match game.rules().set {
            RuleSet::Classic => CLASSIC_TAP,
            _ => (self.pace / 10).min(game.fall_interval() / 4),
        };
        InputPlanner::on(game, tap)
    }

    /// The time from one drop to the next.
    pub fn pace(self) -> Micros {
        self.pace
    }
}
