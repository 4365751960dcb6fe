//! Notes, and the few instruments that play them.

use std::f32::consts::TAU;

use crate::SAMPLE_RATE;

/// An instrument.
#[derive(Clone, Copy)]
pub(crate) struct Voice {
    /// Each as a multiple of the pitch, with its strength. The higher die away sooner.
    partials: &'static [(f32, f32)],
    /// The share of a note that it takes to swell.
    attack: f32,
    /// How far above its pitch a note starts, as a share of it.
    bend: f32,
}

pub(crate) const WOOD: Voice =
    Voice { partials: &[(1.0, 0.8), (3.9, 0.2)], attack: 0.04, bend: 0.0 };
pub(crate) const BELL: Voice = Voice {
    partials: &[(1.0, 0.68), (2.0, 0.22), (3.0, 0.07), (5.4, 0.03)],
    attack: 0.012,
    bend: 0.0,
};
pub(crate) const DRUM: Voice =
    Voice { partials: &[(1.0, 0.75), (2.3, 0.25)], attack: 0.03, bend: 0.9 };
pub(crate) const PAD: Voice =
    Voice { partials: &[(0.998, 0.45), (1.002, 0.45), (2.0, 0.1)], attack: 0.3, bend: 0.0 };

#[derive(Default)]
pub(crate) struct Mix(pub(crate) Vec<f32>);

impl Mix {
    /// Times are in seconds, and `pitch` is a MIDI note. A note starts and ends in silence, and never exceeds `level`.
    pub(crate) fn add(&mut self, voice: Voice, pitch: u8, start: f32, length: f32, level: f32) {
        let rate = SAMPLE_RATE as f32;
        let (first, count) = ((start * rate) as usize, (length * rate) as usize);
        self.0.resize(self.0.len().max(first + count), 0.0);
        let hertz = 440.0 * ((f32::from(pitch) - 69.0) / 12.0).exp2();
        let mut turns = 0.0;
        for (index, sample) in self.0[first..first + count].iter_mut().enumerate() {
            let done = index as f32 / count as f32;
            let left = ((1.0 - done) / (1.0 - voice.attack)).min(1.0);
            let (mut fade, mut wave) = (left * left, 0.0);
            for &(multiple, strength) in voice.partials {
                wave += strength * fade * (TAU * (turns * multiple).fract()).sin();
                if voice.attack < PAD.attack {
                    fade *= left;
                }
            }
            *sample += level * (done / voice.attack).min(1.0) * wave;
            turns += hertz * (1.0 + voice.bend * left.powi(6)) / rate;
        }
    }

    /// Notes one after another, `gap` apart.
    pub(crate) fn run(&mut self, voice: Voice, pitches: &[u8], gap: f32, length: f32, level: f32) {
        for (place, &pitch) in pitches.iter().enumerate() {
            self.add(voice, pitch, gap * place as f32, length, level);
        }
    }
}
