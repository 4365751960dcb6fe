//! The order in which pieces come.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cartridge, Shape, piece::Facing, random::Random};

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

/// A randomizer as a row plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deal {
    Plain(Randomizer),
    /// [`Randomizer::Classic`], whose second roll is uneven as on the real cartridge.
    Cartridge,
}

impl Deal {
    pub(crate) fn of(randomizer: Randomizer, cartridge: Option<Cartridge>) -> Deal {
        let is_real = randomizer == Randomizer::Classic && cartridge.is_some();
        if is_real { Deal::Cartridge } else { Deal::Plain(randomizer) }
    }
}

impl Shape {
    /// The shape that has two chances in eight when a cartridge rolls again after this one.
    pub fn favours(self) -> Shape {
        match self {
            Shape::T => Shape::Z,
            Shape::J | Shape::L => Shape::T,
            Shape::Z => Shape::J,
            Shape::O => Shape::O,
            Shape::S | Shape::I => Shape::S,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Queue {
    known: VecDeque<Shape>,
    /// How many of `known` were given rather than rolled.
    pub(crate) given: usize,
    deal: Deal,
    random: Random,
}

impl Queue {
    /// `first` is dealt before the randomizer's pieces.
    pub(crate) fn new(deal: Deal, seed: u64, first: &[Shape]) -> Queue {
        let (known, random) = (first.iter().copied().collect(), Random::for_pieces(seed));
        let mut queue = Queue { known, given: first.len(), deal, random };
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
        if self.deal != Deal::Plain(Randomizer::Bag) || previews < self.given {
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
            match self.deal {
                Deal::Plain(Randomizer::Bag) => {
                    let mut bag = Shape::ALL;
                    for last in (1..bag.len()).rev() {
                        bag.swap(last, self.random.below(last + 1));
                    }
                    self.known.extend(bag);
                }
                Deal::Plain(Randomizer::Uniform) => {
                    self.known.push_back(Shape::ALL[self.random.below(7)])
                }
                Deal::Plain(Randomizer::Classic) | Deal::Cartridge => {
                    let shape = self.roll_twice();
                    self.known.push_back(shape);
                }
            }
        }
    }

    fn roll_twice(&mut self) -> Shape {
        let last = self.known.back().copied();
        match (Shape::ALL.get(self.random.below(8)), last) {
            (Some(&shape), _) if Some(shape) != last => shape,
            (_, Some(last)) if self.deal == Deal::Cartridge => {
                *Shape::ALL.get(self.random.below(8)).unwrap_or(&last.favours())
            }
            _ => Shape::ALL[self.random.below(7)],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(randomizer: Randomizer, seed: u64, count: usize) -> String {
        let mut queue = Queue::new(Deal::Plain(randomizer), seed, &[]);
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
    fn a_cartridge_deals_i_and_l_least_and_t_and_s_most() {
        let mut queue = Queue::new(Deal::Cartridge, 0, &[]);
        let dealt = String::from_iter((0..1_000_000).map(|_| queue.take().letter()));
        assert_eq!(&dealt[..21], "TSTISILTITIISJITSTOIT");
        for (letter, expected) in [('I', 138_400), ('L', 138_400), ('T', 147_300), ('S', 147_300)] {
            let count = dealt.matches(letter).count();
            assert!(count.abs_diff(expected) < 1_000, "{letter}: {count}");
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
        let mut queue = Queue::new(Deal::Plain(Randomizer::Bag), 0, &[]);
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
