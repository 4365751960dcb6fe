//! The table of rules: what counts as a spin, and what clears pay and send. The engine and the robot
//! both play by one row of it.

use crate::{
    AttackRules, AttackTable, Cartridge, Clear, Console, PointTable, RuleSet, Spin, SpinRule,
    Streaks, league::League, scoring::LevelFactor,
};

/// One row of the table of rules. [`Rules`](crate::Rules) has what a player sets up for a game, and
/// this has what the game's authors decide.
///
/// A variation starts as a copy of a row:
///
/// ```
/// use ferromino_engine::{Game, Handling, Key, RuleSet, Rulebook, Rules};
///
/// let mut rulebook = Rulebook::version_1(RuleSet::Modern);
/// rulebook.points.hard_drop = 100;
/// let mut game = Game::with_rulebook(rulebook, Rules::default(), Handling::default(), 7);
/// game.input(0, Key::Hard, true);
/// assert_eq!(game.tally().score, 19 * 100);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rulebook {
    /// Which turns count as spins. Classic's machine has none in any row.
    pub spins: SpinRule,
    /// What clears and drops add to the score.
    pub points: PointTable,
    /// The rows that clears send. Classic's machine sends none in any row.
    pub attack: AttackTable,
    /// The most rows of waiting garbage that rise after one lock.
    pub garbage_cap: u8,
    /// Whether combos, back-to-backs and all-clears are counted. The robot's search always counts
    /// them, so a row without them must also pay and send nothing for them.
    pub(crate) has_streaks: bool,
    pub(crate) name: AttackRules,
    pub(crate) cartridge: Option<Cartridge>,
}

// Stored replays are played by these rows, so they never change. A correction is a new row.

const MODERN_1: Rulebook = Rulebook {
    spins: SpinRule::TSpins,
    points: PointTable {
        lines: [[0, 100, 300, 500, 800], [100, 200, 400, 0, 0], [400, 800, 1200, 1600, 0]],
        back_to_back_percent: 150,
        combo: 50,
        all_clear: [0, 800, 1200, 1800, 2000],
        back_to_back_all_clear: [0, 800, 1200, 1800, 3200],
        soft_drop: 1,
        hard_drop: 2,
        level_factor: LevelFactor::LevelBefore,
    },
    attack: AttackTable {
        lines: [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 8]],
        back_to_back: 1,
        combo: &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
        all_clear: 10,
        league: None,
    },
    garbage_cap: 8,
    has_streaks: true,
    name: AttackRules::Modern,
    cartridge: None,
};

const TETRIO_CHAIN: Rulebook = Rulebook {
    points: PointTable {
        lines: [[0, 100, 300, 500, 800], [100, 200, 400, 800, 1600], [400, 800, 1200, 1600, 2600]],
        all_clear: [0, 3500, 3500, 3500, 3500],
        back_to_back_all_clear: [0, 3500, 3500, 3500, 3500],
        level_factor: LevelFactor::LevelAfter,
        ..MODERN_1.points
    },
    attack: AttackTable {
        lines: [[0, 0, 1, 2, 4], [0, 0, 1, 2, 4], [0, 2, 4, 6, 10]],
        back_to_back: 1,
        combo: &[],
        all_clear: 10,
        league: Some(League {
            chains: true,
            surge_from: None,
            digging: 0,
            all_clear_is_difficult: false,
            opener_pieces: 0,
        }),
    },
    name: AttackRules::TetrioChain,
    ..MODERN_1
};

const TETRIO: Rulebook = Rulebook {
    spins: SpinRule::AllMini,
    attack: AttackTable {
        all_clear: 5,
        league: Some(League {
            chains: false,
            surge_from: Some(4),
            digging: 1,
            all_clear_is_difficult: true,
            opener_pieces: 14,
        }),
        ..TETRIO_CHAIN.attack
    },
    name: AttackRules::Tetrio,
    ..TETRIO_CHAIN
};

const SIMPLE_1: Rulebook = Rulebook {
    spins: SpinRule::None,
    points: PointTable {
        lines: [[0, 1, 2, 3, 4]; 3],
        back_to_back_percent: 100,
        combo: 0,
        all_clear: [0; 5],
        back_to_back_all_clear: [0; 5],
        soft_drop: 0,
        hard_drop: 0,
        level_factor: LevelFactor::One,
    },
    attack: AttackTable {
        lines: [[0; 5]; 3],
        back_to_back: 0,
        combo: &[],
        all_clear: 0,
        league: None,
    },
    garbage_cap: 8,
    has_streaks: false,
    name: AttackRules::Modern,
    cartridge: None,
};

const LADDER_1: Rulebook =
    Rulebook { points: PointTable { lines: [[0, 1, 3, 7, 10]; 3], ..SIMPLE_1.points }, ..SIMPLE_1 };

const CLASSIC_1: Rulebook = Rulebook {
    points: PointTable {
        lines: [[0, 40, 100, 300, 1200]; 3],
        soft_drop: 1,
        level_factor: LevelFactor::LevelAfterPlusOne,
        ..SIMPLE_1.points
    },
    ..SIMPLE_1
};

impl AttackRules {
    /// The row for a game of `set`. Only Modern has a choice: the others keep their own.
    pub const fn rulebook(self, set: RuleSet) -> Rulebook {
        match (self, set) {
            (AttackRules::Tetrio, RuleSet::Modern) => TETRIO,
            (AttackRules::TetrioChain, RuleSet::Modern) => TETRIO_CHAIN,
            _ => Rulebook::version_1(set),
        }
    }
}

impl Cartridge {
    /// The row that plays it.
    pub fn rulebook(self) -> Rulebook {
        Rulebook { cartridge: Some(self), ..Rulebook::version_1(RuleSet::Classic) }
    }
}

impl Rulebook {
    /// A rule set's row in replays of version 1. It applies wherever no row is named.
    pub const fn version_1(set: RuleSet) -> Rulebook {
        match set {
            RuleSet::Modern => MODERN_1,
            RuleSet::Classic => CLASSIC_1,
            RuleSet::Wide | RuleSet::Tower => SIMPLE_1,
            RuleSet::Ladder => LADDER_1,
        }
    }

    /// The choice that gave this row, or the row that it is a variation of. Every row of version 1
    /// says [`AttackRules::Modern`].
    pub fn attack_rules(&self) -> AttackRules {
        self.name
    }

    /// That which a Classic game is played by. A row of version 1 has none.
    pub fn cartridge(&self) -> Option<Cartridge> {
        self.cartridge
    }

    /// The timing, if the row is for Classic.
    pub fn console(&self) -> Console {
        Console(self.cartridge)
    }

    /// Says what a locked piece achieved, and notes it in `streaks` if this row counts them.
    pub fn record(&self, streaks: &mut Streaks, lines: u8, spin: Spin, all_clear: bool) -> Clear {
        if self.has_streaks {
            self.attack.record(streaks, lines, spin, all_clear)
        } else {
            Clear { spin, ..Clear::plain(lines) }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth(lines: u8, spin: Spin, back_to_back: u32, all_clear: bool) -> (u64, u32) {
        let clear = Clear { lines, spin, combo: 0, back_to_back, all_clear };
        (MODERN_1.points.of(clear), MODERN_1.attack.of(clear))
    }

    #[test]
    fn each_kind_of_clear_has_its_points_and_attack() {
        let table = |spin, most| (0..=most).map(|n| worth(n, spin, 0, false)).collect::<Vec<_>>();
        assert_eq!(table(Spin::None, 4), [(0, 0), (100, 0), (300, 1), (500, 2), (800, 4)]);
        assert_eq!(table(Spin::Mini, 2), [(100, 0), (200, 0), (400, 1)]);
        assert_eq!(table(Spin::Full, 3), [(400, 0), (800, 2), (1200, 4), (1600, 6)]);
    }

    #[test]
    fn an_all_clear_adds_points_and_replaces_the_attack() {
        let plain = [1, 2, 3, 4].map(|lines| worth(lines, Spin::None, 0, true));
        assert_eq!(plain, [(900, 10), (1500, 10), (2300, 10), (2800, 10)]);
        assert_eq!(worth(4, Spin::None, 1, true), (1200 + 3200, 10));
        assert_eq!(worth(2, Spin::Full, 1, true), (1800 + 1200, 10));
    }

    #[test]
    fn a_long_combo_attacks_more_up_to_five() {
        let mut streaks = Streaks::default();
        let attacks = [(); 14].map(|()| MODERN_1.attack.of(streaks.record(1, Spin::None, false)));
        assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    }
}
