//! A graded move, and the scale that it is on.

use ferromino_engine::{Game, Shape};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Reason;
use crate::Placement;

/// Goes up whenever a move may get another grade than before, so that stored grades are made again.
pub const COACH_VERSION: u32 = 6;

/// The least loss of an inaccuracy.
pub(super) const INACCURACY: f32 = 0.5;
/// Past a lost game, nothing is worse.
pub(super) const MOST_LOSS: f32 = 10.0;

/// How good a move was, by its loss. A worse grade compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    /// The robot finds nothing better.
    Best,
    /// A loss under 0.5.
    Good,
    /// A loss under 1.
    Inaccuracy,
    /// A loss under 3.
    Mistake,
    /// A loss of 3 or more.
    Blunder,
}

impl Grade {
    pub(crate) fn of_loss(loss: f32) -> Grade {
        match loss {
            ..=0.0 => Grade::Best,
            ..INACCURACY => Grade::Good,
            ..1.0 => Grade::Inaccuracy,
            ..3.0 => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

pub(crate) fn accuracy_of_loss(loss: f32) -> f32 {
    100.0 / (1.0 + 1.5 * loss * loss)
}

/// How much a review asks of the player. A stricter one compares as greater.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Strictness {
    /// Only what harms the stack, and nothing about spins or attack.
    Beginner,
    /// What a strong player would stop the game for.
    #[default]
    Intermediate,
    /// Smaller losses too.
    Expert,
}

impl Strictness {
    /// From the mildest up.
    pub const ALL: &[Strictness] =
        &[Strictness::Beginner, Strictness::Intermediate, Strictness::Expert];

    /// The one that suits a player whose games have this mean accuracy.
    pub fn for_accuracy(accuracy: f32) -> Strictness {
        match accuracy {
            ..85.0 => Strictness::Beginner,
            ..90.0 => Strictness::Intermediate,
            _ => Strictness::Expert,
        }
    }

    /// What a loss for this reason counts as, beside what it does for an intermediate player.
    fn factor(self, reason: Reason) -> f32 {
        match self {
            _ if reason == Reason::TopsOut => 1.0,
            Strictness::Beginner if reason.harms_the_stack() => 0.7,
            Strictness::Beginner => 0.0,
            Strictness::Intermediate => 1.0,
            Strictness::Expert => 1.6,
        }
    }
}

/// A move that was played, and how it compares with the robot's best.
///
/// The search does not depend on the [`Strictness`], so one stored move serves for all three.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GradedMove {
    /// Where the piece locked.
    pub played: Placement,
    /// The piece in play before any hold. Where there was none, the played shape.
    pub dealt: Shape,
    /// From 0 to 10. A mistake starts at 1.
    pub loss: f32,
    /// The best move and those that would follow it. It starts with the played one if none is better.
    pub best: Vec<Placement>,
    /// For an inaccuracy or worse.
    pub reason: Option<Reason>,
    /// The opener that the move builds. Such a move is not graded, and counts as best.
    pub book: Option<String>,
    /// Whether the move is clearly better than all those that look good at a glance.
    pub is_hard_find: bool,
    /// For a weak move, a good placement of its piece that lies one shift or turn away.
    pub near_miss: Option<Placement>,
    /// The cells that the reason is about, such as the hole, the well or the slot, before any row clears.
    pub marks: Vec<(i8, i8)>,
    /// The loss that the move has whatever the strictness.
    slack: f32,
    /// Even if it is too slight to be spoken of.
    fault: Option<Fault>,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Fault {
    pub(crate) reason: Reason,
    /// The loss for an intermediate player.
    pub(crate) severity: f32,
}

impl GradedMove {
    /// A move with the next piece of `game` that needs no judging.
    pub fn best(game: &Game, played: Placement) -> GradedMove {
        let dealt = game.piece().unwrap_or(played.piece).shape;
        GradedMove::new(played, dealt, 0.0, vec![played], None)
    }

    /// For an intermediate player.
    pub(crate) fn new(
        played: Placement,
        dealt: Shape,
        slack: f32,
        best: Vec<Placement>,
        fault: Option<Fault>,
    ) -> GradedMove {
        let graded = GradedMove {
            played,
            dealt,
            loss: slack,
            best,
            reason: None,
            book: None,
            is_hard_find: false,
            near_miss: None,
            marks: Vec::new(),
            slack,
            fault,
        };
        graded.at(Strictness::Intermediate)
    }

    /// With the loss, grade and reason of another strictness.
    pub fn at(mut self, strictness: Strictness) -> GradedMove {
        self.loss = self.loss_at(strictness);
        self.reason = if self.loss >= INACCURACY { self.fault.map(|it| it.reason) } else { None };
        self
    }

    fn loss_at(&self, strictness: Strictness) -> f32 {
        let of_fault = self.fault.map_or(0.0, |Fault { reason, severity }| {
            // Only a move that the robot cannot better has no loss at all.
            (strictness.factor(reason) * severity).clamp(0.01, MOST_LOSS)
        });
        (100.0 * of_fault.max(self.slack)).round() / 100.0
    }

    /// The band that the loss falls in.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.loss)
    }

    /// From 0 to 100, and the same at every strictness. A game's accuracy is the mean of its moves'.
    pub fn accuracy(&self) -> f32 {
        accuracy_of_loss(self.loss_at(Strictness::Intermediate))
    }
}
