//! `ferromino-cli`: arguments and printing. It exports only released names, for the programs that use
//! them: the way both programs read and refuse input is now the app's own.
//!
//! ```
//! # #![allow(deprecated)]
//! assert_eq!(ferromino_cli::parse_seed(" 7 "), Ok(7));
//! ```

#![warn(missing_docs)]

mod all_clear;
mod answer;
mod autoplay;
mod bench;
mod board_file;
mod cores;
mod deprecated;
mod fumen;
mod graded_move;
mod insights;
mod judge;
mod library;
mod perft;
mod picture;
mod program;
mod puzzles;
mod replay;
mod review;
mod scores;
mod tbp;

pub use deprecated::*;
pub use program::run;
