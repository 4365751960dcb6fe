//! The game's random numbers.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Built on raw numbers, since `rand` may change its shuffles and ranges between versions and a
/// seed must give the same game for ever.
#[derive(Clone, Debug)]
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(crate) fn for_pieces(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream of its own, so that garbage never changes which pieces come.
    pub(crate) fn for_garbage(seed: u64) -> Random {
        Random::for_pieces(seed ^ u64::from_be_bytes(*b"garbage!"))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}
