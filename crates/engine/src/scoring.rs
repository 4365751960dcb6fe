//! What a lock achieves, and the tables that turn that into points and attack.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Spin,
    league::{self, League},
};

/// The running totals of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    /// Points for clears and for drops.
    pub score: u64,
    /// Rows cleared, those of garbage included.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack, those that cancelled garbage included.
    pub attack: u32,
    /// How many of the lines were garbage.
    pub dug: u32,
}

/// What a locked piece achieved, which may be nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Clear {
    /// From 0 to 4.
    pub lines: u8,
    /// A spin counts even if it clears nothing.
    pub spin: Spin,
    /// How many clearing pieces came directly before this clearing one.
    pub combo: u32,
    /// How many difficult clears came before this difficult one, with no other clear between.
    pub back_to_back: u32,
    /// Whether it left the board empty: a perfect clear.
    pub all_clear: bool,
}

impl Clear {
    /// A clear in a rule set that knows no spins, streaks or all-clears.
    #[inline]
    pub(crate) fn plain(lines: u8) -> Clear {
        Clear { lines, spin: Spin::None, combo: 0, back_to_back: 0, all_clear: false }
    }

    #[inline]
    fn is_quad_or_spin(self) -> bool {
        self.lines == 4 || self.spin != Spin::None
    }
}

/// The points of one [`Rulebook`](crate::Rulebook).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PointTable {
    /// By spin (none, mini, full), and then by lines cleared.
    pub lines: [[u16; 5]; 3],
    /// What a back-to-back clear gets of those points.
    pub back_to_back_percent: u16,
    /// Added for each clear that came directly before.
    pub combo: u16,
    /// Added for emptying the board, by lines cleared.
    pub all_clear: [u16; 5],
    /// In place of `all_clear`, for a back-to-back clear.
    pub back_to_back_all_clear: [u16; 5],
    /// For each row, at any level.
    pub soft_drop: u16,
    /// For each row, at any level.
    pub hard_drop: u16,
    pub(crate) level_factor: LevelFactor,
}

/// What a clear's points are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LevelFactor {
    One,
    LevelBefore,
    LevelAfter,
    LevelAfterPlusOne,
}

impl PointTable {
    /// A clear's points before the level multiplies them.
    #[inline]
    pub fn of(&self, clear: Clear) -> u64 {
        let lines = usize::from(clear.lines);
        let mut points = u64::from(self.lines[clear.spin as usize][lines]);
        let mut all_clear = &self.all_clear;
        if clear.back_to_back > 0 {
            points = points * u64::from(self.back_to_back_percent) / 100;
            all_clear = &self.back_to_back_all_clear;
        }
        if clear.all_clear {
            points += u64::from(all_clear[lines]);
        }
        points + u64::from(self.combo) * u64::from(clear.combo)
    }

    pub(crate) fn at_level(&self, clear: Clear, level_before: u32, level_after: u32) -> u64 {
        let factor = match self.level_factor {
            LevelFactor::One => 1,
            LevelFactor::LevelBefore => level_before,
            LevelFactor::LevelAfter => level_after,
            LevelFactor::LevelAfterPlusOne => level_after + 1,
        };
        self.of(clear) * u64::from(factor)
    }
}

/// The attack of one [`Rulebook`](crate::Rulebook), in rows of garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackTable {
    /// By spin (none, mini, full), and then by lines cleared.
    pub lines: [[u8; 5]; 3],
    /// Added for a back-to-back clear.
    pub back_to_back: u8,
    /// Added by [`Clear::combo`]. The last entry serves every longer combo. A league row has a
    /// multiplier in its place.
    pub combo: &'static [u8],
    /// For emptying the board: in place of all the rest, or in a league row on top of it.
    pub all_clear: u8,
    pub(crate) league: Option<League>,
}

impl AttackTable {
    /// A clear's own attack, before any of it cancels waiting garbage. [`AttackTable::of_lock`]
    /// adds what depends on more than the clear.
    #[inline]
    pub fn of(&self, clear: Clear) -> u32 {
        self.of_lock(clear, Streaks::default(), 0)
    }

    /// All that a lock attacks with, given the streaks before it and the garbage rows that it took.
    #[inline]
    pub fn of_lock(&self, clear: Clear, before: Streaks, dug: u32) -> u32 {
        let [surge, own, all_clear] = self.parts(clear, before, dug);
        surge + own + all_clear
    }

    /// The rows that ending the back-to-back run would release. 0 in a row without surge.
    #[inline]
    pub fn surge(&self, streaks: Streaks) -> u32 {
        let Some(League { surge_from: Some(least), .. }) = self.league else { return 0 };
        let back_to_back = streaks.difficult_clears.saturating_sub(1);
        if back_to_back >= least { back_to_back } else { 0 }
    }

    /// Whether the length of a back-to-back run matters, and not only that there is one.
    #[inline]
    pub fn rewards_long_runs(&self) -> bool {
        self.league.is_some_and(|league| league.chains || league.surge_from.is_some())
    }

    /// As [`Streaks::record`], with the clears that are difficult in this row.
    #[inline]
    pub fn record(&self, streaks: &mut Streaks, lines: u8, spin: Spin, all_clear: bool) -> Clear {
        let clear = Clear { spin, all_clear, ..Clear::plain(lines) };
        streaks.extend(clear, self.is_difficult(clear))
    }

    /// The attacks of one lock, in the order in which they cancel: surge, clear and all-clear.
    #[inline]
    pub(crate) fn parts(&self, clear: Clear, before: Streaks, dug: u32) -> [u32; 3] {
        match self.league {
            None => [0, self.added_up(clear), 0],
            Some(_) if clear.lines == 0 => [0; 3],
            Some(league) => self.league_parts(league, clear, before, dug),
        }
    }

    pub(crate) fn opener_pieces(&self) -> u32 {
        self.league.map_or(0, |league| league.opener_pieces)
    }

    #[inline]
    fn is_difficult(&self, clear: Clear) -> bool {
        clear.is_quad_or_spin()
            || (clear.all_clear && self.league.is_some_and(|league| league.all_clear_is_difficult))
    }

    fn league_parts(&self, league: League, clear: Clear, before: Streaks, dug: u32) -> [u32; 3] {
        let for_lines = f64::from(self.lines[clear.spin as usize][usize::from(clear.lines)]);
        let for_run = match clear.back_to_back {
            0 => 0.0,
            run if league.chains => league::chain_bonus(run),
            _ => self.back_to_back.into(),
        };
        let mut own = league::multiplied(for_lines + for_run, clear.combo) as u32;
        if dug > 0 && clear.is_quad_or_spin() {
            own += u32::from(league.digging);
        }
        let surge = if self.is_difficult(clear) { 0 } else { self.surge(before) };
        [surge, own, if clear.all_clear { self.all_clear.into() } else { 0 }]
    }

    #[inline]
    fn added_up(&self, clear: Clear) -> u32 {
        if clear.all_clear {
            return self.all_clear.into();
        }
        let mut rows = u32::from(self.lines[clear.spin as usize][usize::from(clear.lines)]);
        if clear.back_to_back > 0 {
            rows += u32::from(self.back_to_back);
        }
        if let Some(&for_combo) = self.combo.get(clear.combo as usize).or(self.combo.last()) {
            rows += u32::from(for_combo);
        }
        rows
    }
}

/// The runs of clears that later clears build on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streaks {
    /// How many of the latest pieces each cleared a line.
    pub clearing_pieces: u32,
    /// How many of the latest clears were difficult: four lines or a spin, or in some rows an
    /// all-clear.
    pub difficult_clears: u32,
}

impl Streaks {
    /// Notes a locked piece, and says what it achieved.
    #[inline]
    pub fn record(&mut self, lines: u8, spin: Spin, all_clear: bool) -> Clear {
        let clear = Clear { spin, all_clear, ..Clear::plain(lines) };
        self.extend(clear, clear.is_quad_or_spin())
    }

    /// Gives `clear` with its place in each run.
    #[inline]
    fn extend(&mut self, mut clear: Clear, is_difficult: bool) -> Clear {
        if clear.lines == 0 {
            self.clearing_pieces = 0;
            return clear;
        }
        clear.combo = self.clearing_pieces;
        self.clearing_pieces += 1;
        if is_difficult {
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

    #[test]
    fn only_a_plain_clear_ends_back_to_back() {
        let mut streaks = Streaks::default();
        let clears =
            [(4, Spin::None), (0, Spin::Full), (1, Spin::Mini), (3, Spin::None), (4, Spin::None)];
        let runs = clears.map(|(lines, spin)| streaks.record(lines, spin, false).back_to_back);
        assert_eq!(runs, [0, 0, 1, 0, 0]);
    }
}
