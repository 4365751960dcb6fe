//! A weighted sum of a few counts, for the boards that no network knows.

use std::sync::LazyLock;

use crate::{Aim, stack::Stack};

pub(crate) const COUNTS: usize = 9;

/// What each of [`counts`] costs.
#[derive(Clone, Copy)]
pub(crate) struct LinearEvaluator(pub(crate) [f32; COUNTS]);

/// The file has a line for each [`Aim`], in order.
static SHIPPED: LazyLock<Vec<LinearEvaluator>> = LazyLock::new(|| {
    let read = |line: &str| {
        let weights: Result<Vec<f32>, _> = line.split(' ').map(str::parse).collect();
        Some(LinearEvaluator(weights.ok()?.try_into().ok()?))
    };
    let lines = include_str!("../../weights/linear.txt").lines();
    lines.map(|line| read(line).expect("the trainer wrote it")).collect()
});

impl LinearEvaluator {
    pub(crate) fn shipped(aim: Aim) -> LinearEvaluator {
        SHIPPED[aim as usize]
    }

    /// Of one cell covered by one other, in a row that had no hole.
    pub(crate) fn cost_of_a_hole(&self) -> f32 {
        let [hole, holed_row, sideways, upright, _, _, burying, ..] = self.0;
        hole + holed_row + 2.0 * (sideways + upright) + burying
    }

    /// `room` is the height at which the game is lost.
    #[inline(always)]
    pub(crate) fn value(&self, stack: &Stack, room: u8) -> f32 {
        let costs = counts(stack, room).into_iter().zip(self.0);
        costs.fold(0.0, |value, (count, weight)| value - count as f32 * weight)
    }
}

#[inline(always)]
fn counts(stack: &Stack, room: u8) -> [u32; COUNTS] {
    let (full, rows) = (u64::from(stack.full_row()), stack.used_rows());
    let walls = 1 | (full + 1) << 1;
    let (mut cover, mut above, mut wells_above) = (0, 0, [0; 2]);
    let (mut holes, mut holed_rows, mut sideways, mut upright) = (0, 0, 0, 0);
    let (mut deep_wells, mut deeper_wells, mut danger) = (0, 0, 0);
    for (y, row) in rows.iter().map(|&row| u64::from(row)).enumerate().rev() {
        let covered = cover & !row;
        holes += covered.count_ones();
        holed_rows += u32::from(covered != 0);
        let walled = row << 1 | walls;
        sideways += ((walled ^ walled >> 1) & (full << 1 | 1)).count_ones() - 2;
        upright += ((row ^ above) & cover).count_ones();
        let wells = walled & walled >> 2 & !row & !cover & full;
        deep_wells += (wells & wells_above[0]).count_ones();
        deeper_wells += (wells & wells_above[1]).count_ones();
        danger += (2 * y as u32).saturating_sub(room.into()) * row.count_ones();
        (cover, above, wells_above) = (cover | row, row, [wells, wells & wells_above[0]]);
    }
    let (mut open_below, mut burying, mut heights) = (0, 0, 0);
    for (y, &row) in (0..).zip(rows) {
        burying += (row & open_below).count_ones();
        heights += y * row.count_ones();
        open_below |= !row;
    }
    [holes, holed_rows, sideways, upright, deep_wells, deeper_wells, burying, heights, danger]
}
