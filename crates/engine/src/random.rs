//! The game's dice.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Built on raw numbers, since `rand` may change its shuffles and ranges between versions and a
/// seed must give the same game for ever.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn for_pieces(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream of its own, so that garbage never changes which pieces come.
    pub(crate) fn for_garbage(seed: u64) -> Dice {
        Dice::for_pieces(seed ^ u64::from_be_bytes(*b"garbage!"))
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }
}
