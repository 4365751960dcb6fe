//! The puzzles' random numbers, from raw ones alone, so that a seed means the same everywhere.

use std::ops::RangeInclusive;

use ferromino_engine::Shape;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::goal::PuzzleTheme;

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// Each theme has a stream of its own.
    pub(super) fn new(theme: PuzzleTheme, seed: u64) -> Random {
        let salt = u64::from_be_bytes(*b"puzzles!").rotate_left(8 * theme as u32);
        Random(Xoshiro256PlusPlus::seed_from_u64(seed ^ salt))
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(super) fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.0.next_u32() % (range.end() - range.start() + 1)
    }

    pub(super) fn one_in(&mut self, times: u32) -> bool {
        self.within(1..=times) == 1
    }

    pub(super) fn bag(&mut self) -> [Shape; 7] {
        let mut bag = Shape::ALL.map(|shape| (self.seed(), shape));
        bag.sort_by_key(|&(place, _)| place);
        bag.map(|(_, shape)| shape)
    }
}
