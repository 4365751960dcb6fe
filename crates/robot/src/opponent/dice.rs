//! The chance in a weak player's moves. The same seed gives the same throws on every platform.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::Placement;

pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Over 0, and 1 at most.
    pub(crate) fn fraction(&mut self) -> f32 {
        ((self.0.next_u32() >> 8) as f32 + 0.5) / (1 << 24) as f32
    }

    /// `None` if there are none.
    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        Some(items[(self.0.next_u32() as usize).checked_rem(items.len())?])
    }

    /// The choice that seems best when each worth is misjudged by about `blur`. The better one is,
    /// the likelier it is taken.
    pub(crate) fn blurred_best(
        &mut self,
        judged: impl IntoIterator<Item = (Placement, f32)>,
        blur: f32,
    ) -> Option<Placement> {
        // Gumbel noise. `libm` gives the same logarithm on every platform.
        let mut noise = || libm::logf(-libm::logf(self.fraction()));
        let blurred = judged.into_iter().map(|(choice, worth)| (choice, worth - blur * noise()));
        blurred.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(choice, _)| choice)
    }
}
