//! A game as it is lived: its mode, the countdown, pauses, its recording, and the views to draw.
//!
//! Like the engine, this crate has no clock of its own. The times that it takes are readings of
//! any steady clock, in microseconds.

mod course;
mod mode;
mod playback;
mod session;
mod setup;
mod stats;
mod summary;
mod view;
mod viewer;

pub use mode::{Mode, Ranking, UnknownMode};
pub use playback::Recording;
pub use session::Session;
pub use setup::{Category, Previews, Setup, Tuning};
pub use stats::Stats;
pub use summary::{Cause, Summary};
pub use view::{Effect, Field, Figure, Phase, View};
pub use viewer::{Control, ReplayView, Viewer};
