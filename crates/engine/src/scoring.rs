//! Points and attack.

use serde::Serialize;
use ts_rs::TS;

use crate::Spin;

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub attack: u32,
    /// How many of the lines were garbage.
    pub dug: u32,
}

/// What a locked piece achieved, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Clear {
    pub lines: u8,
    pub spin: Spin,
    /// How many clearing pieces came directly before this clearing one.
    pub combo: u32,
    /// How many difficult clears came before this difficult one, with no other clear between.
    pub back_to_back: u32,
    pub all_clear: bool,
}

impl Clear {
    /// A clear in a rule set that knows no spins, streaks or all-clears.
    pub(crate) fn plain(lines: u8) -> Clear {
        Clear { lines, spin: Spin::None, combo: 0, back_to_back: 0, all_clear: false }
    }

    /// Modern's points at level 1.
    pub fn points(self) -> u64 {
        let lines = usize::from(self.lines);
        let plain = match self.spin {
            Spin::None => [0, 100, 300, 500, 800][lines],
            Spin::Mini => [100, 200, 400][lines],
            Spin::Full => [400, 800, 1200, 1600][lines],
        };
        let for_lines = if self.back_to_back > 0 { plain * 3 / 2 } else { plain };
        let for_all_clear = match (self.all_clear, lines) {
            (false, _) => 0,
            (true, 4) if self.back_to_back > 0 => 3200,
            (true, _) => [0, 800, 1200, 1800, 2000][lines],
        };
        for_lines + for_all_clear + 50 * u64::from(self.combo)
    }

    /// The rows of garbage that it is worth.
    pub fn attack(self) -> u32 {
        if self.all_clear {
            return 10;
        }
        let for_lines = match self.spin {
            Spin::Full => 2 * u32::from(self.lines),
            Spin::None | Spin::Mini => [0, 0, 1, 2, 4][usize::from(self.lines)],
        };
        let for_combo = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4].get(self.combo as usize).unwrap_or(&5);
        for_lines + for_combo + u32::from(self.back_to_back > 0)
    }
}

/// The runs of clears that later clears build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// How many of the latest pieces each cleared a line.
    pub clearing_pieces: u32,
    /// How many of the latest clears were four lines or a spin.
    pub difficult_clears: u32,
}

impl Streaks {
    /// Notes a locked piece, and says what it achieved.
    #[inline]
    pub fn record(&mut self, lines: u8, spin: Spin, all_clear: bool) -> Clear {
        let mut clear = Clear { lines, spin, combo: 0, back_to_back: 0, all_clear };
        if lines == 0 {
            self.clearing_pieces = 0;
            return clear;
        }
        clear.combo = self.clearing_pieces;
        self.clearing_pieces += 1;
        if lines == 4 || spin != Spin::None {
            clear.back_to_back = self.difficult_clears;
            self.difficult_clears += 1;
        } else {
            self.difficult_clears = 0;
        }
        clear
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn worth(lines: u8, spin: Spin, back_to_back: u32, all_clear: bool) -> (u64, u32) {
        let clear = Clear { lines, spin, combo: 0, back_to_back, all_clear };
        (clear.points(), clear.attack())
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
        let attacks = [(); 14].map(|()| streaks.record(1, Spin::None, false).attack());
        assert_eq!(attacks, [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]);
    }

    #[test]
    fn only_a_plain_clear_ends_back_to_back() {
        let mut streaks = Streaks::default();
        let clears =
            [(4, Spin::None), (0, Spin::Full), (1, Spin::Mini), (3, Spin::None), (4, Spin::None)];
        let runs = clears.map(|(lines, spin)| streaks.record(lines, spin, false).back_to_back);
        assert_eq!(runs, [0, 0, 1, 0, 0]);
    }
}
