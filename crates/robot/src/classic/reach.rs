//! Move generation against the clock: the places that a burst of taps reaches, and one more key after it.

use ferromino_engine::{Direction, Shape, Turn};

use super::{
    hands::Pace,
    matrix::{HEIGHT, LANES, Matrix, SPAWN_LANE, Spot, WIDTH, forms},
};

/// The row of a spawning piece's highest cell, at most.
const TOP: u32 = HEIGHT as u32 + 1;

/// Taps in a row at the hands' rate. Each shifts while shifts are left, and turns while turns are.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Burst {
    /// Clockwise.
    turns: i8,
    /// To the right.
    shifts: i8,
}

/// The keys of one frame.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tap {
    pub(super) frame: u32,
    pub(super) shift: Option<Direction>,
    pub(super) turn: Option<Turn>,
}

/// A falling piece between two keys.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flight {
    /// Where the last key left it.
    pub(super) spot: Spot,
    /// The frame of that key, or 0.
    pub(super) last: u32,
    /// The first frame on which the next can come.
    pub(super) ready: u32,
}

/// The keys from a flight to a resting place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Route {
    pub(crate) to: Spot,
    burst: Burst,
    /// A tuck or a spin.
    last: Option<Tap>,
}

/// One piece over one board.
pub(crate) struct Reach {
    pace: Pace,
    /// Where the piece is before the first frame.
    start: Spot,
    forms: u8,
    /// By turns and lane, bit d is set if it fits at depth d.
    fits: [[u32; LANES]; 4],
}

impl Burst {
    fn len(self) -> usize {
        self.turns.abs().max(self.shifts.abs()) as usize
    }

    pub(super) fn taps(self, pace: &Pace, first: u32) -> impl Iterator<Item = Tap> {
        let way = if self.shifts < 0 { Direction::Left } else { Direction::Right };
        let turn = if self.turns < 0 { Turn::Ccw } else { Turn::Cw };
        (0..self.len()).map(move |tap| Tap {
            frame: first + pace.taps[tap],
            shift: (tap < self.shifts.unsigned_abs().into()).then_some(way),
            turn: (tap < self.turns.unsigned_abs().into()).then_some(turn),
        })
    }
}

impl Route {
    /// For a place whose keys do not matter.
    pub(super) fn to(to: Spot) -> Route {
        Route { to, burst: Burst::default(), last: None }
    }

    /// The last key is a burst of its own.
    pub(super) fn bursts(self, pace: &Pace, from: Flight) -> [Vec<Tap>; 2] {
        [self.burst.taps(pace, from.ready).collect(), Vec::from_iter(self.last)]
    }
}

impl Reach {
    pub(crate) fn from_spawn(matrix: &Matrix, shape: Shape, pace: Pace) -> Reach {
        Reach::new(matrix, shape, Spot::SPAWN, pace)
    }

    pub(super) fn new(matrix: &Matrix, shape: Shape, start: Spot, pace: Pace) -> Reach {
        // From the top down, with the floor and all under it filled, between two wide walls.
        let mut filled = [u32::MAX; WIDTH + 2 * SPAWN_LANE as usize];
        for (filled, column) in filled[SPAWN_LANE.into()..].iter_mut().zip(matrix.columns) {
            *filled = column.reverse_bits() >> (31 - TOP) | u32::MAX << (TOP + 1);
        }
        let mut fits = [[0; LANES]; 4];
        for (fits, form) in fits.iter_mut().zip(forms(shape)) {
            *fits = [(1 << (TOP + 1)) - 1; LANES];
            for (x, y) in form.cells() {
                for (fits, filled) in fits.iter_mut().zip(&filled[x as usize..]) {
                    *fits &= !(filled >> (TOP - y as u32));
                }
            }
        }
        Reach { pace, start, forms: forms(shape).len() as u8, fits }
    }

    /// `None` if the piece overlaps the stack.
    pub(super) fn start(&self) -> Option<Flight> {
        let flight = Flight { spot: self.start, last: 0, ready: 1 };
        if self.fits_at(self.start) { Some(flight) } else { None }
    }

    /// Each place that can be reached from the start, once.
    pub(crate) fn routes(&self, routes: &mut Vec<Route>) {
        routes.clear();
        if let Some(start) = self.start() {
            self.routes_from(start, routes);
        }
    }

    pub(super) fn routes_from(&self, from: Flight, routes: &mut Vec<Route>) {
        routes.clear();
        let (mut seen, mut ends) = ([[0u32; LANES]; 4], [(Burst::default(), from); 4 * LANES]);
        let mut is_new = |spot: Spot| {
            let seen = &mut seen[usize::from(spot.turns)][usize::from(spot.lane)];
            std::mem::replace(seen, *seen | 1 << spot.depth) >> spot.depth & 1 == 0
        };
        let mut count = 0;
        self.bursts(from, |burst, flight| {
            (ends[count], count) = ((burst, flight), count + 1);
            let to = self.landing(flight.spot);
            if is_new(to) {
                routes.push(Route { to, burst, last: None });
            }
        });
        for &(burst, Flight { spot, ready, .. }) in &ends[..count] {
            let (first, last) = (self.depth_on(ready), u32::from(self.landing(spot).depth));
            if first > last {
                continue;
            }
            // At two rows a frame, no key is read on the row between.
            let on_frames = if self.pace.half_frames_a_row == 1 { 0x5555_5555 } else { u32::MAX };
            let passed = on_frames << first & ((2 << last) - 1);
            for (shift, turn) in [
                (Some(Direction::Left), None),
                (Some(Direction::Right), None),
                (None, Some(Turn::Cw)),
                (None, Some(Turn::Ccw)),
            ] {
                let moved = self.turned(shifted(spot, shift), turn);
                let mut open = passed & self.depths(moved);
                while open != 0 {
                    let depth = open.trailing_zeros() as u8;
                    let to = self.landing(Spot { depth, ..moved });
                    open &= u32::MAX << (to.depth + 1);
                    if is_new(to) {
                        let frame =
                            self.pace.frame_after((depth - self.start.depth).into()).max(ready);
                        routes.push(Route { to, burst, last: Some(Tap { frame, shift, turn }) });
                    }
                }
            }
        }
    }

    /// Each burst that the stack lets through, with where it leaves the piece.
    pub(super) fn bursts(&self, from: Flight, mut visit: impl FnMut(Burst, Flight)) {
        for &turns in &[0, 1, -1, 2][..self.forms.into()] {
            for (way, least) in [(1, 0), (-1, 1)] {
                for shifts in least.. {
                    let burst = Burst { turns, shifts: way * shifts };
                    match self.after(from, burst) {
                        Some(flight) => visit(burst, flight),
                        // A turn that was blocked may work one column on.
                        None if shifts < turns.abs() => {}
                        None => break,
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn after(&self, from: Flight, burst: Burst) -> Option<Flight> {
        let ready = from.ready + self.pace.taps.get(burst.len())?;
        let (mut spot, mut last) = (from.spot, from.last);
        for Tap { frame, shift, turn } in burst.taps(&self.pace, from.ready) {
            let depth = self.depth_on(frame);
            if depth > self.landing(spot).depth.into() {
                return None;
            }
            let shifted = shifted(Spot { depth: depth as u8, ..spot }, shift);
            (spot, last) = (self.turned(shifted, turn), frame);
            if !self.fits_at(shifted) || !self.fits_at(spot) {
                return None;
            }
        }
        Some(Flight { spot, last, ready })
    }

    #[inline(always)]
    fn depth_on(&self, frame: u32) -> u32 {
        u32::from(self.start.depth) + self.pace.fallen(frame)
    }

    #[inline(always)]
    fn depths(&self, spot: Spot) -> u32 {
        self.fits[usize::from(spot.turns)][usize::from(spot.lane)]
    }

    #[inline(always)]
    fn fits_at(&self, spot: Spot) -> bool {
        self.depths(spot) >> spot.depth & 1 == 1
    }

    #[inline(always)]
    fn landing(&self, spot: Spot) -> Spot {
        let rows = (self.depths(spot) >> (spot.depth + 1)).trailing_ones() as u8;
        Spot { depth: spot.depth + rows, ..spot }
    }

    #[inline(always)]
    fn turned(&self, spot: Spot, turn: Option<Turn>) -> Spot {
        let by = match turn {
            None => 0,
            Some(Turn::Cw) => 1,
            Some(_) => 3,
        };
        // A shape has one, two or four forms.
        Spot { turns: (spot.turns + by) & (self.forms - 1), ..spot }
    }
}

#[inline(always)]
fn shifted(spot: Spot, shift: Option<Direction>) -> Spot {
    Spot { lane: spot.lane.wrapping_add_signed(shift.map_or(0, Direction::columns)), ..spot }
}
