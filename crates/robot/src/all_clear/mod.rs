//! Perfect clears: a way to one with known pieces, and the chance of one over many queues.
//!
//! All of it is one depth-first search ([`solver`]) of a graph of boards ([`graph`]). The graph
//! grows as it is walked ([`expander`]), and leaves out the boards that no pieces could tile ([`tilings`]).

mod arena;
mod count;
mod expander;
mod finder;
mod gaps;
mod graph;
mod outlook;
mod pattern;
mod solver;
mod tilings;

pub use count::{AllClearCount, Chance, CountError};
pub use finder::{AllClear, Shortage, all_clear};
pub use gaps::AllClearRows;
pub use outlook::Outlook;
pub use pattern::{Pattern, PatternError};
