//! Which pieces could tile some gaps, if order and reach did not matter.
//!
//! A tile is a piece whose rows may lie apart, as they do if the rows between them clear first.
//! Tiling always covers the first gap next, so it is far cheaper than trying the pieces in every order.

use ferromino_engine::{Rotation, Shape};

use super::gaps::{GapMap, Gaps, Grid};
use crate::outline::{Outline, Outlines};

/// By the rows that are left. With gaps for more pieces, tiling rules out too little to pay.
const MOST_PIECES: [usize; 9] = [6, 6, 6, 6, 6, 5, 4, 3, 3];

/// A Bloom filter of multisets of shapes. A multiset's bit is the sum of its shapes' weights, so
/// adding a shape to all of them is a rotation.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct PieceSets(pub(super) u128);

impl PieceSets {
    pub(super) const NONE: PieceSets = PieceSets(0);
    /// Only the set without a piece.
    pub(super) const EMPTY_SET: PieceSets = PieceSets(1);
    const ANY: PieceSets = PieceSets(u128::MAX);
    /// No two pairs of shapes have the same sum, and few triples do.
    const WEIGHTS: [u32; 7] = [0, 9, 46, 49, 76, 81, 124];

    #[inline(always)]
    pub(super) fn each_with(self, shape: Shape) -> PieceSets {
        PieceSets(self.0.rotate_left(PieceSets::WEIGHTS[shape as usize]))
    }

    #[inline(always)]
    pub(super) fn or(self, other: PieceSets) -> PieceSets {
        PieceSets(self.0 | other.0)
    }

    /// False only if they have no set in common.
    #[inline(always)]
    pub(super) fn may_meet(self, other: PieceSets) -> bool {
        self.0 & other.0 != 0
    }
}

#[derive(Clone, Copy)]
struct Tile {
    /// As [`Gaps`], from the tile's leftmost column on.
    cells: u32,
    /// Bit y is set if it has a cell in row y.
    rows: u8,
    shape: Shape,
}

pub(super) struct Tilings {
    grid: Grid,
    /// By the row of their first cell, and those that stay lowest first.
    tiles: [Vec<Tile>; 8],
    known: GapMap<PieceSets>,
}

impl Tilings {
    pub(super) fn new(grid: Grid) -> Tilings {
        let mut tiles: [Vec<Tile>; 8] = Default::default();
        let shapes = const { &Outlines::all(Rotation::Unkicked) };
        for rows in 1..=u8::MAX >> (8 - grid.stride) {
            for Outlines { shape, facings, distinct } in shapes {
                let is_as_tall = |it: &&Outline| u32::from(it.height) == rows.count_ones();
                for outline in facings[..*distinct].iter().filter(is_as_tall) {
                    let cells = spread(outline, rows, grid.stride);
                    let tile = Tile { cells, rows, shape: *shape };
                    tiles[cells.trailing_zeros() as usize].push(tile);
                }
            }
        }
        Tilings { grid, tiles, known: GapMap::default() }
    }

    /// How many gaps' tilings are kept.
    pub(super) fn len(&self) -> usize {
        self.known.len()
    }

    /// At least the sets of `pieces` shapes that can fill `gaps`.
    #[inline(always)]
    pub(super) fn of(&mut self, gaps: Gaps, pieces: usize) -> PieceSets {
        if !self.grid.come_in_fours(gaps) {
            PieceSets::NONE
        } else if pieces > MOST_PIECES[self.grid.open_rows(gaps).trailing_ones() as usize] {
            PieceSets::ANY
        } else {
            self.look_up(gaps)
        }
    }

    #[inline(always)]
    fn look_up(&mut self, gaps: Gaps) -> PieceSets {
        if gaps == 0 {
            return PieceSets::EMPTY_SET;
        }
        // Gaps that differ only by where they lie have the same tilings.
        let gaps = gaps >> (gaps.trailing_zeros() & !(u32::from(self.grid.stride) - 1));
        match self.known.get(&gaps) {
            Some(&sets) => sets,
            None => self.tile(gaps),
        }
    }

    /// For gaps that begin in the leftmost column.
    fn tile(&mut self, gaps: Gaps) -> PieceSets {
        let (first, open_rows) = (gaps.trailing_zeros() as usize, self.grid.open_rows(gaps));
        let mut sets = PieceSets::NONE;
        for index in 0..self.tiles[first].len() {
            let Tile { cells, rows, shape } = self.tiles[first][index];
            if rows > open_rows {
                break;
            }
            if cells & !(gaps as u32) == 0 {
                let rest = self.grid.cleared(gaps ^ Gaps::from(cells));
                if self.grid.come_in_fours(rest) {
                    sets = sets.or(self.look_up(rest).each_with(shape));
                }
            }
        }
        self.known.insert(gaps, sets);
        sets
    }
}

/// A piece's cells, with its rows moved to those whose bits are set in `rows`.
fn spread(outline: &Outline, rows: u8, stride: u8) -> u32 {
    let row = |y: i8| (0..y).fold(rows, |rest, _| rest & (rest - 1)).trailing_zeros();
    outline
        .cells
        .iter()
        .fold(0, |cells, &(x, y)| cells | 1 << (x as u32 * u32::from(stride) + row(y)))
}
