//! The sounds of rare events, which play over their cues and grow with the event.

use crate::synth::{BELL, DRUM, Mix, PAD};

/// A rising chord of C, from which a larger event takes more notes.
const CHORD: [u8; 7] = [48, 55, 60, 64, 67, 72, 76];

/// A longer sound for something worth a cheer. A size is from 1 to [`Fanfare::LARGEST`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fanfare {
    /// A surge was released. Its size grows with each four rows.
    Surge(u8),
    /// A combo reached a multiple of four.
    LongCombo(u8),
    /// A match was won.
    Victory,
}

impl Fanfare {
    /// Larger events sound like this size.
    pub const LARGEST: u8 = 4;

    /// As [`Cue::samples`](crate::Cue::samples).
    pub fn samples(self) -> Vec<f32> {
        let chord = |size: u8| &CHORD[..usize::from(size.min(Fanfare::LARGEST)) + 3];
        let mut mix = Mix::default();
        match self {
            Fanfare::Surge(size) => {
                mix.run(DRUM, chord(size), 0.045, 0.22, 0.13);
                mix.run(PAD, chord(size), 0.045, 0.6, 0.05);
            }
            Fanfare::LongCombo(size) => mix.run(PAD, chord(size), 0.05, 0.55, 0.06),
            Fanfare::Victory => {
                mix.run(DRUM, &[43, 43, 48], 0.22, 0.25, 0.16);
                for pitch in [60, 67, 72, 76] {
                    mix.add(PAD, pitch, 0.45, 1.3, 0.055);
                }
                mix.add(BELL, 96, 0.75, 0.9, 0.08);
            }
        }
        mix.0
    }
}
