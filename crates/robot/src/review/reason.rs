//! Why one placement is worse than another. Each reason is a fact about the two boards.

use ferromino_engine::{Clear, Rulebook, Shape, Spin};
use serde::Serialize;
use ts_rs::TS;

use super::{continuation::Continuation, surface::Surface};
use crate::{Aim, Position};

/// Something that is true of the played move and not of the better one. Columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    TopsOut,
    /// It covers a well that was at least three deep.
    BlocksWell {
        column: usize,
    },
    /// `column` is the first that gains a hole, and `better` how many the better move makes.
    Holes {
        count: u32,
        column: usize,
        columns: usize,
        better: u32,
    },
    /// The better move clears this at once.
    MissesClear {
        clear: Clear,
    },
    /// It lies over a hole that was there before.
    Buries {
        column: usize,
    },
    /// The better move leaves a place where a T spins to clear this many lines.
    NoSpinSlot {
        lines: u8,
    },
    EndsBackToBack,
    /// It clears this many lines, for little, and the better move clears none.
    SmallClear {
        lines: u8,
    },
    /// The shape that comes next has no place that makes no hole.
    NoPlaceFor {
        shape: Shape,
    },
    /// It opens a well that the board did not have.
    DeepGap {
        column: usize,
    },
    /// It plays a T or an I for nothing, and the better move has that in hold.
    Spends {
        shape: Shape,
    },
    /// The better move leads to this with its `pieces`-th piece, and the robot finds nothing as good after the played one.
    MissesLater {
        clear: Clear,
        pieces: usize,
    },
    Higher {
        rows: u32,
    },
    Rougher,
    /// Nothing above: the robot just does better with the pieces to come.
    Awkward,
}

/// The plainest of the reasons that hold.
pub(super) fn explain(
    position: &Position,
    rulebook: &Rulebook,
    aim: Aim,
    played: &Continuation,
    better: &Continuation,
) -> Reason {
    let before = &Surface::of(&position.board);
    let (clear, better_clear) = (played.clears[0], better.clears[0]);
    let wants_big_clears = matches!(aim, Aim::Attack | Aim::Points | Aim::Quads);
    let is_big = |clear: &Clear| {
        clear.lines == 4 || clear.all_clear || (clear.spin == Spin::Full && clear.lines > 0)
    };

    let tops_out = || (played.tops_out && !better.tops_out).then_some(Reason::TopsOut);
    let holes = || {
        let (count, fewer) =
            (played.surface.count_new_holes(before), better.surface.count_new_holes(before));
        let (column, _) = played.surface.new_holes(before).next().filter(|_| count > fewer)?;
        let well = before
            .wells()
            .find(|&x| played.surface.holes[x] >= before.holes[x] + 3 && !better.covers(x));
        let columns = played.surface.new_holes(before).count();
        Some(
            well.map_or(Reason::Holes { count, column: column + 1, columns, better: fewer }, |x| {
                Reason::BlocksWell { column: x + 1 }
            }),
        )
    };
    let misses_clear = || {
        let is_more = if wants_big_clears {
            is_big(&better_clear) && rulebook.points.of(better_clear) > rulebook.points.of(clear)
        } else {
            better_clear.lines > clear.lines
        };
        is_more.then_some(Reason::MissesClear { clear: better_clear })
    };
    let buries = || {
        let is_buried = |&x: &usize| {
            let is_over = played
                .piece()
                .cells()
                .iter()
                .any(|&(column, y)| column as usize == x && y as u32 >= before.heights[x]);
            before.holes[x] > 0 && is_over && clear.lines == 0 && !better.covers(x)
        };
        // Under rows of garbage nearly every column has a hole, and the highest one matters.
        let rows = position.board.rows();
        let top_hole = |x: usize| (0..before.heights[x] as usize).rfind(|&y| rows[y] >> x & 1 == 0);
        let highest = (0..before.holes.len()).filter_map(top_hole).max();
        let column = (0..before.holes.len()).filter(is_buried).find(|&x| top_hole(x) == highest)?;
        Some(Reason::Buries { column: column + 1 })
    };
    let small_clear = || {
        (wants_big_clears && clear.lines > 0 && !is_big(&clear) && better_clear.lines == 0).then(
            || {
                let ends_streak = position.streaks.difficult_clears > 0 && clear.spin == Spin::None;
                if ends_streak {
                    Reason::EndsBackToBack
                } else {
                    Reason::SmallClear { lines: clear.lines }
                }
            },
        )
    };
    let no_spin_slot = || {
        let lines = better.spin_lines();
        (wants_big_clears && lines >= 2 && played.spin_lines() < lines)
            .then_some(Reason::NoSpinSlot { lines })
    };
    let no_place = || {
        let is_only_better =
            |&shape: &Shape| !played.has_clean_place(shape) && better.has_clean_place(shape);
        played.next.filter(is_only_better).map(|shape| Reason::NoPlaceFor { shape })
    };
    let deep_gap = || {
        let is_new =
            |&x: &usize| !before.wells().chain(better.surface.wells()).any(|well| well == x);
        let column = played
            .surface
            .wells()
            .find(is_new)
            .filter(|_| played.surface.wells().count() > better.surface.wells().count())?;
        Some(Reason::DeepGap { column: column + 1 })
    };
    let spends = || {
        let shape = played.piece().shape;
        let is_spent = matches!(shape, Shape::T | Shape::I)
            && clear.lines == 0
            && better.held == Some(shape)
            && played.held != Some(shape);
        (wants_big_clears && is_spent).then_some(Reason::Spends { shape })
    };
    let misses_later = || {
        let kind = |clear: &Clear| (clear.lines, clear.spin, clear.all_clear);
        let best_played = played.clears.iter().map(|&clear| rulebook.points.of(clear)).max()?;
        let (index, &clear) = better.clears.iter().enumerate().skip(1).find(|(_, clear)| {
            is_big(clear)
                && rulebook.points.of(**clear) > best_played
                && !played.clears.iter().any(|own| kind(own) == kind(clear))
        })?;
        Some(Reason::MissesLater { clear, pieces: index + 1 })
    };
    let higher = || {
        played
            .surface
            .height()
            .checked_sub(better.surface.height())
            .filter(|&rows| rows >= 2)
            .map(|rows| Reason::Higher { rows })
    };
    let rougher = || {
        (played.surface.roughness() >= better.surface.roughness() + 2).then_some(Reason::Rougher)
    };

    let plainest_first: [&dyn Fn() -> Option<Reason>; 12] = [
        &tops_out,
        &holes,
        &misses_clear,
        &small_clear,
        &no_spin_slot,
        &misses_later,
        &buries,
        &no_place,
        &deep_gap,
        &spends,
        &higher,
        &rougher,
    ];
    plainest_first.iter().find_map(|reason| reason()).unwrap_or(Reason::Awkward)
}
