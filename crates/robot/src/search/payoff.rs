//! What locks and lost games are worth to a search, on the scale that its evaluator learnt.

use ferromino_engine::{Clear, Rulebook, SpinRule, Streaks};

use crate::{Aim, evaluator::Evaluator, specialty::Specialty};

/// What is left of a surge's worth after each piece that does not release it, so that one does.
const UNSENT: f32 = 0.994;

#[derive(Clone, Copy)]
pub(crate) struct Payoff {
    aim: Aim,
    /// What a clear is multiplied by.
    scale: f32,
    /// A good player's average lock. It is taken off each, so that values stay near 0.
    usual: f32,
    /// How much less a reward counts for each piece that it lies ahead.
    pub(crate) discount: f32,
    /// The value of a lost game.
    pub(crate) lost: f32,
}

impl Payoff {
    /// `specialty` is that of the evaluator's network.
    pub(crate) fn of(
        aim: Aim,
        specialty: Option<Specialty>,
        evaluator: Evaluator,
        rulebook: &Rulebook,
        width: u8,
    ) -> Payoff {
        let usual = match aim {
            Aim::Survive => 0.0,
            Aim::Attack if rulebook.spins == SpinRule::AllMini => 1.1,
            Aim::Attack => 0.7,
            Aim::Dig => 1.0,
            Aim::Quads => 0.4,
            Aim::Points => 0.8,
        };
        let lost = match evaluator {
            Evaluator::Value(_) => -30.0,
            Evaluator::Risk(_) => -1.0,
            Evaluator::Linear(_) => -1e5,
        };
        let discount = if aim == Aim::Survive { 0.97 } else { 0.98 };
        let plain = Payoff { aim, scale: 1.0, usual, discount, lost };
        // A longer row takes more pieces. Counted by its cells, it pays alike at every width.
        let by_cells = Payoff { scale: f32::from(width) / 10.0, lost: -45.0, ..plain };
        match specialty {
            None | Some(Specialty::League | Specialty::Fours) => plain,
            // A tall well pays some 40 pieces after it is begun. At 0.98 it would not be worth it.
            Some(Specialty::Combos) => Payoff { usual: 1.0, discount: 0.99, lost: -60.0, ..plain },
            Some(Specialty::Narrow) => Payoff { usual: 0.9, discount: 0.97, ..by_cells },
            Some(Specialty::Wide) => Payoff { usual: 0.6, ..by_cells },
            Some(Specialty::AnyDig) => Payoff { discount: 0.96, ..by_cells },
        }
    }

    #[inline(always)]
    pub(super) fn reward(
        &self,
        rulebook: &Rulebook,
        clear: Clear,
        [before, after]: [Streaks; 2],
        dug: u32,
    ) -> f32 {
        let gain = match self.aim {
            Aim::Survive => 0.0,
            Aim::Attack => {
                // A surge counts as it is charged. Were it counted only when it is released, ending
                // a run within the search would always look better than keeping it.
                let table = &rulebook.attack;
                let rows = table.of_lock(clear, before, dug) as f32 - table.surge(before) as f32;
                rows + UNSENT * table.surge(after) as f32
            }
            Aim::Dig => 2.0 * dug as f32,
            Aim::Quads => rulebook.points.of(clear) as f32 / 200.0,
            Aim::Points => rulebook.points.of(clear) as f32 / 300.0,
        };
        gain * self.scale - self.usual
    }
}
