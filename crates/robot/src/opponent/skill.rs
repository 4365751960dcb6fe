//! How far a player sees, and how often they err.

use super::{OpponentSkill, Tactic};

/// Levels 4 to 8 are fitted to real players, with the bench `opponent` of the crate `play`.
const LEVELS: [Skill; 10] = [
    Skill { previews: 1, nodes: 300, glances: 1.0, blur: 0.48, misdrops: 0.04 },
    Skill { previews: 1, nodes: 300, glances: 1.0, blur: 0.38, misdrops: 0.03 },
    Skill { previews: 1, nodes: 300, glances: 1.0, blur: 0.3, misdrops: 0.02 },
    Skill { previews: 1, nodes: 300, glances: 0.85, blur: 0.25, misdrops: 0.012 },
    Skill { previews: 1, nodes: 300, glances: 0.65, blur: 0.15, misdrops: 0.008 },
    Skill { previews: 2, nodes: 500, glances: 0.46, blur: 0.13, misdrops: 0.006 },
    Skill { previews: 2, nodes: 500, glances: 0.33, blur: 0.12, misdrops: 0.006 },
    Skill { previews: 2, nodes: 1_000, glances: 0.19, blur: 0.12, misdrops: 0.005 },
    Skill::flawless(15_000),
    Skill::flawless(60_000),
];
/// The most that a game shows.
const ALL_PREVIEWS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Skill {
    /// The most that it takes in.
    pub(crate) previews: usize,
    /// The boards that it judges for a move that it thinks about.
    pub(crate) nodes: u64,
    /// The share of pieces that it places without looking ahead.
    pub(crate) glances: f32,
    /// How far a glance misjudges a placement, in rows of attack.
    pub(crate) blur: f32,
    /// The share of pieces with which its fingers slip.
    pub(crate) misdrops: f32,
}

impl Skill {
    /// Sees all, and never errs.
    pub(crate) const fn flawless(nodes: u64) -> Skill {
        Skill { previews: ALL_PREVIEWS, nodes, glances: 0.0, blur: 0.0, misdrops: 0.0 }
    }

    /// A slot for a T takes several pieces to build, so whoever plays for one looks further.
    pub(crate) fn for_tactic(self, tactic: Tactic) -> Skill {
        match tactic {
            Tactic::TSpins => {
                Skill { previews: self.previews.max(4), nodes: self.nodes.max(2_000), ..self }
            }
            _ => self,
        }
    }

    /// Between two levels it has something of each.
    pub(crate) fn of(skill: OpponentSkill) -> Skill {
        let between = |of: fn(Skill) -> f32| between_levels(skill, LEVELS.map(|it| of(it).into()));
        Skill {
            previews: between(|it| it.previews as f32).round() as usize,
            nodes: between(|it| it.nodes as f32).round() as u64,
            glances: between(|it| it.glances) as f32,
            blur: between(|it| it.blur) as f32,
            misdrops: between(|it| it.misdrops) as f32,
        }
    }
}

/// What a figure that is known for each level comes to at a skill, by straight lines between them.
pub(super) fn between_levels(skill: OpponentSkill, figures: [f64; 10]) -> f64 {
    let (below, tenths) = (usize::from(skill.get() / 10) - 1, skill.get() % 10);
    let above = figures[below + usize::from(tenths > 0)];
    figures[below] + (above - figures[below]) * f64::from(tenths) / 10.0
}
