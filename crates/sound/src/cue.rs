//! The sound of each event. All are in the music's scale, C major, so that they never clash with it.

use crate::synth::{BELL, DRUM, Mix, PAD, WOOD};

/// Each further clear of a combo is a step up this, until the top.
const COMBO_STEPS: [u8; 8] = [79, 81, 84, 86, 88, 91, 93, 96];

/// A short sound for something that has happened in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cue {
    /// The player shifted the piece.
    Move,
    /// The player turned the piece.
    Turn,
    /// A piece locked. Any cue for its clear sounds with it.
    Lock,
    /// The player used hold.
    Hold,
    /// One to four.
    Lines(u8),
    /// With none to three lines.
    Spin(u8),
    /// The board was cleared. It takes the place of `Lines` and `Spin`.
    AllClear,
    /// From 1, for the second clear in a row.
    Combo(u8),
    /// The level rose.
    LevelUp,
    /// More garbage is waiting.
    Garbage,
    /// The stack has just come near the top.
    Danger,
    /// A count of the countdown.
    Beat,
    /// A game or a round starts.
    Go,
    /// A goal was reached, or a round or game won.
    Won,
    /// A top-out, or a round or game lost.
    Lost,
}

impl Cue {
    /// Longer combos sound like this one.
    pub const HIGHEST_COMBO: u8 = COMBO_STEPS.len() as u8;

    /// The sound, made afresh, at [`SAMPLE_RATE`](crate::SAMPLE_RATE). It starts and ends in silence.
    pub fn samples(self) -> Vec<f32> {
        let mut mix = Mix::default();
        match self {
            Cue::Move => mix.add(WOOD, 76, 0.0, 0.035, 0.13),
            Cue::Turn => mix.run(WOOD, &[79, 84], 0.018, 0.05, 0.13),
            Cue::Lock => mix.add(DRUM, 48, 0.0, 0.1, 0.36),
            Cue::Hold => mix.run(WOOD, &[72, 67, 72], 0.03, 0.08, 0.16),
            Cue::Lines(4..) => {
                mix.run(BELL, &[72, 76, 79, 84, 88], 0.04, 0.6, 0.17);
                mix.add(DRUM, 36, 0.0, 0.3, 0.2);
            }
            Cue::Lines(lines) => mix.run(BELL, &[72, 76, 79][..lines.into()], 0.045, 0.32, 0.21),
            Cue::Spin(lines) => mix.run(
                BELL,
                &[69, 76, 74, 81, 88][..usize::from(lines.min(3)) + 2],
                0.05,
                0.45,
                0.18,
            ),
            Cue::AllClear => mix.run(BELL, &[72, 79, 84, 88, 91, 96, 100], 0.06, 0.8, 0.15),
            Cue::Combo(combo) => mix.add(
                WOOD,
                COMBO_STEPS[usize::from(combo.clamp(1, Cue::HIGHEST_COMBO)) - 1],
                0.08,
                0.22,
                0.18,
            ),
            Cue::LevelUp => mix.run(PAD, &[67, 74, 79], 0.09, 0.35, 0.15),
            Cue::Garbage => mix.run(DRUM, &[45, 43], 0.07, 0.12, 0.26),
            Cue::Danger => mix.run(PAD, &[59, 53, 59, 53], 0.14, 0.2, 0.22),
            Cue::Beat => mix.add(BELL, 67, 0.0, 0.18, 0.26),
            Cue::Go => mix.add(BELL, 79, 0.0, 0.45, 0.3),
            Cue::Won => mix.run(BELL, &[67, 72, 76, 79, 76, 84], 0.11, 0.7, 0.2),
            Cue::Lost => mix.run(BELL, &[69, 64, 60, 57], 0.19, 0.8, 0.22),
        }
        mix.0
    }
}
