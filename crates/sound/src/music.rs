//! The music: sixteen slow bars, which get quicker and fuller as the level rises.

use std::time::Duration;

use crate::synth::{BELL, Mix, PAD, WOOD};

const BEATS: usize = 4;
/// The bass, and the three notes above it.
const CHORDS: [[u8; 4]; 8] = [
    [45, 60, 64, 67],
    [41, 57, 60, 64],
    [48, 55, 62, 64],
    [40, 55, 59, 62],
    [38, 57, 60, 65],
    [45, 55, 60, 64],
    [41, 55, 57, 60],
    [43, 57, 59, 62],
];
/// A note for each half beat, or 0 for none.
const TUNE: [[u8; 2 * BEATS]; 16] = [
    [76, 0, 0, 72, 0, 0, 69, 0],
    [0, 0, 72, 0, 76, 0, 0, 0],
    [74, 0, 0, 76, 0, 0, 79, 0],
    [0, 0, 0, 0, 71, 0, 0, 0],
    [69, 0, 0, 72, 0, 0, 77, 0],
    [76, 0, 0, 0, 72, 0, 0, 0],
    [0, 0, 69, 0, 67, 0, 72, 0],
    [74, 0, 0, 0, 0, 0, 0, 0],
    [0, 0, 81, 0, 79, 0, 76, 0],
    [0, 0, 0, 72, 0, 0, 69, 0],
    [67, 0, 0, 74, 0, 0, 76, 0],
    [79, 0, 0, 0, 74, 0, 0, 0],
    [0, 0, 77, 0, 76, 0, 74, 0],
    [72, 0, 0, 76, 0, 0, 0, 0],
    [69, 0, 0, 0, 72, 0, 67, 0],
    [0, 0, 71, 0, 0, 0, 0, 0],
];

/// Four beats of the music. Bars overlap, so each is played as a sound of its own.
pub struct Bar {
    /// They ring on past the bar's end.
    pub samples: Vec<f32>,
    /// When the next bar starts.
    pub length: Duration,
}

impl Bar {
    /// The bar at any place in the piece, which goes round.
    pub fn at(place: usize, level: u32) -> Bar {
        let beat = 60.0 / (62.0 + 2.5 * level.min(20) as f32);
        let length = beat * BEATS as f32;
        let [bass, chord @ ..] = CHORDS[place % CHORDS.len()];
        let mut mix = Mix::default();
        mix.add(BELL, bass, 0.0, length, 0.2);
        mix.run(PAD, &chord, 0.0, 1.4 * length, 0.06);
        for (half, pitch) in TUNE[place % TUNE.len()].into_iter().enumerate() {
            let start = beat * half as f32 / 2.0;
            if pitch > 0 {
                mix.add(BELL, pitch, start, 2.0 * beat, 0.11);
            }
            // A pulse comes in on the beats at level 5, and between them at level 10.
            let pulse_from = if half % 2 == 0 { 5 } else { 10 };
            if level >= pulse_from {
                mix.add(WOOD, chord[half % chord.len()], start, beat / 2.0, 0.06);
            }
        }
        Bar { samples: mix.0, length: Duration::from_secs_f32(length) }
    }
}
