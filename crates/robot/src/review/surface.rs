//! A board as a player reads it: columns, holes and wells.

use ferromino_engine::Board;

/// Only an I fills a gap this deep without a hole.
const WELL_DEPTH: u32 = 3;

pub(super) struct Surface {
    pub(super) heights: Vec<u32>,
    /// For each column, the empty cells under its top.
    pub(super) holes: Vec<u32>,
}

impl Surface {
    pub(super) fn of(board: &Board) -> Surface {
        let column = |x| {
            (0..)
                .zip(board.rows())
                .fold(0u64, |column, (y, row)| column | u64::from(row >> x & 1) << y)
        };
        let measure = |column: u64| {
            let height = u64::BITS - column.leading_zeros();
            (height, height - column.count_ones())
        };
        let (heights, holes) = (0..board.size().width.get()).map(column).map(measure).unzip();
        Surface { heights, holes }
    }

    pub(super) fn height(&self) -> u32 {
        self.heights.iter().copied().max().unwrap_or(0)
    }

    /// The columns that have more holes than they had `before`, each with how many more.
    pub(super) fn new_holes(&self, before: &Surface) -> impl Iterator<Item = (usize, u32)> {
        let added =
            self.holes.iter().zip(&before.holes).map(|(now, before)| now.saturating_sub(*before));
        added.enumerate().filter(|&(_, added)| added > 0)
    }

    pub(super) fn count_new_holes(&self, before: &Surface) -> u32 {
        self.new_holes(before).map(|(_, added)| added).sum()
    }

    /// The columns that lie deep between their neighbours.
    pub(super) fn wells(&self) -> impl Iterator<Item = usize> {
        let height = |x: usize| self.heights.get(x).copied().unwrap_or(u32::MAX);
        (0..self.heights.len()).filter(move |&x| {
            height(x.wrapping_sub(1)).min(height(x + 1)) >= height(x) + WELL_DEPTH
        })
    }

    /// The sum of the steps between neighbouring columns.
    pub(super) fn roughness(&self) -> u32 {
        self.heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
    }
}
