//! The game's sounds, made from sine waves. This crate only makes samples and says when they are due.

mod cue;
mod listener;
mod music;
mod synth;

pub use cue::Cue;
pub use listener::Listener;
pub use music::Bar;

/// Samples a second. All sound is mono, from −1 to 1.
pub const SAMPLE_RATE: u32 = 44_100;
