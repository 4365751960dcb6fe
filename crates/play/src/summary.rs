//! What is left of a game when it is over.

use ferromino_engine::{Ending, Tally};
use serde::Serialize;
use ts_rs::TS;

use crate::{Category, Ranking, Stats, course::Course};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Goal,
    BlockOut,
    LockOut,
    TopOut,
    /// The player ended it.
    Retired,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub category: Category,
    pub cause: Cause,
    pub tally: Tally,
    pub stats: Stats,
    pub ms: u32,
}

impl Summary {
    /// The game as it stands, as if it ended now.
    pub(crate) fn of(course: &Course) -> Summary {
        Summary {
            category: course.setup.category(),
            cause: match course.game.ending() {
                Some(Ending::GoalReached) => Cause::Goal,
                Some(Ending::BlockOut(_)) => Cause::BlockOut,
                Some(Ending::LockOut(_)) => Cause::LockOut,
                Some(Ending::TopOut) => Cause::TopOut,
                None => Cause::Retired,
            },
            tally: course.game.tally(),
            stats: course.stats,
            ms: course.ms(),
        }
    }

    /// Of two games in a category, the one with the lower key is better. `None` if it is not ranked.
    pub fn rank_key(&self) -> Option<i64> {
        match self.category.mode.ranking()? {
            Ranking::Points => Some(-(self.tally.score as i64)),
            Ranking::Time => (self.cause == Cause::Goal).then_some(self.ms.into()),
        }
    }
}
