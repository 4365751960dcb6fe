//! The robot as someone to play against. `docs/versus.md` explains how it errs and what it goes for.

mod dice;
mod misdrop;
mod skill;
mod tactic;
mod wide_well;

use ferromino_engine::{Bounded, MILLISECOND, Micros, RuleSet, Rulebook, Shape, Spin, SpinRule};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Aim, Budget, Placement, Position, Robot};
pub(crate) use dice::Dice;
pub(crate) use skill::Skill;
pub use tactic::Tactic;

/// One of the ten preset opponents.
pub type RobotLevel = Bounded<1, 10>;
/// Tenths of a level: 10 is the skill of level 1, and 45 lies between those of 4 and 5.
pub type OpponentSkill = Bounded<10, 100>;
/// Hundredths of a piece a second.
pub type OpponentSpeed = Bounded<25, 500>;

/// The time that each level takes for a piece.
const LEVEL_PACES_MS: [Micros; 10] = [2_800, 2_100, 1_600, 1_250, 1_000, 800, 640, 500, 380, 270];

/// A robot to play against. Its speed, its skill and its tactic are set apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct Opponent {
    /// In hundredths of a piece a second. It thinks as much at any speed.
    #[ts(type = "number")]
    pub speed: OpponentSpeed,
    /// In tenths of a level. It decides how far it sees, and how often it errs.
    #[ts(type = "number")]
    pub skill: OpponentSkill,
    /// What it goes for.
    pub tactic: Tactic,
}

impl Opponent {
    /// Any three go together.
    pub fn new(speed: OpponentSpeed, skill: OpponentSkill, tactic: Tactic) -> Opponent {
        Opponent { speed, skill, tactic }
    }

    /// A level's, with its speed rounded.
    pub fn of_level(level: RobotLevel) -> Opponent {
        Opponent::of_skill(Bounded::new(10 * level.get()).expect("every level has a skill"))
    }

    /// With the speed that goes with this skill among the levels.
    pub fn of_skill(skill: OpponentSkill) -> Opponent {
        let speeds = LEVEL_PACES_MS.map(|ms| 1000.0 / ms as f64);
        Opponent::balanced(skill::between_levels(skill, speeds), skill)
    }

    /// With no tactic of its own, at the speed that is nearest to so many pieces a second.
    pub fn balanced(pieces_a_second: f64, skill: OpponentSkill) -> Opponent {
        let [least, most] = OpponentSpeed::LIMITS;
        let speed = ((100.0 * pieces_a_second).round() as u16).clamp(least, most);
        Opponent::new(Bounded::new(speed).expect("it is clamped"), skill, Tactic::Balanced)
    }

    /// Its speed.
    pub fn pieces_a_second(self) -> f64 {
        f64::from(self.speed.get()) / 100.0
    }

    /// What a figure that is known for the skills of the ten levels comes to at its own.
    pub fn between_levels(self, figures: [f64; 10]) -> f64 {
        skill::between_levels(self.skill, figures)
    }
}

pub(crate) fn level_pace(level: RobotLevel) -> Micros {
    LEVEL_PACES_MS[usize::from(level.get()) - 1] * MILLISECOND
}

/// A piece to be placed.
pub(crate) struct Decision<'a> {
    /// With every preview.
    pub(crate) position: &'a Position,
    /// With the previews that the skill takes in.
    pub(crate) noticed: &'a Position,
    pub(crate) rulebook: &'a Rulebook,
    pub(crate) choices: &'a [Placement],
    pub(crate) aim: Aim,
}

impl Robot {
    /// Where a player of this skill and tactic puts the piece, meant or not. `None` without choices.
    pub(crate) fn choose(
        &mut self,
        decision: &Decision,
        skill: Skill,
        tactic: Tactic,
        seed: u64,
    ) -> Option<Placement> {
        let Decision { position, rulebook, choices, aim, .. } = *decision;
        let dice = &mut Dice::new(seed);
        let is_glance = dice.fraction() < skill.glances;
        let blur = if is_glance { Some(skill.blur) } else { None };
        let meant = if aim == Aim::Attack && position.rules.set == RuleSet::Modern {
            let (aim, ref rulebook) = tactic.liking(position, rulebook, is_glance);
            let choices = &tactic.shortlist(position, choices);
            tactic.set_move(self, decision, dice).or_else(|| {
                self.judge(&Decision { aim, rulebook, choices, ..*decision }, skill, blur, dice)
            })
        } else {
            self.judge(decision, skill, blur, dice)
        }?;
        if dice.fraction() < skill.misdrops {
            return misdrop::beside(meant, position, choices, dice).or(Some(meant));
        }
        Some(meant)
    }

    /// By a search or, with a blur, at a glance. A rulebook without spins has it pass over T-spins.
    fn judge(
        &mut self,
        &Decision { noticed, rulebook, choices, aim, .. }: &Decision,
        skill: Skill,
        blur: Option<f32>,
        dice: &mut Dice,
    ) -> Option<Placement> {
        let mut choices = choices.to_vec();
        // The search plans tucks of the other pieces, which some rows happen to count as spins.
        let is_plain = |it: &Placement| it.spin == Spin::None || it.piece.shape != Shape::T;
        if rulebook.spins == SpinRule::None && choices.iter().any(is_plain) {
            choices.retain(is_plain);
        }
        if let Some(blur) = blur {
            return dice.blurred_best(self.glance(noticed, rulebook, &choices, aim), blur);
        }
        let plan =
            self.plan_as_coach(noticed, rulebook, &choices, aim, Budget::Nodes(skill.nodes))?;
        Some(plan.placements[0])
    }
}
