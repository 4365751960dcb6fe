//! What a network is told about a position: a list of small patterns, each with its own number.

use fearless_simd::{prelude::*, u8x32, u32x8};

use crate::{
    node::{Node, Outlook},
    stack::Stack,
};

/// The columns that a network tells apart.
pub(super) const WIDTH: usize = 10;
const FULL_ROW: u32 = (1 << WIDTH) - 1;
const WIDEST: usize = 32;
/// Higher cells are not looked at.
const ROWS_SEEN: usize = 24;
/// How many rows with holes are looked at closely, from the top.
const HOLES_SEEN: usize = 4;
/// Longer back-to-back runs look alike.
pub(crate) const LONGEST_RUN: u32 = 47;

/// The kinds of feature. Each has [`SIZES`] values.
#[derive(Clone, Copy)]
enum Kind {
    /// A column, and the next two steps of the surface.
    Steps,
    /// A column and its height.
    Height,
    /// The cells on both sides above a column, and how full those rows are.
    Slot,
    /// A column, and the six cells under its top.
    Core,
    /// A row's cells, and whether any of its gaps is covered.
    Row,
    /// A hole's rank, the rows that lie on it and on those above, and their empty cells.
    Burden,
    /// A hole's rank, column and depth.
    Hole,
    /// The cells around one of the first two holes.
    Nook,
    /// The shape in hold, and back-to-back.
    Spare,
    Combo,
    /// The pieces until the next T, and until the next I.
    WaitForT,
    WaitForI,
    Waiting,
    Risen,
    Garbage,
    /// The rows that the board lacks, and whether attacks may come.
    Setting,
    /// The filled cells of a stack that is low enough for an all-clear.
    Cells,
    /// The length of the back-to-back run, where it charges a surge. A network for many widths
    /// has the width here instead, and whether the player sees far.
    Run,
}

const SIZES: [usize; 18] = [
    8 * 81,
    WIDTH * (ROWS_SEEN + 1),
    256 * 6,
    WIDTH * 64,
    1024 * 2,
    HOLES_SEEN * 8 * 24,
    HOLES_SEEN * WIDTH * 8,
    1024,
    8 * 2,
    12,
    14,
    14,
    13,
    13,
    12,
    2 * 13,
    42,
    LONGEST_RUN as usize + 1,
];

/// The number of each kind's first feature, and then the number of features.
const STARTS: [usize; SIZES.len() + 1] = {
    let (mut starts, mut kind) = ([0; SIZES.len() + 1], 0);
    while kind < SIZES.len() {
        starts[kind + 1] = starts[kind] + SIZES[kind];
        kind += 1;
    }
    starts
};

pub(crate) const COUNT: usize = STARTS[SIZES.len()];

pub(crate) trait FeatureSink {
    fn add(&mut self, feature: usize);
}

#[inline(always)]
fn emit(sink: &mut impl FeatureSink, kind: Kind, value: u32) {
    sink.add(STARTS[kind as usize] + value as usize);
}

/// The stack's rows as vectors, one for each eight columns.
#[derive(Clone, Copy)]
struct Bytes<S: Simd, const N: usize>([u8x32<S>; N]);

impl<S: Simd, const N: usize> Bytes<S, N> {
    #[inline(always)]
    fn of(simd: S, stack: &Stack) -> Bytes<S, N> {
        let mut bytes = [u8x32::splat(simd, 0); N];
        for half in 0..N / 2 {
            let quarter = |index: usize| {
                u32x8::from_slice(simd, &stack.rows[8 * index..][..8]) >> (16 * half as u32)
            };
            let (low, high) = (quarter(0).narrow(quarter(1)), quarter(2).narrow(quarter(3)));
            bytes[2 * half] = low.narrow(high);
            bytes[2 * half + 1] = (low >> 8).narrow(high >> 8);
        }
        Bytes(bytes)
    }

    /// Bit y is set if row y has a cell in any of `columns`.
    #[inline(always)]
    fn rows_with(self, columns: u32) -> u32 {
        let mut cells = self.0[0] & columns as u8;
        for byte in 1..N {
            cells |= self.0[byte] & (columns >> (8 * byte)) as u8;
        }
        any_set(cells)
    }
}

#[inline(always)]
fn any_set<S: Simd>(rows: u8x32<S>) -> u32 {
    !(rows.simd_eq(0).to_bitmask() as u32) & ((1 << ROWS_SEEN) - 1)
}

/// Several views of one stack.
struct Survey<S: Simd, const N: usize> {
    width: usize,
    bytes: Bytes<S, N>,
    /// The empty cells of each row, up to 15.
    gaps: u8x32<S>,
    /// Bit y is row y. There is a wall at either end.
    columns: [u32; WIDEST + 2],
    heights: [u32; WIDEST],
    /// The covered gaps of each row.
    holes: [u32; 32],
    holed_rows: u32,
}

/// The stack must be ten wide, unless the outlook is for any width.
#[inline(always)]
pub(crate) fn describe<S: Simd>(
    simd: S,
    node: &Node,
    outlook: Outlook,
    sink: &mut impl FeatureSink,
) {
    if outlook.is_any_width {
        describe_with::<S, 4>(simd, node, outlook, sink);
    } else {
        describe_with::<S, 2>(simd, node, outlook, sink);
    }
}

/// A row takes `N` bytes: 2 if it is ten wide, and 4 for any width.
#[inline(always)]
fn describe_with<S: Simd, const N: usize>(
    simd: S,
    node: &Node,
    outlook: Outlook,
    sink: &mut impl FeatureSink,
) {
    let is_any_width = N == 4;
    let width = if is_any_width { usize::from(node.stack.width).min(WIDEST) } else { WIDTH };
    let rows = &node.stack.rows[..usize::from(node.stack.height).min(ROWS_SEEN)];
    let bytes = Bytes::<S, N>::of(simd, &node.stack);
    let mut gaps = u8x32::splat(simd, width as u8);
    for cells in bytes.0 {
        gaps -= cells.count_ones();
    }
    let mut survey = Survey {
        width,
        bytes,
        gaps: gaps.min(15),
        columns: [u32::MAX; WIDEST + 2],
        heights: [0; WIDEST],
        holes: [0; 32],
        holed_rows: 0,
    };
    for x in 0..width {
        survey.columns[x + 1] = bytes.rows_with(1 << x);
        survey.heights[x] = u32::BITS - survey.columns[x + 1].leading_zeros();
    }
    let mut cover = 0;
    for (y, &row) in rows.iter().enumerate().rev() {
        survey.holes[y] = cover & !row;
        let has_hole = u32::from(survey.holes[y] != 0);
        survey.holed_rows |= has_hole << y;
        cover |= row;
        let pattern = if is_any_width { summary(row, width) } else { row & FULL_ROW };
        emit(sink, Kind::Row, pattern << 1 | has_hole);
    }
    survey.describe_surface(outlook.lift, sink);
    survey.describe_holes(sink);
    emit(sink, Kind::Setting, u32::from(outlook.lift.min(12)) << 1 | u32::from(outlook.contested));
    if outlook.is_bare {
        return;
    }

    let spare = node.spare.map_or(7, |shape| shape as u32);
    emit(sink, Kind::Spare, spare << 1 | node.streaks.difficult_clears.min(1));
    emit(sink, Kind::Combo, node.streaks.clearing_pieces.min(11));
    emit(sink, Kind::WaitForT, outlook.wait_for_t.min(13).into());
    emit(sink, Kind::WaitForI, outlook.wait_for_i.min(13).into());
    emit(sink, Kind::Waiting, node.waiting.min(12).into());
    emit(sink, Kind::Risen, node.risen.min(12).into());
    emit(sink, Kind::Garbage, node.garbage.min(11).into());
    let [a, b, c, d, ..] = node.stack.rows;
    let cells = a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones();
    emit(sink, Kind::Cells, if rows.len() <= 4 { cells.min(41) } else { 41 });
    if is_any_width {
        emit(sink, Kind::Run, width as u32);
        emit(sink, Kind::Run, outlook.is_short_sighted.into());
    } else if outlook.has_surge {
        emit(sink, Kind::Run, node.streaks.difficult_clears.min(LONGEST_RUN));
    }
}

/// A row of any width in ten bits. Up to eight wide it is the row itself, under a bit that tells
/// the width. Else it is the number of gaps, how many runs they form, and how wide the board is.
#[inline(always)]
fn summary(row: u32, width: usize) -> u32 {
    if width <= 8 {
        return 1 << width | row;
    }
    let gaps = !row & u32::MAX >> (WIDEST - width);
    let runs = (gaps & !(gaps << 1)).count_ones().clamp(1, 4) - 1;
    let doubled_log = (width * width).ilog2() - 6;
    512 + (doubled_log.min(3) * 4 + runs) * 32 + gaps.count_ones().min(31)
}

/// Which of `known` places stands for place `x` of `all`: the one as far from the nearer wall, or
/// else one in the middle.
#[inline(always)]
fn role(x: usize, all: usize, known: usize) -> u32 {
    let (from_right, middle) = (all - 1 - x, known / 2 - 1);
    (if x <= from_right { x.min(middle) } else { known - 1 - from_right.min(middle) }) as u32
}

impl<S: Simd, const N: usize> Survey<S, N> {
    #[inline(always)]
    fn describe_surface(&self, lift: u8, sink: &mut impl FeatureSink) {
        let &Survey { width, ref columns, ref heights, gaps, .. } = self;
        let splat = |value| u8x32::splat(gaps.simd, value);
        let is_nearly_full = gaps.simd_eq(1).select(splat(3), splat(0));
        let fullness = (is_nearly_full + splat(4) - gaps.slide::<1>(0).clamp(2, 4)).to_array();
        for x in 0..width {
            let (height, column) = (heights[x], role(x, width, WIDTH));
            let lifted = (height + u32::from(lift)).min(ROWS_SEEN as u32);
            emit(sink, Kind::Height, column * (ROWS_SEEN as u32 + 1) + lifted);
            let sides = (columns[x] >> height & 15) << 4 | columns[x + 2] >> height & 15;
            emit(sink, Kind::Slot, sides * 6 + u32::from(fullness[height as usize % 32]));
            let on_floor = columns[x + 1] << 7 | 0x7F;
            emit(sink, Kind::Core, column << 6 | on_floor >> height & 63);
        }
        let step = |x: usize| (heights[x + 1] + 4).saturating_sub(heights[x]).min(8);
        for x in 0..width - 2 {
            let column = role(x, width - 2, WIDTH - 2);
            emit(sink, Kind::Steps, column * 81 + step(x) * 9 + step(x + 1));
        }
    }

    #[inline(always)]
    fn describe_holes(&self, sink: &mut impl FeatureSink) {
        let bit_of_gaps = |bit: u8| any_set(self.gaps & bit);
        let gap_bits = [bit_of_gaps(1), bit_of_gaps(2), bit_of_gaps(4), bit_of_gaps(8)];
        let (mut holed_rows, mut in_the_way) = (self.holed_rows, 0u32);
        for rank in 0..HOLES_SEEN as u32 {
            let Some(y) = holed_rows.checked_ilog2() else { return };
            holed_rows ^= 1 << y;
            let holes = self.holes[y as usize];
            in_the_way |= (self.bytes.rows_with(holes) >> y | 1) << y;
            let gaps = (0..4)
                .fold(0, |gaps, bit| gaps + ((in_the_way & gap_bits[bit]).count_ones() << bit));
            let burden = (in_the_way.count_ones() - rank - 2).min(7) * 24 + gaps.min(23);
            emit(sink, Kind::Burden, rank * 8 * 24 + burden);

            let x = ((holes | 1).ilog2() as usize).min(self.width - 1);
            let column = role(x, self.width, WIDTH);
            let depth = (self.heights[x] - y - 2).min(7);
            emit(sink, Kind::Hole, (rank * WIDTH as u32 + column) << 3 | depth);
            if rank < 2 {
                // From the row under the hole up.
                let around = |x: usize| (self.columns[x] << 1 | 1) >> y;
                let own = around(x + 1) & 1 | around(x + 1) >> 1 & 2;
                emit(sink, Kind::Nook, (around(x) & 15) << 6 | (around(x + 2) & 15) << 2 | own);
            }
        }
    }
}
