//! Finding the fact that tells a move from a better one.

use ferromino_engine::{Clear, PointTable, Rulebook, Shape, Spin};

use super::{Reason, continuation::Continuation, panel::FORESIGHT, surface::Surface};
use crate::{Aim, Position};

/// Two moves from one position. Each reason has a method, which gives it if it holds.
pub(super) struct Comparison<'a> {
    pub(super) position: &'a Position,
    points: &'a PointTable,
    wants_big_clears: bool,
    pub(super) before: Surface,
    pub(super) played: Continuation<'a>,
    pub(super) better: Continuation<'a>,
}

impl<'a> Comparison<'a> {
    pub(super) fn new(
        position: &'a Position,
        rulebook: &'a Rulebook,
        aim: Aim,
        played: Continuation<'a>,
        better: Continuation<'a>,
    ) -> Comparison<'a> {
        Comparison {
            position,
            points: &rulebook.points,
            wants_big_clears: matches!(aim, Aim::Attack | Aim::Points | Aim::Quads),
            before: Surface::of(&position.board),
            played,
            better,
        }
    }

    /// The plainest of those that hold.
    pub(super) fn reason(&self) -> Option<Reason> {
        let plainest_first = [
            Comparison::holes,
            Comparison::misses_clear,
            Comparison::buries,
            Comparison::misses_lines,
            Comparison::small_clear,
            Comparison::no_spin_slot,
            Comparison::spends,
            Comparison::misses_later,
            Comparison::no_place,
            Comparison::deep_gap,
            Comparison::higher,
            Comparison::rougher,
        ];
        plainest_first.iter().find_map(|reason| reason(self))
    }

    pub(super) fn is_big(clear: Clear) -> bool {
        clear.lines == 4 || clear.all_clear || (clear.spin == Spin::Full && clear.lines > 0)
    }

    fn holes(&self) -> Option<Reason> {
        let (covered, by_better) = (self.played.covered(), self.better.covered());
        if covered.len() <= by_better.len() {
            return None;
        }
        let mut columns: Vec<_> = covered.iter().map(|&(x, _)| x as usize).collect();
        let in_column =
            |cells: &[(i8, i8)], x| cells.iter().filter(|it| it.0 as usize == x).count();
        let is_blocked = |&x: &usize| in_column(&covered, x) >= 3 && in_column(&by_better, x) == 0;
        if let Some(well) = self.before.wells().find(is_blocked) {
            return Some(Reason::BlocksWell { column: well + 1 });
        }
        columns.dedup();
        let (count, better) = (covered.len() as u32, by_better.len() as u32);
        Some(Reason::Holes { count, column: columns[0] + 1, columns: columns.len(), better })
    }

    fn misses_clear(&self) -> Option<Reason> {
        let (own, clear) = (self.played.clears[0], self.better.clears[0]);
        let pays_more = Comparison::is_big(clear) && self.points.of(clear) > self.points.of(own);
        (self.wants_big_clears && pays_more).then_some(Reason::MissesClear { clear })
    }

    fn misses_lines(&self) -> Option<Reason> {
        let Comparison { played, better, .. } = self;
        let clear = better.clears[0];
        let is_wanted = !self.wants_big_clears || better.garbage_rows() < played.garbage_rows();
        (is_wanted && clear.lines > played.clears[0].lines).then_some(Reason::MissesClear { clear })
    }

    fn small_clear(&self) -> Option<Reason> {
        let clear = self.played.clears[0];
        let is_small =
            (1..4).contains(&clear.lines) && clear.spin == Spin::None && !clear.all_clear;
        if !self.wants_big_clears || !is_small || self.better.clears[0].lines > 0 {
            return None;
        }
        if self.position.streaks.difficult_clears > 0 {
            Some(Reason::EndsBackToBack)
        } else {
            Some(Reason::SmallClear { lines: clear.lines })
        }
    }

    fn no_spin_slot(&self) -> Option<Reason> {
        let (_, lines) = self.better.spin_slot()?;
        let own = self.played.spin_slot().map_or(0, |(_, lines)| lines);
        let is_spun = self.played.clears[0].spin == Spin::Full;
        let is_lost = self.wants_big_clears && lines >= 2 && own < lines && !is_spun;
        is_lost.then_some(Reason::NoSpinSlot { lines })
    }

    fn misses_later(&self) -> Option<Reason> {
        let Comparison { points, played, better, .. } = self;
        let kind = |clear: Clear| (clear.lines, clear.spin, clear.all_clear);
        let most_played = played.clears.iter().map(|&clear| points.of(clear)).max()?;
        for (index, &clear) in better.clears.iter().enumerate().take(FORESIGHT).skip(1) {
            let is_matched = played.clears.iter().any(|&own| kind(own) == kind(clear));
            if Comparison::is_big(clear) && points.of(clear) > most_played && !is_matched {
                return Some(Reason::MissesLater { clear, pieces: index + 1 });
            }
        }
        None
    }

    fn buries(&self) -> Option<Reason> {
        let Comparison { position, before, played, better, .. } = self;
        if played.clears[0].lines > 0 {
            return None;
        }
        let is_buried = |&x: &usize| {
            let is_on_top =
                |&(column, y): &(i8, i8)| column as usize == x && y as u32 >= before.heights[x];
            played.piece().cells().iter().any(is_on_top) && !better.covers(x)
        };
        // Under rows of garbage nearly every column has a hole, and the highest one matters.
        let top_hole = |x: usize| Surface::top_hole(&position.board, x);
        let highest = (0..before.heights.len()).filter_map(top_hole).max()?;
        let mut buried = (0..before.heights.len()).filter(is_buried);
        let column = buried.find(|&x| top_hole(x) == Some(highest))?;
        Some(Reason::Buries { column: column + 1 })
    }

    fn no_place(&self) -> Option<Reason> {
        let shape = self.played.next?;
        let is_stuck = !self.played.has_clean_place(shape) && self.better.has_clean_place(shape);
        is_stuck.then_some(Reason::NoPlaceFor { shape })
    }

    fn deep_gap(&self) -> Option<Reason> {
        let (played, better) = (&self.played.surface, &self.better.surface);
        if played.wells().count() <= better.wells().count() {
            return None;
        }
        let is_new = |&x: &usize| !self.before.wells().chain(better.wells()).any(|well| well == x);
        Some(Reason::DeepGap { column: played.wells().find(is_new)? + 1 })
    }

    fn spends(&self) -> Option<Reason> {
        let shape = self.played.piece().shape;
        let is_spent = matches!(shape, Shape::T | Shape::I)
            && self.played.clears[0].lines == 0
            && self.better.held == Some(shape)
            && self.played.held != Some(shape);
        (self.wants_big_clears && is_spent).then_some(Reason::Spends { shape })
    }

    fn higher(&self) -> Option<Reason> {
        let rows = self.played.surface.height().saturating_sub(self.better.surface.height());
        (rows >= 2).then_some(Reason::Higher { rows })
    }

    fn rougher(&self) -> Option<Reason> {
        let is_rougher = self.played.surface.roughness() >= self.better.surface.roughness() + 2;
        is_rougher.then_some(Reason::Rougher)
    }
}
