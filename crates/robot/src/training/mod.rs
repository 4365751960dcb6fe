//! Making the files in `weights`, by self-play alone. The same schedule gives the same file.

mod classic;
mod cross_entropy;
mod learner;
mod random;
mod self_play;
mod simulation;

pub use crate::specialty::Specialty;
use crate::{
    Aim, Budget, Robot,
    evaluator::{Evaluator, network::Network},
};
pub use classic::teach_classic;
pub use cross_entropy::linear_weights;
use learner::{BATCH, Example, Learner};
use random::Random;
use self_play::Player;

/// A larger error counts as this, so that one lost game does not undo much.
const MOST_ERROR: f32 = 8.0;
/// Where one combo can be worth dozens of rows, large errors are no accidents.
const MOST_ERROR_OF_COMBOS: f32 = 25.0;

/// One stretch of learning.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// How many are placed in self-play.
    pub pieces: usize,
    /// The steps that the search sees, which plays and sets the targets.
    pub depth: usize,
    /// That search's budget for each piece.
    pub nodes: u64,
    /// How many of the latest examples are kept.
    pub memory: usize,
    /// How often an example is learnt from, on average.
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
    learn(aim, None, weights, lesson, report)
}

/// As [`teach`], for a way to play that has a network of its own.
pub fn teach_specialist(
    specialty: Specialty,
    weights: Option<&[u8]>,
    lesson: Lesson,
    report: &mut dyn FnMut(f32, f32),
) -> Vec<u8> {
    let aim = if specialty == Specialty::AnyDig { Aim::Dig } else { Aim::Attack };
    learn(aim, Some(specialty), weights, lesson, report)
}

/// A weights file with its first layer rounded coarsely. It plays as well, and packs into little
/// over half the size.
pub fn coarsened(weights: &[u8]) -> Vec<u8> {
    const STEP: i16 = 16;
    let mut network = Network::from_bytes(weights);
    for weight in network.rows.iter_mut().flat_map(|row| &mut row.0) {
        *weight = weight.saturating_add(STEP / 2).div_euclid(STEP) * STEP;
    }
    network.to_bytes()
}

fn learn(
    aim: Aim,
    specialty: Option<Specialty>,
    weights: Option<&[u8]>,
    lesson: Lesson,
    report: &mut dyn FnMut(f32, f32),
) -> Vec<u8> {
    let (mut robot, generator) = (Robot::default(), simulation::generator(specialty));
    let play = |network: &Network, random: &mut Random| {
        let (evaluator, budget) = (Evaluator::with(aim, network), Budget::Nodes(lesson.nodes));
        let mut player = Player { evaluator, generator: &generator, robot: &mut robot, budget };
        player.play(aim, specialty, lesson.depth, random)
    };
    let most_error = match specialty {
        None | Some(Specialty::League | Specialty::Fours) => MOST_ERROR,
        _ => MOST_ERROR_OF_COMBOS,
    };
    // Each piece gives two examples.
    practise(weights, lesson, (2 * lesson.pieces, most_error), play, report)
}

/// Plays and learns by turns until `total` examples have been made. A larger error than
/// `most_error` counts as that.
fn practise(
    weights: Option<&[u8]>,
    lesson: Lesson,
    (total, most_error): (usize, f32),
    mut play: impl FnMut(&Network, &mut Random) -> Vec<Example>,
    report: &mut dyn FnMut(f32, f32),
) -> Vec<u8> {
    let mut random = Random::new(
        lesson.pieces as u64
            ^ weights.map_or(0, |bytes| bytes.iter().map(|&byte| u64::from(byte)).sum()),
    );
    let mut learner =
        Learner::new(weights.map(Network::from_bytes).as_ref(), most_error, &mut random);
    let mut network = Network::zero();
    let (mut examples, mut made, mut learnt, mut loss) = (Vec::new(), 0, 0, 0.0);
    while made < total {
        learner.write_to(&mut network);
        let wanted = made + 2 * BATCH;
        while made < wanted {
            for example in play(&network, &mut random) {
                match examples.get_mut(made % lesson.memory) {
                    Some(oldest) => *oldest = example,
                    None => examples.push(example),
                }
                made += 1;
            }
        }
        let done = made as f32 / total as f32;
        let rate = lesson.rates.0 + (lesson.rates.1 - lesson.rates.0) * done.min(1.0);
        // Until the memory has some variety, it is not learnt from as often.
        let repeats = lesson.repeats * (4.0 * made as f32 / lesson.memory as f32).min(1.0);
        while (learnt as f32) < made as f32 * repeats {
            loss += 0.002 * (learner.learn(&examples, rate, &mut random) - loss);
            learnt += BATCH;
        }
        report(done, loss);
    }
    learner.write_to(&mut network);
    network.to_bytes()
}
