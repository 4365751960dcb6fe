//! What Classic's network is told about a board. It has as many features as the others, of its own kinds.

use ferromino_engine::Shape;

use super::{
    hands::Pace,
    matrix::{HEIGHT, Matrix, WIDTH},
};
use crate::evaluator::features::{COUNT, FeatureSink};

/// The least rows a tap of each class of speed but the first.
const SPEEDS: [f32; 9] = [0.8, 1.15, 1.5, 1.85, 2.25, 2.75, 3.5, 4.5, 5.5];
const HOLES_SEEN: usize = 4;

#[derive(Clone, Copy)]
enum Kind {
    /// A column, and the next two steps of the surface.
    Steps,
    /// The same for three small steps.
    Ripples,
    /// The class of speed, a column and its height.
    Height,
    /// A row's cells, and whether any of its gaps is covered.
    Row,
    /// A hole's rank, the rows that lie on it and on those above, and their empty cells.
    Burden,
    /// A hole's rank, column and depth.
    Hole,
    /// The columns beside the highest hole, from its row up.
    Nook,
    /// The lowest column, and the rows that an I would clear there.
    Well,
    /// The class of speed, and the gravity, which says what a reaction is worth.
    Speed,
    /// The shape that was placed last, which seldom comes next.
    Last,
}

const SIZES: [usize; 10] = [
    8 * 81,
    7 * 125,
    (SPEEDS.len() + 1) * WIDTH * (HEIGHT + 1),
    1024 * 2,
    HOLES_SEEN * 8 * 24,
    HOLES_SEEN * WIDTH * 8,
    256,
    WIDTH * 5,
    (SPEEDS.len() + 1) * 5,
    7,
];

const STARTS: [usize; SIZES.len()] = {
    let (mut starts, mut kind) = ([0; SIZES.len()], 1);
    while kind < SIZES.len() {
        starts[kind] = starts[kind - 1] + SIZES[kind - 1];
        kind += 1;
    }
    assert!(starts[kind - 1] + SIZES[kind - 1] <= COUNT);
    starts
};

/// A pace as the network knows it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Speed {
    class: u32,
    gravity: u32,
}

impl Speed {
    pub(crate) fn of(pace: &Pace) -> Speed {
        let class = SPEEDS.partition_point(|&least| least <= pace.rows_a_tap) as u32;
        Speed { class, gravity: (pace.half_frames_a_row / 2).min(4) }
    }

    /// The value of a lost game. The less time a piece leaves, the less there is left to lose.
    pub(crate) fn lost(self) -> f32 {
        match self.class {
            ..=4 => -100.0,
            5..=6 => -65.0,
            _ => -35.0,
        }
    }
}

#[inline(always)]
pub(crate) fn describe(matrix: &Matrix, last: Shape, speed: Speed, sink: &mut impl FeatureSink) {
    let mut emit = |kind: Kind, value: u32| sink.add(STARTS[kind as usize] + value as usize);
    let Matrix { rows, columns } = matrix;
    let heights = columns.map(|column| u32::BITS - column.leading_zeros());
    emit(Kind::Speed, speed.class * 5 + speed.gravity);
    emit(Kind::Last, last as u32);
    for (x, height) in (0..).zip(heights) {
        emit(Kind::Height, (speed.class * WIDTH as u32 + x) * (HEIGHT as u32 + 1) + height);
    }
    let step =
        |x: usize, most: u32| (heights[x + 1] + most).saturating_sub(heights[x]).min(2 * most);
    for x in 0..WIDTH - 2 {
        emit(Kind::Steps, x as u32 * 81 + step(x, 4) * 9 + step(x + 1, 4));
    }
    for x in 0..WIDTH - 3 {
        emit(Kind::Ripples, x as u32 * 125 + step(x, 2) * 25 + step(x + 1, 2) * 5 + step(x + 2, 2));
    }
    // The last of equals, since the well is mostly on the right.
    let well = (0..WIDTH).rev().min_by_key(|&x| heights[x]).unwrap_or_default();
    let ready = (0..WIDTH).filter(|&x| x != well).fold(u32::MAX, |full, x| full & columns[x]);
    emit(Kind::Well, well as u32 * 5 + (ready >> heights[well] & 15).count_ones());

    let (mut cover, mut in_the_way, mut gaps, mut rank) = (0, 0u32, 0, 0);
    for (y, &row) in rows[..matrix.height() as usize].iter().enumerate().rev() {
        let holes = cover & !row;
        cover |= row;
        emit(Kind::Row, u32::from(row) << 1 | u32::from(holes != 0));
        if holes == 0 || rank == HOLES_SEEN as u32 {
            continue;
        }
        let x = holes.ilog2() as usize;
        let mut lids =
            ((columns[x] | columns[holes.trailing_zeros() as usize]) >> y | 1) << y & !in_the_way;
        in_the_way |= lids;
        while let Some(lid) = lids.checked_ilog2() {
            lids ^= 1 << lid;
            gaps += WIDTH as u32 - rows[lid as usize].count_ones();
        }
        let burden = in_the_way.count_ones().saturating_sub(rank + 2).min(7) * 24 + gaps.min(23);
        emit(Kind::Burden, rank * 8 * 24 + burden);
        emit(
            Kind::Hole,
            (rank * WIDTH as u32 + x as u32) << 3 | (heights[x] - y as u32 - 2).min(7),
        );
        if rank == 0 {
            let beside = |x: usize| columns.get(x).map_or(15, |column| column >> y & 15);
            emit(Kind::Nook, beside(x.wrapping_sub(1)) << 4 | beside(x + 1));
        }
        rank += 1;
    }
}
