//! How fast pieces fall.

use crate::{MILLISECOND, Micros, RuleSet, Rules};

/// (0.8 − 0.007 (L − 1))^(L − 1) seconds for levels 1 to 19. A table, so that no platform's
/// floating point can change a game.
const INTERVALS: [Micros; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152,
    42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];

/// The time a piece takes to fall one row at a level from 1 up; 0, for instant, from level 20.
pub fn fall_interval(level: u32) -> Micros {
    INTERVALS.get(level.saturating_sub(1) as usize).copied().unwrap_or(0)
}

impl Rules {
    /// The time to fall one row in the Modern machine.
    pub(crate) fn fall_interval(&self, level: u32, score: u64) -> Micros {
        match (self.fall_ms, self.set) {
            (Some(fixed), _) => fixed.micros(),
            (None, RuleSet::Wide) => 200 * MILLISECOND,
            (None, RuleSet::Tower) => 500 * MILLISECOND,
            (None, RuleSet::Ladder) => (1000 - 100 * (score / 50).min(9)) * MILLISECOND,
            (None, _) => fall_interval(level),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_follows_the_formula_and_ends_at_level_20() {
        for above_first in 0..19 {
            let seconds = (0.8 - 0.007 * f64::from(above_first)).powi(above_first);
            assert_eq!(fall_interval(above_first as u32 + 1), (seconds * 1e6).round() as Micros);
        }
        assert_eq!([fall_interval(20), fall_interval(500)], [0, 0]);
    }
}
