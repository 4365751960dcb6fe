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
    Won,
    Lost,
    /// An outside bot broke down.
    Forfeited,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    pub category: Category,
    pub cause: Cause,
    pub tally: Tally,
    pub stats: Stats,
    pub ms: u32,
    /// Whether the robot played or hinted.
    pub helped: bool,
}

impl Summary {
    /// The game as it stands, as if it ended now.
    pub(crate) fn of(course: &Course) -> Summary {
        Summary {
            category: course.setup.category(),
            cause: match course.game.ending() {
                _ if !course.is_over() => Cause::Retired,
                _ if course.is_forfeited => Cause::Forfeited,
                _ if course.rounds.won > course.rounds.lost => Cause::Won,
                _ if course.rounds.lost > 0 => Cause::Lost,
                Some(Ending::GoalReached) => Cause::Goal,
                Some(Ending::BlockOut(_)) => Cause::BlockOut,
                Some(Ending::LockOut(_)) => Cause::LockOut,
                Some(Ending::TopOut) => Cause::TopOut,
                None => Cause::Retired,
            },
            tally: course.game.tally(),
            stats: course.stats,
            ms: course.ms(),
            helped: course.was_helped,
        }
    }

    /// Of two games in a category, the one with the lower key is better. `None` if it is not ranked.
    pub fn rank_key(&self) -> Option<i64> {
        match self.category.mode.ranking().filter(|_| !self.helped)? {
            Ranking::Points => Some(-(self.tally.score as i64)),
            Ranking::Time => (self.cause == Cause::Goal).then_some(self.ms.into()),
            // Level 0 is any outside bot at any pace.
            Ranking::Wins => {
                (self.cause == Cause::Won && self.category.level > 0).then_some(self.ms.into())
            }
        }
    }
}
