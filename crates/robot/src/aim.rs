//! What the robot plays for.

use ferromino_engine::{RuleSet, Rulebook};
use serde::{Deserialize, Serialize};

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
}
