//! What the robot plays for.

use ferromino_engine::{Clear, RuleSet, Rulebook, SpinRule, Streaks};
use serde::{Deserialize, Serialize};

/// What is left of a surge's worth after each piece that does not release it, so that one does.
const UNSENT: f32 = 0.994;

/// What a search is rewarded for. Each aim has an evaluator trained for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    /// As many lines as can be.
    Survive,
    /// Garbage sent for each piece.
    Attack,
    /// Garbage cleared with few pieces.
    Dig,
    /// Classic's points, which are mostly for four lines at once.
    Quads,
    /// Modern's points.
    Points,
}

impl Aim {
    /// In the order of the lines of `weights/linear.txt`.
    pub const ALL: [Aim; 5] = [Aim::Survive, Aim::Attack, Aim::Dig, Aim::Quads, Aim::Points];

    /// In small letters, as its file in `weights` is called.
    pub fn name(self) -> &'static str {
        ["survive", "attack", "dig", "quads", "points"][self as usize]
    }

    /// The row that a search counts by, in a game of `set` that is played by `own`.
    ///
    /// The evaluators learnt Classic's points for [`Aim::Quads`], and else Modern's points and attack.
    /// In a game of another rule set, whose numbers are on another scale, those stand in for its own.
    pub(crate) fn rulebook(self, set: RuleSet, own: &Rulebook) -> Rulebook {
        let mut rulebook = *own;
        let points_of = if self == Aim::Quads { RuleSet::Classic } else { RuleSet::Modern };
        if set != points_of {
            rulebook.points = Rulebook::version_1(points_of).points;
        }
        if set != RuleSet::Modern {
            rulebook.attack = Rulebook::version_1(RuleSet::Modern).attack;
        }
        rulebook
    }

    /// What a lock is worth, less what a good player's average lock is, so that values stay near 0.
    #[inline(always)]
    pub(crate) fn reward(
        self,
        rulebook: &Rulebook,
        clear: Clear,
        [before, after]: [Streaks; 2],
        dug: u32,
    ) -> f32 {
        match self {
            Aim::Survive => 0.0,
            Aim::Attack => {
                // A surge counts as it is charged. Were it counted only when it is released, ending
                // a run within the search would always look better than keeping it.
                let table = &rulebook.attack;
                let rows = table.of_lock(clear, before, dug) as f32 - table.surge(before) as f32;
                let usual = if rulebook.spins == SpinRule::AllMini { 1.1 } else { 0.7 };
                rows + UNSENT * table.surge(after) as f32 - usual
            }
            Aim::Dig => 2.0 * dug as f32 - 1.0,
            Aim::Quads => rulebook.points.of(clear) as f32 / 200.0 - 0.4,
            Aim::Points => rulebook.points.of(clear) as f32 / 300.0 - 0.8,
        }
    }

    /// How much less a reward counts for each piece that it lies ahead.
    pub(crate) fn discount(self) -> f32 {
        match self {
            Aim::Survive => 0.97,
            Aim::Attack | Aim::Dig | Aim::Quads | Aim::Points => 0.98,
        }
    }
}
