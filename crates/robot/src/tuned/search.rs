//! The search itself. It keeps one bit for each place of each facing, and moves them all at once.
//!
//! It stops as soon as every resting place is known to be reachable, trying the cheapest means
//! first: straight drops, then slides under overhangs, then turns with their kicks.

use ferromino_engine::{Rotation, Shape};

use super::{
    bits::Bits,
    grid::Grid,
    outline::{Attempts, Outlines},
};
use crate::Movement;

/// A search from [`Start::Sky`] needs its integer to hold this many rows above the stack: turning
/// from any higher cannot touch the stack.
pub(crate) const SKY_ROWS: u32 = 2;

/// Whether a piece whose lowest cell is in `row` can get to all of those rows, in every facing. In
/// Classic it never can.
#[inline(always)]
pub(crate) fn is_in_sky(row: u32, stack_height: u32, movement: Movement) -> bool {
    row >= stack_height + 6 && !matches!(movement.rotation, Rotation::Classic)
}

#[derive(Clone, Copy)]
pub(crate) enum Start {
    /// Anywhere above the stack.
    Sky,
    /// The integer must hold the board's ceiling, as four filled rows.
    At { facing: usize, place: u32 },
}

/// The resting places of each distinct facing.
pub(crate) struct Found<B> {
    pub(crate) plain: [B; 4],
    /// Minis and full spins, if any were asked for and may exist.
    pub(crate) spins: Option<[[B; 4]; 2]>,
}

/// Spelled out, so that each facing's code is compiled with its own constants.
macro_rules! each_facing {
    ($facing:ident => $body:expr) => {
        each_facing!($facing => $body, 0 1 2 3)
    };
    ($facing:ident => $body:expr, $($value:literal)*) => {
        [$({ let $facing: usize = $value; $body }),*]
    };
}

struct Search<'a, B> {
    grid: Grid<'a, B>,
    outlines: &'a Outlines,
    movement: Movement,
    /// The places at which the piece overlaps the stack.
    blocked: [B; 4],
    free: [B; 4],
    resting: [B; 4],
    reached: [B; 4],
}

#[inline(always)]
pub(crate) fn search<B: Bits>(
    grid: Grid<B>,
    stack: B,
    outlines: &Outlines,
    start: Start,
    movement: Movement,
) -> Found<B> {
    let blocked = each_facing!(facing => {
        let [a, b, c, d] = outlines.facings[facing % outlines.distinct].cells;
        let under = |(x, y): (i8, i8)| grid.moved(stack, (-x, -y));
        under(a) | under(b) | under(c) | under(d)
    });
    let free = each_facing!(facing => grid.clear_after(blocked[facing], (0, 0), outlines.facings[facing].width));
    let resting = each_facing!(facing => free[facing] & !free[facing].up(grid.width));
    let reached = each_facing!(facing => match start {
        Start::Sky => free[facing] & !grid.shadow(blocked[facing]),
        Start::At { facing: first, place } if first == facing => free[facing] & B::of(1).up(place),
        Start::At { .. } => B::ZERO,
    });
    let mut search = Search { grid, outlines, movement, blocked, free, resting, reached };

    if movement.spins && outlines.shape == Shape::T {
        let corners = each_facing!(facing => search.corners(stack, facing));
        if (0..4).any(|facing| (corners[facing].three & resting[facing]).any()) {
            search.spread(false);
            return search.sort_by_spin(&corners, reached);
        }
    }
    search.spread(true);
    Found { plain: each_facing!(facing => search.landed(facing)), spins: None }
}

/// The places of a T with three corners filled, and those with both front ones filled.
struct Corners<B> {
    three: B,
    front: B,
}

impl<B: Bits> Search<'_, B> {
    #[inline(always)]
    fn spread(&mut self, may_stop_early: bool) {
        if may_stop_early && self.is_complete() {
            return;
        }
        each_facing!(facing => self.slide(facing));
        let mut turned_from = [B::ZERO; 4];
        while self.outlines.distinct > 1 && !(may_stop_early && self.is_complete()) {
            let before = self.reached;
            each_facing!(facing => {
                let fresh = self.reached[facing] & !turned_from[facing];
                turned_from[facing] = self.reached[facing];
                if fresh.any() {
                    let [cw, ccw, flip] = &self.outlines.facings[facing].turns;
                    self.add_turns(fresh, cw);
                    self.add_turns(fresh, ccw);
                    if self.movement.half_turns {
                        self.add_turns(fresh, flip);
                    }
                }
            });
            if each_facing!(facing => self.reached[facing] != before[facing] && { self.slide(facing); true })
                == [false; 4]
            {
                return;
            }
        }
    }

    /// The resting places reached in this facing or its twins; none if it is itself a twin.
    #[inline(always)]
    fn landed(&self, facing: usize) -> B {
        let [north, east, south, west] = self.reached;
        let reached = match (self.outlines.distinct, facing) {
            (1, 0) => north | east | south | west,
            (2, 0) => north | south,
            (2, 1) => east | west,
            (4, _) => self.reached[facing],
            _ => B::ZERO,
        };
        reached & self.resting[facing]
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let [a, b, c, d] = each_facing!(facing => {
            if facing < self.outlines.distinct { self.resting[facing] & !self.landed(facing) } else { B::ZERO }
        });
        !(a | b | c | d).any()
    }

    /// The free places one shift or one fall from `places`.
    #[inline(always)]
    fn stepped(&self, places: B, facing: usize) -> B {
        let (mut left, mut right) = (places.down(1), places.up(1));
        // A wider piece is never free in the last column, which keeps rows apart without a mask.
        if self.outlines.facings[facing].width == 1 {
            left = left & self.grid.columns(0, self.grid.width as i8 - 2);
            right = right & !self.grid.columns(0, 0);
        }
        (left | right | places.down(self.grid.width)) & self.free[facing]
    }

    #[inline(always)]
    fn slide(&mut self, facing: usize) {
        loop {
            let more = self.reached[facing] | self.stepped(self.reached[facing], facing);
            if more == self.reached[facing] {
                return;
            }
            self.reached[facing] = more;
        }
    }

    #[inline(always)]
    fn add_turns(&mut self, from: B, attempts: &Attempts) {
        if self.reached[attempts.to] != self.free[attempts.to] {
            self.reached[attempts.to] = self.reached[attempts.to] | self.turned(from, attempts).0;
        }
    }

    /// Where one turn takes the places `from`, and which of those took its last attempt.
    #[inline(always)]
    fn turned(&self, mut from: B, attempts: &Attempts) -> (B, B) {
        let (mut all, mut last) = (B::ZERO, B::ZERO);
        let width = self.outlines.facings[attempts.to].width;
        for &by in &attempts.moves[..attempts.count] {
            let fits = self.grid.clear_after(self.blocked[attempts.to], by, width);
            last = self.grid.moved(from & fits, by);
            all = all | last;
            from = from & !fits;
        }
        (all, last)
    }

    #[inline(always)]
    fn corners(&self, stack: B, facing: usize) -> Corners<B> {
        let (x, y) = self.outlines.facings[facing].origin;
        let solid = |by| !self.grid.clear_after(stack, by, 1);
        // Clockwise from the top left, as the facings go.
        let corners = [
            solid((x - 1, y + 1)),
            solid((x + 1, y + 1)),
            solid((x + 1, y - 1)),
            solid((x - 1, y - 1)),
        ];
        let [a, b, c, d] = corners;
        Corners {
            three: a & b & (c | d) | c & d & (a | b),
            front: corners[facing] & corners[(facing + 1) % 4],
        }
    }

    /// Tells how each resting place of a T can be arrived at, once all places are known.
    #[inline(never)]
    fn sort_by_spin(&self, corners: &[Corners<B>; 4], starts: [B; 4]) -> Found<B> {
        let mut plain =
            each_facing!(facing => starts[facing] | self.stepped(self.reached[facing], facing));
        let (mut mini, mut full) = ([B::ZERO; 4], [B::ZERO; 4]);
        for facing in 0..4 {
            let turns = &self.outlines.facings[facing].turns[..self.movement.turns().len()];
            for (index, attempts) in turns.iter().enumerate() {
                let (all, last) = self.turned(self.reached[facing], attempts);
                let has_last_kick = index < 2 && attempts.count > 1;
                let but_last =
                    Attempts { count: attempts.count - usize::from(has_last_kick), ..*attempts };
                let (earlier, _) = self.turned(self.reached[facing], &but_last);
                let (to, Corners { three, front }) = (attempts.to, &corners[attempts.to]);
                plain[to] = plain[to] | all & !*three;
                mini[to] = mini[to] | earlier & *three & !*front;
                full[to] = full[to]
                    | all & *three & *front
                    | if has_last_kick { last & *three } else { B::ZERO };
            }
        }
        let at_rest =
            |places: [B; 4]| each_facing!(facing => places[facing] & self.resting[facing]);
        Found { plain: at_rest(plain), spins: Some([at_rest(mini), at_rest(full)]) }
    }
}
