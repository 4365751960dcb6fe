//! The files that people exchange and the messages that bots do, to and from bytes.

mod centre;
pub mod fumen;
mod picture;
pub mod protocol;
mod replay;
mod scenario;

pub use replay::{
    Change, Changed, Claim, Cursor, Input, InputLog, Previews, Replay, ReplayError, Track, Tuning,
    Versus,
};
pub use scenario::{Outcome, Scenario, ScenarioError};
