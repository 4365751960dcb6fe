//! The Park-Miller generator, and the bags of seven that it shuffles.

use ferromino_engine::Shape::{self, I, J, L, O, S, T, Z};

const MODULUS: f64 = 2_147_483_647.0;

pub(super) struct Random(f64);

impl Random {
    pub(super) fn new(seed: f64) -> Random {
        let state = seed % MODULUS;
        Random(if state > 0.0 { state } else { state + (MODULUS - 1.0) })
    }

    /// From 0 up to 1.
    pub(super) fn draw(&mut self) -> f64 {
        self.0 = self.0 * 16807.0 % MODULUS;
        (self.0 - 1.0) / (MODULUS - 1.0)
    }

    pub(super) fn below(&mut self, count: usize) -> usize {
        (self.draw() * count as f64) as usize
    }
}

/// The pieces of a game, without end.
pub(super) struct Bags {
    random: Random,
    bag: [Shape; 7],
    dealt: usize,
}

impl Bags {
    pub(super) fn new(seed: f64, no_szo: bool) -> Bags {
        let mut random = Random::new(seed);
        let mut bag = shuffled(&mut random);
        while no_szo && matches!(bag[0], S | Z | O) {
            bag.rotate_left(1);
        }
        Bags { random, bag, dealt: 0 }
    }

    pub(super) fn deal(&mut self) -> Shape {
        if self.dealt == self.bag.len() {
            (self.bag, self.dealt) = (shuffled(&mut self.random), 0);
        }
        self.dealt += 1;
        self.bag[self.dealt - 1]
    }
}

fn shuffled(random: &mut Random) -> [Shape; 7] {
    let mut bag = [Z, L, O, S, I, J, T];
    for place in (1..bag.len()).rev() {
        bag.swap(place, random.below(place + 1));
    }
    bag
}
