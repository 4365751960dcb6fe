//! What a board is worth: the rewards that can be expected from it on.

pub(crate) mod features;
pub(crate) mod linear;
pub(crate) mod network;

use std::sync::LazyLock;

use crate::{Aim, specialty::Specialty};
use features::WIDTH;
use linear::LinearEvaluator;
use network::Network;

/// The height that the networks' features count from.
pub(crate) const HEIGHT: u8 = 20;
/// The height of the board that the network for [`Aim::Survive`] learnt on.
pub(crate) const SURVIVAL_HEIGHT: u8 = 10;

/// The chance of losing for which the network of [`Evaluator::Risk`] gives 0.
pub(crate) const USUAL_RISK: f32 = 1e-3;

#[derive(Clone, Copy)]
pub(crate) enum Evaluator<'a> {
    /// The network gives the value itself.
    Value(&'a Network),
    /// The network gives the logarithm of the chance of losing soon. The value is minus that chance.
    Risk(&'a Network),
    Linear(LinearEvaluator),
}

macro_rules! weights {
    ($file:literal) => {
        LazyLock::new(|| Network::from_bytes(include_bytes!(concat!("../../weights/", $file))))
    };
}

/// In the order of [`Aim`].
static NETWORKS: [LazyLock<Network>; 5] = [
    weights!("survive.bin"),
    weights!("attack.bin"),
    weights!("dig.bin"),
    weights!("quads.bin"),
    weights!("points.bin"),
];

/// In the order of [`Specialty`].
static SPECIALISTS: [LazyLock<Network>; 6] = [
    weights!("league.bin"),
    weights!("fours.bin"),
    weights!("combos.bin"),
    weights!("narrow.bin"),
    weights!("wide.bin"),
    weights!("any_dig.bin"),
];

impl Evaluator<'_> {
    /// The best evaluator for a board whose stack is `stack_height` rows high.
    pub(crate) fn shipped(
        aim: Aim,
        specialty: Option<Specialty>,
        (width, height): (u8, u8),
        stack_height: u8,
    ) -> Evaluator<'static> {
        let is_known = match (aim, specialty) {
            // It stacks over the top, beside the place where pieces appear.
            (_, Some(Specialty::Combos)) => true,
            (Aim::Survive, _) => {
                height == SURVIVAL_HEIGHT || (height > SURVIVAL_HEIGHT && stack_height <= 6)
            }
            _ => stack_height <= HEIGHT + 2,
        };
        if is_known && (specialty.is_some() || usize::from(width) == WIDTH) {
            let network = specialty.map_or(&NETWORKS[aim as usize], |it| &SPECIALISTS[it as usize]);
            Evaluator::with(aim, network)
        } else {
            Evaluator::Linear(LinearEvaluator::shipped(aim))
        }
    }

    pub(crate) fn with(aim: Aim, network: &Network) -> Evaluator<'_> {
        if aim == Aim::Survive { Evaluator::Risk(network) } else { Evaluator::Value(network) }
    }

    /// Whether a closer look might put `other` before `best`.
    pub(crate) fn is_close(self, best: f32, other: f32) -> bool {
        match self {
            Evaluator::Risk(_) => other >= 1.8 * best,
            Evaluator::Value(_) | Evaluator::Linear(_) => true,
        }
    }
}
