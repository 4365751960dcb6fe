//! A small neural network: the sum of one row of weights for each feature, and then two layers.

use fearless_simd::{Level, dispatch, f32x16, i16x32, prelude::*};

use super::features::{self, FeatureSink};
use crate::node::{Node, Outlook};

pub(crate) const SUMS: usize = 32;
pub(crate) const HIDDEN: usize = SUMS / 2;
/// The first layer's weights are whole numbers of this unit.
pub(crate) const UNIT: f32 = 1.0 / 512.0;

/// No position has more, on the widest board.
const MOST_FEATURES: usize = 175;

/// One cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(crate) struct Sums(pub(crate) [i16; SUMS]);

/// The layers after the sums.
#[derive(Clone, Copy)]
pub(crate) struct Head {
    pub(crate) to_hidden: [[f32; HIDDEN]; SUMS],
    pub(crate) hidden_bias: [f32; HIDDEN],
    pub(crate) hidden_to_output: [f32; HIDDEN],
    pub(crate) sums_to_output: [f32; SUMS],
}

pub(crate) struct Network {
    pub(crate) rows: Box<[Sums; features::COUNT]>,
    pub(crate) head: Head,
    level: Level,
}

impl Head {
    pub(crate) const ZERO: Head = Head {
        to_hidden: [[0.0; HIDDEN]; SUMS],
        hidden_bias: [0.0; HIDDEN],
        hidden_to_output: [0.0; HIDDEN],
        sums_to_output: [0.0; SUMS],
    };

    /// In the order of a weights file.
    pub(crate) fn parts(&mut self) -> [&mut [f32]; 4] {
        [
            self.to_hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.hidden_to_output,
            &mut self.sums_to_output,
        ]
    }

    /// The output, and the hidden layer. The order of the additions is fixed, so every CPU gets the same.
    #[inline(always)]
    pub(crate) fn run<S: Simd>(&self, sums: [f32x16<S>; 2]) -> (f32, f32x16<S>) {
        let simd = sums[0].simd;
        let (first, second) = (sums[0].max(0.0).to_array(), sums[1].max(0.0).to_array());
        // Two halves, which the CPU works on side by side.
        let (mut hidden, mut half) =
            (f32x16::load_array(simd, self.hidden_bias), f32x16::splat(simd, 0.0));
        for sum in 0..HIDDEN {
            hidden += f32x16::load_array(simd, self.to_hidden[sum]) * first[sum];
            half += f32x16::load_array(simd, self.to_hidden[sum + HIDDEN]) * second[sum];
        }
        let hidden = (hidden + half).max(0.0);
        let direct = halves(simd, &self.sums_to_output);
        let parts = hidden * f32x16::load_array(simd, self.hidden_to_output)
            + (sums[0] * direct[0] + sums[1] * direct[1]);
        (total(parts), hidden)
    }
}

#[inline(always)]
pub(crate) fn total<S: Simd>(values: f32x16<S>) -> f32 {
    let (low, high) = values.split();
    let (low, high) = (low + high).split();
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}

#[inline(always)]
pub(crate) fn halves<S: Simd>(simd: S, sums: &[f32; SUMS]) -> [f32x16<S>; 2] {
    [f32x16::from_slice(simd, &sums[..HIDDEN]), f32x16::from_slice(simd, &sums[HIDDEN..])]
}

struct Adder<'a, S: Simd> {
    rows: &'a [Sums; features::COUNT],
    total: i16x32<S>,
}

impl<S: Simd> FeatureSink for Adder<'_, S> {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        self.total += i16x32::load_array_ref(self.total.simd, &self.rows[feature].0);
    }
}

/// The features of one position.
#[derive(Clone, Copy)]
pub(crate) struct FeatureList {
    features: [u16; MOST_FEATURES],
    count: u8,
}

impl Default for FeatureList {
    fn default() -> FeatureList {
        FeatureList { features: [0; MOST_FEATURES], count: 0 }
    }
}

impl FeatureList {
    #[inline(always)]
    pub(crate) fn as_slice(&self) -> &[u16] {
        &self.features[..self.count.into()]
    }
}

impl FeatureSink for FeatureList {
    #[inline(always)]
    fn add(&mut self, feature: usize) {
        self.features[usize::from(self.count)] = feature as u16;
        self.count += 1;
    }
}

impl Network {
    /// Reads a weights file: each feature's row as 16-bit integers, then the head as 32-bit floats,
    /// all little-endian.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Network {
        let mut network = Network::zero();
        let (rows, head) = bytes.split_at(features::COUNT * SUMS * 2);
        for (weight, &bytes) in
            network.rows.iter_mut().flat_map(|row| &mut row.0).zip(rows.as_chunks().0)
        {
            *weight = i16::from_le_bytes(bytes);
        }
        for (weight, &bytes) in network.head.parts().into_iter().flatten().zip(head.as_chunks().0) {
            *weight = f32::from_le_bytes(bytes);
        }
        network
    }

    pub(crate) fn zero() -> Network {
        let rows = vec![Sums([0; SUMS]); features::COUNT].try_into();
        Network {
            rows: rows.ok().expect("the length is the count"),
            head: Head::ZERO,
            level: Level::new(),
        }
    }

    pub(crate) fn output(&self, node: &Node, outlook: Outlook) -> f32 {
        dispatch!(self.level, simd => {
            let mut adder = Adder { rows: &self.rows, total: i16x32::splat(simd, 0) };
            features::describe(simd, node, outlook, &mut adder);
            self.finish(adder)
        })
    }

    /// Of the features that `describe` lists.
    #[inline(always)]
    pub(crate) fn output_of(&self, describe: impl FnOnce(&mut FeatureList)) -> f32 {
        dispatch!(self.level, simd => {
            let mut list = FeatureList::default();
            describe(&mut list);
            let mut adder = Adder { rows: &self.rows, total: i16x32::splat(simd, 0) };
            for &feature in list.as_slice() {
                adder.add(feature.into());
            }
            self.finish(adder)
        })
    }

    #[inline(always)]
    fn finish<S: Simd>(&self, adder: Adder<S>) -> f32 {
        let (low, high) = adder.total.widen();
        self.head.run([low.to_float::<f32x16<_>>() * UNIT, high.to_float::<f32x16<_>>() * UNIT]).0
    }
}
