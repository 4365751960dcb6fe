//! The files that people exchange and the messages that bots do, to and from bytes.

mod centre;
mod deprecated;
pub mod fumen;
mod picture;
pub mod protocol;
mod replay;
mod scenario;

#[allow(deprecated)]
pub use deprecated::Tuning;
pub use replay::{
    Change, Changed, Claim, Cursor, Input, InputLog, PlayerConfig, Previews, Replay, ReplayError,
    Track, Versus,
};
pub use scenario::{Outcome, Scenario, ScenarioError};
