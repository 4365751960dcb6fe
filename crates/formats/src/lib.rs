//! The files that people exchange, to and from bytes.

mod scenario;

pub use scenario::{Outcome, Scenario, ScenarioError};
