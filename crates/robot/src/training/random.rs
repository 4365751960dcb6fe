//! Training's random numbers: a stream of its own, which deals none of the engine's games.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed ^ u64::from_be_bytes(*b"tuning!!")))
    }

    pub(super) fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// From 0 up to, but never, 1.
    pub(super) fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// A place in `odds`, each as likely as its share of their sum.
    pub(super) fn weighted(&mut self, odds: &[f32]) -> usize {
        let mut left = self.fraction() * odds.iter().sum::<f32>();
        for (place, odds) in odds.iter().enumerate() {
            left -= odds;
            if left <= 0.0 {
                return place;
            }
        }
        0
    }

    /// Close to a standard normal.
    pub(super) fn normal(&mut self) -> f32 {
        (0..12).map(|_| self.fraction()).sum::<f32>() - 6.0
    }
}
