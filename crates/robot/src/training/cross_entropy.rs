//! Training a linear evaluator by the cross-entropy method: try many, and draw the next from the best.

use super::{
    random::Random,
    self_play::Player,
    simulation::{self, Conditions},
};
use crate::{
    Aim, Budget, Robot,
    evaluator::{
        Evaluator,
        linear::{COUNTS, LinearEvaluator},
    },
};

const GENERATIONS: usize = 25;
const TRIED: usize = 60;
const KEPT: usize = 10;
/// Low boards, on which poor weights lose soon.
const BOARDS: [(u8, u8); 4] = [(6, 12), (8, 10), (12, 8), (15, 8)];
const PIECES_A_BOARD: u32 = 1_500;
/// What a lost game costs, in the aim's reward.
const LOSS: f32 = 60.0;

/// Trains an aim's linear evaluator, and returns its line of `weights/linear.txt`.
pub fn linear_weights(aim: Aim) -> String {
    let mut random = Random::new(aim as u64);
    // The logarithms of the weights, since every count is a cost.
    let (mut means, mut spreads) = ([-1.0; COUNTS], [1.5f32; COUNTS]);
    for _ in 0..GENERATIONS {
        let seed = random.seed();
        let mut draw = || {
            let logs = std::array::from_fn(|count| means[count] + spreads[count] * random.normal());
            (fitness(aim, LinearEvaluator(logs.map(f32::exp)), seed), logs)
        };
        let mut tried: Vec<(f32, [f32; COUNTS])> = (0..TRIED).map(|_| draw()).collect();
        tried.sort_by(|a, b| b.0.total_cmp(&a.0));
        for count in 0..COUNTS {
            let kept = || tried[..KEPT].iter().map(|(_, logs)| logs[count]);
            means[count] = kept().sum::<f32>() / KEPT as f32;
            let squares = kept().map(|log| (log - means[count]).powi(2));
            spreads[count] = (squares.sum::<f32>() / KEPT as f32 + 0.02).sqrt();
        }
    }
    means.map(|log| format!("{:.4}", log.exp())).join(" ")
}

fn fitness(aim: Aim, linear: LinearEvaluator, seed: u64) -> f32 {
    let (generator, robot) = (&simulation::generator(None), &mut Robot::default());
    let mut player =
        Player { evaluator: Evaluator::Linear(linear), generator, robot, budget: Budget::Nodes(0) };
    let on_board = |(width, height)| {
        let conditions = Conditions { width, height, ..Conditions::usual(aim, 1) };
        let (rewards, lost) = player.measure(conditions, seed, PIECES_A_BOARD);
        rewards - LOSS * lost as f32
    };
    BOARDS.into_iter().map(on_board).sum()
}
