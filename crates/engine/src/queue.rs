//! The order in which pieces come.

use std::collections::VecDeque;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::Shape;

/// Shuffled bags of seven. At least seven shapes are always known.
#[derive(Clone, Debug)]
pub(crate) struct Queue {
    known: VecDeque<Shape>,
    random: Xoshiro256PlusPlus,
}

impl Queue {
    /// `first` is dealt before the first bag.
    pub(crate) fn new(seed: u64, first: &[Shape]) -> Queue {
        let random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut queue = Queue { known: first.iter().copied().collect(), random };
        queue.refill();
        queue
    }

    pub(crate) fn take(&mut self) -> Shape {
        let shape = self.known.pop_front().expect("the queue is refilled after every piece");
        self.refill();
        shape
    }

    pub(crate) fn upcoming(&self) -> impl Iterator<Item = Shape> {
        self.known.iter().copied()
    }

    fn refill(&mut self) {
        if self.known.len() < Shape::ALL.len() {
            let mut bag = Shape::ALL;
            for last in (1..bag.len()).rev() {
                bag.swap(last, self.below(last + 1));
            }
            self.known.extend(bag);
        }
    }

    /// Built on raw numbers, since `rand` may change its shuffles and ranges between versions and
    /// a seed must give the same game for ever.
    fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.random.next_u64()) * limit as u128) >> 64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(seed: u64, count: usize) -> String {
        let mut queue = Queue::new(seed, &[]);
        (0..count).map(|_| queue.take().letter()).collect()
    }

    #[test]
    fn a_seed_deals_the_same_pieces_in_every_version() {
        assert_eq!(deal(0, 21), "JSZIOLTZTSIOJLTZSOJLI");
        assert_eq!(deal(u64::MAX, 21), "LISOZJTIJOZSTLSJTZOIL");
    }

    #[test]
    fn every_seven_pieces_hold_each_shape_once() {
        for bag in deal(5, 700).as_bytes().chunks(7) {
            let mut bag = bag.to_vec();
            bag.sort_unstable();
            assert_eq!(bag, b"IJLOSTZ");
        }
    }

    #[test]
    fn each_shape_opens_about_a_seventh_of_games() {
        let openers: String = (0..7000).map(|seed| deal(seed, 1)).collect();
        for shape in Shape::ALL {
            let count = openers.matches(shape.letter()).count();
            assert!((900..1100).contains(&count), "{shape:?} opened {count} games");
        }
    }
}
