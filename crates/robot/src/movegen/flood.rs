//! A flood fill. It keeps one bit for each place of each facing, and moves them all at once.
//!
//! It stops as soon as every resting place is known to be reachable, trying the cheapest means
//! first: straight drops, then slides under overhangs, then turns with their kicks.

use ferromino_engine::{Shape, Spin, SpinRule};

use super::bitboard::Bitboard;
use crate::{
    outline::{Attempts, Outlines, Spot},
    placement::MoveRules,
    stack::ROWS,
};

#[derive(Clone, Copy)]
pub(super) enum Start {
    /// Anywhere above the stack, from where the piece only falls.
    Drop,
    /// Anywhere above the stack.
    Sky,
    At(Spot),
}

pub(super) struct Task<'a> {
    /// Above the rows that fit in the [`Bitboard`], the board is taken to be empty.
    pub(super) rows: &'a [u32; ROWS],
    pub(super) full_row: u32,
    pub(super) start: Start,
    pub(super) movement: MoveRules,
    /// Where to list what is found. Without it, that is only counted.
    pub(super) list: Option<&'a mut Vec<Spot>>,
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

struct Flood<'a, P> {
    outlines: &'a Outlines,
    half_turns: bool,
    none: P,
    /// The places that keep the piece between the walls.
    inside: [P; 4],
    free: [P; 4],
    resting: [P; 4],
    reached: [P; 4],
}

/// The places of a T with three corners filled, and those with both front ones filled.
struct Corners<P> {
    three: P,
    front: P,
}

/// Returns the number of resting places. `none` has no bit set.
#[inline(always)]
pub(super) fn flood<P: Bitboard>(none: P, outlines: &Outlines, task: &mut Task) -> u32 {
    flood_on(none, none.with_rows(task.rows), outlines, task)
}

/// The same on `stack`, in place of the task's rows.
#[inline(always)]
pub(super) fn flood_on<P: Bitboard>(
    none: P,
    stack: P,
    outlines: &Outlines,
    task: &mut Task,
) -> u32 {
    let inside = each_facing!(facing => {
        none.with_each_row(task.full_row >> (outlines.facings[facing].width - 1))
    });
    let free = each_facing!(facing => inside[facing] & !blocked(none, stack, outlines, facing));
    let resting = each_facing!(facing => free[facing] & !free[facing].lowered(-1, none));
    let starts = match task.start {
        Start::Drop | Start::Sky => {
            let shadow = shadow(none, stack);
            each_facing!(facing => inside[facing] & !blocked(none, shadow, outlines, facing))
        }
        Start::At(spot) => {
            let mut rows = [0; ROWS];
            rows[usize::from(spot.y)] = 1 << spot.x;
            let place = none.with_rows(&rows);
            each_facing!(facing => if facing == usize::from(spot.facing) { place & free[facing] } else { none })
        }
    };
    let half_turns = task.movement.half_turns;
    let mut flood = Flood { outlines, half_turns, none, inside, free, resting, reached: starts };

    let mut corners = None;
    if !matches!(task.start, Start::Drop) {
        if task.movement.spins != SpinRule::None && outlines.shape == Shape::T {
            let empty = none.with_each_row(task.full_row) & !stack;
            let all = each_facing!(facing => flood.corners(empty, task.full_row, facing));
            let [a, b, c, d] = each_facing!(facing => all[facing].three & resting[facing]);
            if (a | b | c | d).any() {
                corners = Some(all);
            }
        }
        flood.spread(corners.is_none());
    }
    let Some(corners) = corners else {
        return report(each_facing!(facing => flood.landed(facing)), Spin::None, task);
    };
    let mut count = 0;
    for (places, spin) in flood.by_spin(&corners, starts) {
        count += report(places, spin, task);
    }
    count
}

/// The places at which the piece overlaps the stack.
#[inline(always)]
fn blocked<P: Bitboard>(none: P, stack: P, outlines: &Outlines, facing: usize) -> P {
    let mut blocked = none;
    for (x, y) in outlines.facings[facing % outlines.distinct].cells {
        blocked = blocked | stack.lowered(y, none).rightward(-x);
    }
    blocked
}

/// The stack, and all that is under it.
#[inline(always)]
fn shadow<P: Bitboard>(none: P, mut stack: P) -> P {
    for by in [1, 2, 4, 8, 16, 32] {
        if by < P::ROWS {
            stack = stack | stack.lowered(by, none);
        }
    }
    stack
}

#[inline(always)]
fn report<P: Bitboard>(places: [P; 4], spin: Spin, task: &mut Task) -> u32 {
    if let Some(list) = &mut task.list {
        for (facing, places) in (0..).zip(places) {
            places.each(|x, y| list.push(Spot { facing, x, y, spin }));
        }
    }
    P::count(places)
}

impl<P: Bitboard> Flood<'_, P> {
    #[inline(always)]
    fn spread(&mut self, may_stop_early: bool) {
        if may_stop_early && self.is_complete() {
            return;
        }
        loop {
            self.slide();
            if self.outlines.distinct == 1 || (may_stop_early && self.is_complete()) {
                return;
            }
            let before = self.reached;
            each_facing!(to => self.turn_into(to));
            if !self.has_grown(before) || (may_stop_early && self.is_complete()) {
                return;
            }
        }
    }

    #[inline(always)]
    fn has_grown(&self, before: [P; 4]) -> bool {
        let [a, b, c, d] = each_facing!(facing => self.reached[facing] & !before[facing]);
        (a | b | c | d).any()
    }

    /// The resting places reached in this facing or its twins; none if it is itself a twin.
    #[inline(always)]
    fn landed(&self, facing: usize) -> P {
        let [north, east, south, west] = self.reached;
        let reached = match (self.outlines.distinct, facing) {
            (1, 0) => north | east | south | west,
            (2, 0) => north | south,
            (2, 1) => east | west,
            (4, _) => self.reached[facing],
            _ => self.none,
        };
        reached & self.resting[facing]
    }

    #[inline(always)]
    fn is_complete(&self) -> bool {
        let [a, b, c, d] = each_facing!(facing => {
            let is_twin = facing >= self.outlines.distinct;
            if is_twin { self.none } else { self.resting[facing] & !self.landed(facing) }
        });
        !(a | b | c | d).any()
    }

    /// The free places one shift or one fall from those reached.
    #[inline(always)]
    fn stepped(&self, facing: usize) -> P {
        let from = self.reached[facing];
        (from.rightward(-1) | from.rightward(1) | from.lowered(1, self.none)) & self.free[facing]
    }

    #[inline(always)]
    fn slide(&mut self) {
        loop {
            self.reached = each_facing!(facing => self.reached[facing] | self.stepped(facing));
            let before = self.reached;
            self.reached = each_facing!(facing => self.reached[facing] | self.stepped(facing));
            if !self.has_grown(before) {
                return;
            }
        }
    }

    #[inline(always)]
    fn turn_into(&mut self, to: usize) {
        if (self.free[to] & !self.reached[to]).any() {
            each_facing!(from => {
                let [cw, ccw, flip] = &self.outlines.facings[from].turns;
                self.add_turn(from, cw, to);
                self.add_turn(from, ccw, to);
                if self.half_turns {
                    self.add_turn(from, flip, to);
                }
            });
        }
    }

    #[inline(always)]
    fn add_turn(&mut self, from: usize, attempts: &Attempts, to: usize) {
        if attempts.to == to {
            let (earlier, last) = self.turned(from, attempts);
            self.reached[to] = self.reached[to] | earlier | last;
        }
    }

    /// Where one turn takes the places reached in a facing: by its earlier attempts, and by its last.
    #[inline(always)]
    fn turned(&self, facing: usize, attempts: &Attempts) -> (P, P) {
        let (free, inside) = (self.free[attempts.to], self.inside[attempts.to]);
        let (mut from, mut earlier, mut last) = (self.reached[facing], self.none, self.none);
        for &(x, y) in &attempts.moves[..attempts.count] {
            earlier = earlier | last;
            last = from.lowered(-y, self.none).rightward(x);
            from = from & !free.lowered(y, inside).rightward(-x);
        }
        (earlier & free, last & free)
    }

    #[inline(always)]
    fn corners(&self, empty: P, full_row: u32, facing: usize) -> Corners<P> {
        let (x, y) = self.outlines.facings[facing].origin;
        let sky = self.none.with_each_row(full_row);
        let (above, below) = (empty.lowered(y + 1, sky), empty.lowered(y - 1, sky));
        // Clockwise from the top left, as the facings go.
        let solid @ [a, b, c, d] = [
            !above.rightward(1 - x),
            !above.rightward(-1 - x),
            !below.rightward(-1 - x),
            !below.rightward(1 - x),
        ];
        Corners {
            three: a & b & (c | d) | c & d & (a | b),
            front: solid[facing] & solid[(facing + 1) % 4],
        }
    }

    /// Tells how each resting place of a T can be arrived at, once all places are known.
    #[inline(always)]
    fn by_spin(&self, corners: &[Corners<P>; 4], starts: [P; 4]) -> [([P; 4], Spin); 3] {
        let mut plain = each_facing!(facing => starts[facing] | self.stepped(facing));
        let (mut mini, mut full) = ([self.none; 4], [self.none; 4]);
        for facing in 0..4 {
            let turns = &self.outlines.facings[facing].turns[..2 + usize::from(self.half_turns)];
            for (index, attempts) in turns.iter().enumerate() {
                let (mut earlier, mut last_kick) = self.turned(facing, attempts);
                if index == 2 || attempts.count == 1 {
                    (earlier, last_kick) = (earlier | last_kick, self.none);
                }
                let (to, &Corners { three, front }) = (attempts.to, &corners[attempts.to]);
                plain[to] = plain[to] | (earlier | last_kick) & !three;
                mini[to] = mini[to] | earlier & three & !front;
                full[to] = full[to] | (earlier & front | last_kick) & three;
            }
        }
        [
            (each_facing!(facing => plain[facing] & self.resting[facing]), Spin::None),
            (each_facing!(facing => mini[facing] & self.resting[facing]), Spin::Mini),
            (each_facing!(facing => full[facing] & self.resting[facing]), Spin::Full),
        ]
    }
}
