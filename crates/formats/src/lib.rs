//! The files that people exchange, to and from bytes.

mod replay;
mod scenario;

pub use replay::{Claim, Cursor, Input, InputLog, Replay, ReplayError, Retuning};
pub use scenario::{Outcome, Scenario, ScenarioError};
