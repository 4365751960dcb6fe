//! Why one placement is worse than another. Each reason is a fact about the two boards.

use ferromino_engine::{Clear, PointTable, Rulebook, Shape, Spin};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{continuation::Continuation, surface::Surface};
use crate::{Aim, Position};

/// Something that is true of the played move and not of the better one. Columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// It locks above the field, or leaves the next piece no room to spawn.
    TopsOut,
    /// It covers a well that was at least three deep.
    BlocksWell {
        /// Where the well is.
        column: usize,
    },
    /// It makes more holes than the better move.
    Holes {
        /// The empty cells that it covers.
        count: u32,
        /// The leftmost column that gains a hole.
        column: usize,
        /// How many columns gain one.
        columns: usize,
        /// The holes that the better move makes, which are fewer.
        better: u32,
    },
    /// The better move clears this at once.
    MissesClear {
        /// More lines than the played move, or a quad, full spin or all-clear that pays more.
        clear: Clear,
    },
    /// It lies over a hole that was there before.
    Buries {
        /// That of the board's highest hole.
        column: usize,
    },
    /// The better move leaves a place where a T spins to clear this many lines.
    NoSpinSlot {
        /// Two or three.
        lines: u8,
    },
    /// It breaks a back-to-back with a plain clear, and the better move clears nothing.
    EndsBackToBack,
    /// It clears this many lines, for little, and the better move clears none.
    SmallClear {
        /// From one to three.
        lines: u8,
    },
    /// The shape that comes next has no place that makes no hole.
    NoPlaceFor {
        /// After the better move it has such a place.
        shape: Shape,
    },
    /// It opens a well that the board did not have.
    DeepGap {
        /// It lies three or more below both neighbours.
        column: usize,
    },
    /// It plays a T or an I for nothing, and the better move has that in hold.
    Spends {
        /// T or I.
        shape: Shape,
    },
    /// The better move leads to this with its `pieces`-th piece, and the robot finds nothing as good after the played one.
    MissesLater {
        /// A quad, a full spin or an all-clear.
        clear: Clear,
        /// The better move itself is the first.
        pieces: usize,
    },
    /// It leaves the top of the stack higher.
    Higher {
        /// By how much: two at least.
        rows: u32,
    },
    /// The steps between its columns add up to at least two more.
    Rougher,
    /// Nothing above: the robot just does better with the pieces to come.
    Awkward,
}

impl Reason {
    /// Whether it is about the shape of the stack, and not about what clears pay.
    pub(super) fn harms_the_stack(self) -> bool {
        !matches!(
            self,
            Reason::NoSpinSlot { .. }
                | Reason::EndsBackToBack
                | Reason::SmallClear { .. }
                | Reason::Spends { .. }
                | Reason::MissesLater { .. }
                | Reason::MissesClear { clear: Clear { spin: Spin::Full | Spin::Mini, .. } }
                | Reason::Awkward
        )
    }
}

/// The plainest of the reasons that hold.
pub(super) fn explain(
    position: &Position,
    rulebook: &Rulebook,
    aim: Aim,
    played: &Continuation,
    better: &Continuation,
) -> Reason {
    let comparison = Comparison {
        position,
        points: &rulebook.points,
        wants_big_clears: matches!(aim, Aim::Attack | Aim::Points | Aim::Quads),
        before: Surface::of(&position.board),
        played,
        better,
    };
    let plainest_first = [
        Comparison::tops_out,
        Comparison::holes,
        Comparison::misses_clear,
        Comparison::small_clear,
        Comparison::no_spin_slot,
        Comparison::misses_later,
        Comparison::buries,
        Comparison::no_place,
        Comparison::deep_gap,
        Comparison::spends,
        Comparison::higher,
        Comparison::rougher,
    ];
    plainest_first.iter().find_map(|reason| reason(&comparison)).unwrap_or(Reason::Awkward)
}

/// Two moves from one position. Each method gives its reason if that holds.
struct Comparison<'a> {
    position: &'a Position,
    points: &'a PointTable,
    wants_big_clears: bool,
    before: Surface,
    played: &'a Continuation<'a>,
    better: &'a Continuation<'a>,
}

impl Comparison<'_> {
    fn tops_out(&self) -> Option<Reason> {
        (self.played.tops_out && !self.better.tops_out).then_some(Reason::TopsOut)
    }

    fn holes(&self) -> Option<Reason> {
        let Comparison { before, played, better, .. } = self;
        let count = played.surface.count_new_holes(before);
        let fewer = better.surface.count_new_holes(before);
        if count <= fewer {
            return None;
        }
        let is_blocked =
            |&x: &usize| played.surface.holes[x] >= before.holes[x] + 3 && !better.covers(x);
        if let Some(well) = before.wells().find(is_blocked) {
            return Some(Reason::BlocksWell { column: well + 1 });
        }
        let (first, _) = played.surface.new_holes(before).next()?;
        let columns = played.surface.new_holes(before).count();
        Some(Reason::Holes { count, column: first + 1, columns, better: fewer })
    }

    fn misses_clear(&self) -> Option<Reason> {
        let (own, clear) = (self.played.clears[0], self.better.clears[0]);
        let is_more = if self.wants_big_clears {
            is_big(clear) && self.points.of(clear) > self.points.of(own)
        } else {
            clear.lines > own.lines
        };
        is_more.then_some(Reason::MissesClear { clear })
    }

    fn small_clear(&self) -> Option<Reason> {
        let clear = self.played.clears[0];
        let is_small = clear.lines > 0 && !is_big(clear);
        if !self.wants_big_clears || !is_small || self.better.clears[0].lines > 0 {
            return None;
        }
        if self.position.streaks.difficult_clears > 0 && clear.spin == Spin::None {
            Some(Reason::EndsBackToBack)
        } else {
            Some(Reason::SmallClear { lines: clear.lines })
        }
    }

    fn no_spin_slot(&self) -> Option<Reason> {
        let lines = self.better.spin_lines();
        let is_lost = self.wants_big_clears && lines >= 2 && self.played.spin_lines() < lines;
        is_lost.then_some(Reason::NoSpinSlot { lines })
    }

    fn misses_later(&self) -> Option<Reason> {
        let Comparison { points, played, better, .. } = self;
        let kind = |clear: Clear| (clear.lines, clear.spin, clear.all_clear);
        let most_played = played.clears.iter().map(|&clear| points.of(clear)).max()?;
        for (index, &clear) in better.clears.iter().enumerate().skip(1) {
            let is_matched = played.clears.iter().any(|&own| kind(own) == kind(clear));
            if is_big(clear) && points.of(clear) > most_played && !is_matched {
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
            before.holes[x] > 0 && played.piece().cells().iter().any(is_on_top) && !better.covers(x)
        };
        // Under rows of garbage nearly every column has a hole, and the highest one matters.
        let rows = position.board.rows();
        let top_hole = |x: usize| (0..before.heights[x] as usize).rfind(|&y| rows[y] >> x & 1 == 0);
        let highest = (0..before.holes.len()).filter_map(top_hole).max();
        let column = (0..before.holes.len()).filter(is_buried).find(|&x| top_hole(x) == highest)?;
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

fn is_big(clear: Clear) -> bool {
    clear.lines == 4 || clear.all_clear || (clear.spin == Spin::Full && clear.lines > 0)
}
