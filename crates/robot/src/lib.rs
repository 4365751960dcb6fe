//! Where a piece can go, and the keys that take it there.
//!
//! A piece may shift, fall one row and turn, in any order and at leisure. [`routes`] finds its
//! resting places by a plain search, and [`placements`] finds the same ones much faster.

mod perft;
mod placement;
mod routes;
mod tuned;

pub use perft::perft;
pub use placement::{Movement, Placement};
pub use routes::{Route, Stroke, routes};
pub use tuned::placements;
