//! A game as it is lived: its mode, the countdown, pauses, and the views to draw.
//!
//! Like the engine, this crate has no clock of its own. The times that it takes are readings of
//! any steady clock, in microseconds.

mod mode;
mod session;
mod summary;
mod view;

pub use mode::{Category, Mode, Setup, UnknownMode};
pub use session::Session;
pub use summary::{Cause, Summary};
pub use view::{Effect, Phase, Previews, View};
