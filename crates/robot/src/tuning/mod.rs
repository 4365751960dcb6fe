//! Making the files in `weights`, by self-play alone. The same schedule gives the same file.

mod cross_entropy;
mod drill;
mod learner;
mod self_play;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Aim, Budget, Robot,
    judge::{Judge, network::Network},
};
pub use cross_entropy::rule_of_thumb;
use learner::{BATCH, Learner};
use self_play::Player;

/// A stream of its own, which deals none of the engine's games.
struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice(Xoshiro256PlusPlus::seed_from_u64(seed ^ u64::from_be_bytes(*b"tuning!!")))
    }

    fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    /// From 0 up to, but never, 1.
    fn fraction(&mut self) -> f32 {
        (self.0.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    /// Close to a standard normal.
    fn normal(&mut self) -> f32 {
        (0..12).map(|_| self.fraction()).sum::<f32>() - 6.0
    }
}

/// One stretch of learning.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    pub pieces: usize,
    /// The search that plays and sets the targets: the steps that it sees, and its nodes.
    pub depth: usize,
    pub nodes: u64,
    /// How many of the latest examples are kept, and how often each is learnt from.
    pub memory: usize,
    pub repeats: f32,
    /// The learning rate at the start and at the end.
    pub rates: (f32, f32),
}

/// Returns the weights file after the lesson. `report` hears the share done and the recent loss.
pub fn teach(
    aim: Aim,
    weights: Option<&[u8]>,
    lesson: Lesson,
    report: &mut dyn FnMut(f32, f32),
) -> Vec<u8> {
    let mut dice = Dice::new(
        lesson.pieces as u64
            ^ weights.map_or(0, |bytes| bytes.iter().map(|&byte| u64::from(byte)).sum()),
    );
    let mut learner = Learner::new(weights.map(Network::from_bytes).as_ref(), &mut dice);
    let (mut network, mut robot, finder) = (Network::zero(), Robot::default(), drill::finder());
    let (mut examples, mut made, mut learnt, mut loss) = (Vec::new(), 0, 0, 0.0);
    // Each piece gives two examples.
    while made < 2 * lesson.pieces {
        learner.write_to(&mut network);
        let (judge, budget) = (Judge::with(aim, &network), Budget::Nodes(lesson.nodes));
        let mut player = Player { judge, finder: &finder, robot: &mut robot, budget };
        let wanted = made + 2 * BATCH;
        while made < wanted {
            for example in player.play(aim, lesson.depth, &mut dice) {
                match examples.get_mut(made % lesson.memory) {
                    Some(oldest) => *oldest = example,
                    None => examples.push(example),
                }
                made += 1;
            }
        }
        let done = made as f32 / (2 * lesson.pieces) as f32;
        let rate = lesson.rates.0 + (lesson.rates.1 - lesson.rates.0) * done.min(1.0);
        // Until the memory has some variety, it is not learnt from as often.
        let repeats = lesson.repeats * (4.0 * made as f32 / lesson.memory as f32).min(1.0);
        while (learnt as f32) < made as f32 * repeats {
            loss += 0.002 * (learner.learn(&examples, rate, &mut dice) - loss);
            learnt += BATCH;
        }
        report(done, loss);
    }
    learner.write_to(&mut network);
    network.to_bytes()
}
