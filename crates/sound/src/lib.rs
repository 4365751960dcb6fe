//! The game's sounds, made from sine waves. This crate only makes samples and says when they are due.
//!
//! ```
//! use ferromino_sound::{Cue, SAMPLE_RATE};
//!
//! let samples = Cue::Lock.samples();
//! assert_eq!(samples.len() as u32, SAMPLE_RATE / 10);
//! assert!(samples.iter().all(|sample| sample.abs() <= 1.0));
//! ```

#![warn(missing_docs)]

mod cue;
mod fanfare;
mod listener;
mod music;
mod synth;

pub use cue::Cue;
pub use fanfare::Fanfare;
pub use listener::Listener;
pub use music::Bar;

/// Samples a second. All sound is mono, from −1 to 1.
pub const SAMPLE_RATE: u32 = 44_100;
