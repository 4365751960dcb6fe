//! What is left of a game when it is over.

use ferromino_engine::{Ending, Tally};
use serde::Serialize;
use ts_rs::TS;

use crate::Category;

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Goal,
    BlockOut,
    LockOut,
    /// The player ended it.
    Retired,
}

impl From<Ending> for Cause {
    fn from(ending: Ending) -> Cause {
        match ending {
            Ending::GoalReached => Cause::Goal,
            Ending::BlockOut(_) => Cause::BlockOut,
            Ending::LockOut(_) => Cause::LockOut,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub category: Category,
    pub tally: Tally,
    pub ms: u64,
}
