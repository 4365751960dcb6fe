//! The files that people exchange and the messages that bots do, to and from bytes.
//!
//! ```
//! use ferromino_formats::fumen::{self, Page};
//!
//! let page = Page { field: vec!["GGGGGGGGG.".into()], piece: None, comment: "A well".into() };
//! let link = fumen::encode([page.clone()])?;
//! assert!(link.contains("v115@"));
//! assert_eq!(fumen::decode(&link)?, [page]);
//! # Ok::<(), fumen::FumenError>(())
//! ```

#![warn(missing_docs)]

mod centre;
mod deprecated;
pub mod fumen;
pub mod import;
pub mod moves;
mod picture;
pub mod protocol;
mod replay;
mod scenario;

#[allow(deprecated)]
pub use deprecated::Tuning;
pub use replay::{
    Change, Changed, Claim, Cursor, Handicap, Input, InputLog, OpponentTerms, Player, PlayerConfig,
    Previews, Replay, ReplayError, ReplayFile, Track, Versus,
};
pub use scenario::{Outcome, Scenario, ScenarioError};
