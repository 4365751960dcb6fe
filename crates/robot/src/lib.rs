//! Where a piece can go, where it should go, and the keys that take it there.
//!
//! A piece may shift, fall one row and turn, in any order and at leisure. [`routes`] finds its
//! resting places by a plain search, and [`placements`] finds the same ones much faster. A
//! [`Robot`] chooses among them, and an [`InputPlanner`] presses the keys in a game whose clock is running.

mod aim;
mod all_clear;
mod deprecated;
mod evaluator;
mod input_planner;
mod movegen;
mod node;
mod outline;
mod perft;
mod placement;
mod player;
mod position;
mod review;
mod routes;
mod search;
mod stack;
#[cfg(feature = "training")]
pub mod training;
mod vectors;

pub use aim::Aim;
pub use all_clear::{AllClear, all_clear};
#[cfg(feature = "tuning")]
#[allow(deprecated)]
pub use deprecated::tuning;
#[allow(deprecated)]
pub use deprecated::{Appraisal, Brief, Hands};
pub use input_planner::{HANDLING, InputPlanner, Press, Script};
pub use movegen::placements;
pub use perft::perft;
pub use placement::{Movement, Placement};
pub use player::{RobotLevel, RobotSpeed, Style, Visibility};
pub use position::Position;
pub use review::{Grade, GradedMove, Reason};
pub use routes::{Route, Stroke, finesse, routes};
pub use search::{Budget, Plan, Robot};
