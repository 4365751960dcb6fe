//! The library of `ferromino-cli`. It holds only released names, for the programs that use them:
//! the way both programs read and refuse input is now the app's own.
//!
//! ```
//! # #![allow(deprecated)]
//! assert_eq!(ferromino_cli::parse_seed(" 7 "), Ok(7));
//! ```

#![warn(missing_docs)]

mod deprecated;

pub use deprecated::*;
