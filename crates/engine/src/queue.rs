//! The order in which pieces come.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Shape, piece::Facing, random::Random};

const KNOWN_AHEAD: usize = 7;

/// How the seed is turned into pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Randomizer {
    /// Shuffled bags of all seven.
    Bag,
    /// Any shape, each time.
    Uniform,
    /// Any shape, but a repeat is rolled once more.
    Classic,
}

#[derive(Clone, Debug)]
pub(crate) struct Queue {
    known: VecDeque<Shape>,
    /// How many of `known` were given rather than rolled.
    pub(crate) given: usize,
    randomizer: Randomizer,
    random: Random,
}

impl Queue {
    /// `first` is dealt before the randomizer's pieces.
    pub(crate) fn new(randomizer: Randomizer, seed: u64, first: &[Shape]) -> Queue {
        let (known, random) = (first.iter().copied().collect(), Random::for_pieces(seed));
        let mut queue = Queue { known, given: first.len(), randomizer, random };
        queue.refill();
        queue
    }

    pub(crate) fn replace(&mut self, first: &[Shape]) {
        (self.known, self.given) = (first.iter().copied().collect(), first.len());
        self.refill();
    }

    pub(crate) fn put_back(&mut self, shape: Shape) {
        self.known.push_front(shape);
        self.given += 1;
    }

    pub(crate) fn take(&mut self) -> Shape {
        let shape = self.known.pop_front().expect("the queue is refilled after every piece");
        self.given = self.given.saturating_sub(1);
        self.refill();
        shape
    }

    /// A random facing for the next shape, or north if that shape was given.
    pub(crate) fn roll_facing(&mut self) -> Facing {
        if self.given > 0 { Facing::North } else { Facing::ALL[self.random.below(4)] }
    }

    pub(crate) fn upcoming(&self) -> impl Iterator<Item = Shape> {
        self.known.iter().copied()
    }

    pub(crate) fn rest_of_bag(&self, previews: usize) -> Vec<Shape> {
        if self.randomizer != Randomizer::Bag || previews < self.given {
            return Vec::new();
        }
        // What is known always ends with a whole bag.
        let left = self.known.len().saturating_sub(previews) % Shape::ALL.len();
        let mut rest: Vec<_> = self.upcoming().skip(previews).take(left).collect();
        rest.sort_unstable_by_key(|&shape| shape as u8);
        rest
    }

    fn refill(&mut self) {
        while self.known.len() < KNOWN_AHEAD {
            match self.randomizer {
                Randomizer::Bag => {
                    let mut bag = Shape::ALL;
                    for last in (1..bag.len()).rev() {
                        bag.swap(last, self.random.below(last + 1));
                    }
                    self.known.extend(bag);
                }
                Randomizer::Uniform => self.known.push_back(Shape::ALL[self.random.below(7)]),
                Randomizer::Classic => {
                    let rolled = Shape::ALL.get(self.random.below(8));
                    let fresh = rolled.filter(|&shape| Some(shape) != self.known.back()).copied();
                    self.known.push_back(fresh.unwrap_or_else(|| Shape::ALL[self.random.below(7)]));
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(randomizer: Randomizer, seed: u64, count: usize) -> String {
        let mut queue = Queue::new(randomizer, seed, &[]);
        (0..count).map(|_| queue.take().letter()).collect()
    }

    #[test]
    fn a_seed_deals_the_same_pieces_in_every_version() {
        assert_eq!(deal(Randomizer::Bag, 0, 21), "JSZIOLTZTSIOJLTZSOJLI");
        assert_eq!(deal(Randomizer::Bag, u64::MAX, 21), "LISOZJTIJOZSTLSJTZOIL");
        assert_eq!(deal(Randomizer::Uniform, 0, 21), "TTTISILJTITIIIITZITTO");
        assert_eq!(deal(Randomizer::Classic, 0, 21), "TSTISILTITIITJITSTOIT");
    }

    #[test]
    fn a_shape_repeats_one_time_in_7_when_uniform_and_one_in_28_in_classic() {
        for (randomizer, expected) in [(Randomizer::Uniform, 8000), (Randomizer::Classic, 2000)] {
            let dealt = deal(randomizer, 1, 56_001);
            let repeats = dealt.as_bytes().windows(2).filter(|pair| pair[0] == pair[1]).count();
            assert!(repeats.abs_diff(expected) < expected / 15, "{randomizer:?}: {repeats}");
        }
    }

    #[test]
    fn every_seven_pieces_hold_each_shape_once() {
        for bag in deal(Randomizer::Bag, 5, 700).as_bytes().chunks(7) {
            let mut bag = bag.to_vec();
            bag.sort_unstable();
            assert_eq!(bag, b"IJLOSTZ");
        }
    }

    #[test]
    fn the_rest_of_the_bag_is_what_has_not_been_seen_of_it() {
        let mut queue = Queue::new(Randomizer::Bag, 0, &[]);
        let rest = |queue: &Queue, previews| -> String {
            queue.rest_of_bag(previews).into_iter().map(Shape::letter).collect()
        };
        queue.take();
        // The bags are JSZIOLT and ZTSIOJL.
        assert_eq!([0, 3, 5, 6].map(|previews| rest(&queue, previews)), ["IOTSZL", "OTL", "T", ""]);
        queue.take();
        assert_eq!(rest(&queue, 6), "IOTSJL");
    }

    #[test]
    fn each_shape_opens_about_a_seventh_of_games() {
        let openers: String = (0..7000).map(|seed| deal(Randomizer::Bag, seed, 1)).collect();
        for shape in Shape::ALL {
            let count = openers.matches(shape.letter()).count();
            assert!((900..1100).contains(&count), "{shape:?} opened {count} games");
        }
    }
}
