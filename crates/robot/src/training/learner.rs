//! Fitting a network to examples, by Adam on the squared error.

use fearless_simd::{Level, dispatch, f32x16, i32x16, prelude::*};

use super::random::Random;
use crate::{
    evaluator::{
        features,
        network::{FeatureList, HIDDEN, Head, Network, SUMS, UNIT, halves, total},
    },
    node::{Node, Outlook},
};

pub(super) const BATCH: usize = 512;

#[derive(Clone, Copy)]
pub(super) struct Example {
    features: FeatureList,
    target: f32,
}

impl Example {
    pub(super) fn of(node: &Node, outlook: Outlook, target: f32) -> Example {
        Example::described(target, |list| {
            dispatch!(Level::new(), simd => features::describe(simd, node, outlook, list));
        })
    }

    pub(super) fn described(target: f32, describe: impl FnOnce(&mut FeatureList)) -> Example {
        let mut features = FeatureList::default();
        describe(&mut features);
        Example { features, target }
    }
}

/// A network in floats, or something that has a number for each of its weights.
#[derive(Clone)]
struct Weights {
    rows: Vec<[f32; SUMS]>,
    head: Head,
}

pub(super) struct Learner {
    weights: Weights,
    gradient: Weights,
    /// Adam's running means of the gradient and of its square.
    moments: [Weights; 2],
    batches: u32,
    most_error: f32,
}

impl Learner {
    /// Starts from `network`, or from small random weights.
    pub(super) fn new(network: Option<&Network>, most_error: f32, random: &mut Random) -> Learner {
        let zero = Weights { rows: vec![[0.0; SUMS]; features::COUNT], head: Head::ZERO };
        let mut weights = zero.clone();
        if let Some(network) = network {
            let rows = network.rows.iter().map(|row| row.0.map(|weight| f32::from(weight) * UNIT));
            weights = Weights { rows: rows.collect(), head: network.head };
        } else {
            for weight in weights.head.parts().into_iter().flatten() {
                *weight = 0.6 * (random.fraction() - 0.5);
            }
        }
        Learner {
            weights,
            gradient: zero.clone(),
            moments: [zero.clone(), zero],
            batches: 0,
            most_error,
        }
    }

    pub(super) fn write_to(&self, network: &mut Network) {
        network.head = self.weights.head;
        dispatch!(Level::new(), simd => {
            for (row, weights) in network.rows.iter_mut().zip(&self.weights.rows) {
                let [low, high] = halves(simd, weights);
                let low: i32x16<_> = (low / UNIT).round_ties_even().to_int();
                row.0 = low.saturating_narrow((high / UNIT).round_ties_even().to_int()).to_array();
            }
        });
    }

    /// Takes one step on a batch drawn from `examples`. Returns its mean squared error.
    pub(super) fn learn(&mut self, examples: &[Example], rate: f32, random: &mut Random) -> f32 {
        self.batches += 1;
        let unbiased = rate * (1.0 - 0.999f32.powi(self.batches as i32)).sqrt();
        let batch: Vec<_> = (0..BATCH).map(|_| examples[random.below(examples.len())]).collect();
        dispatch!(Level::new(), simd => {
            let mut loss = 0.0;
            for example in &batch {
                loss += self.add_gradient(simd, example).powi(2);
            }
            self.step(simd, unbiased);
            loss / BATCH as f32
        })
    }

    /// Returns the error.
    #[inline(always)]
    fn add_gradient<S: Simd>(&mut self, simd: S, example: &Example) -> f32 {
        let (head, gradient) = (&self.weights.head, &mut self.gradient);
        let features = example.features.as_slice();
        let zero = f32x16::splat(simd, 0.0);
        let mut sums = [zero; 2];
        for &feature in features {
            let [low, high] = halves(simd, &self.weights.rows[usize::from(feature)]);
            sums = [sums[0] + low, sums[1] + high];
        }
        let (output, hidden) = head.run(sums);
        let error = (output - example.target).clamp(-self.most_error, self.most_error);
        let share = error / BATCH as f32;

        let by_hidden = hidden
            .simd_gt(0.0)
            .select(f32x16::load_array(simd, head.hidden_to_output) * share, zero);
        add(&mut gradient.head.hidden_to_output, hidden * share);
        add(&mut gradient.head.hidden_bias, by_hidden);
        let mut by_sums = halves(simd, &head.sums_to_output);
        for (half, by_sums) in by_sums.iter_mut().enumerate() {
            add(&mut gradient.head.sums_to_output[half * HIDDEN..], sums[half] * share);
            let (mut through_hidden, positive) = ([0.0; HIDDEN], sums[half].max(0.0).to_array());
            for (index, through_hidden) in through_hidden.iter_mut().enumerate() {
                let sum = half * HIDDEN + index;
                *through_hidden = total(by_hidden * f32x16::load_array(simd, head.to_hidden[sum]));
                add(&mut gradient.head.to_hidden[sum], by_hidden * positive[index]);
            }
            *by_sums = *by_sums * share
                + sums[half].simd_ge(0.0).select(f32x16::load_array(simd, through_hidden), zero);
        }
        for &feature in features {
            let row = &mut gradient.rows[usize::from(feature)];
            add(row, by_sums[0]);
            add(&mut row[HIDDEN..], by_sums[1]);
        }
        error
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, rate: f32) {
        let [first, second] = &mut self.moments;
        let mut all = [&mut self.weights, &mut self.gradient, first, second];
        for feature in 0..features::COUNT {
            // A feature that was not in the batch is left as it is, its moments too.
            if all[1].rows[feature][0] != 0.0 {
                adam(simd, all.each_mut().map(|weights| &mut weights.rows[feature][..]), rate);
            }
        }
        for part in 0..4 {
            adam(
                simd,
                all.each_mut()
                    .map(|weights| weights.head.parts().into_iter().nth(part).unwrap_or_default()),
                rate,
            );
        }
    }
}

#[inline(always)]
fn add<S: Simd>(to: &mut [f32], values: f32x16<S>) {
    (f32x16::from_slice(values.simd, &to[..HIDDEN]) + values).store_slice(&mut to[..HIDDEN]);
}

#[inline(always)]
fn adam<S: Simd>(simd: S, [weights, gradients, firsts, seconds]: [&mut [f32]; 4], rate: f32) {
    for start in (0..weights.len()).step_by(HIDDEN) {
        let lanes = start..start + HIDDEN;
        // The small term keeps the moments from becoming denormal, which is slow.
        let gradient = f32x16::from_slice(simd, &gradients[lanes.clone()]) + 1e-12;
        let first = f32x16::from_slice(simd, &firsts[lanes.clone()]) * 0.9 + gradient * 0.1;
        let second =
            f32x16::from_slice(simd, &seconds[lanes.clone()]) * 0.999 + gradient * gradient * 0.001;
        add(&mut weights[start..], first * -rate / (second.sqrt() + 2e-4));
        first.store_slice(&mut firsts[lanes.clone()]);
        second.store_slice(&mut seconds[lanes.clone()]);
        gradients[lanes].fill(0.0);
    }
}

impl Network {
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.iter().flat_map(|row| row.0).flat_map(i16::to_le_bytes);
        let mut head = self.head;
        rows.chain(head.parts().into_iter().flatten().flat_map(|weight| weight.to_le_bytes()))
            .collect()
    }
}
