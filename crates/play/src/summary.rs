//! What is left of a game when it is over.

use ferromino_engine::{AttackRules, Ending, Tally};
use serde::Serialize;
use ts_rs::TS;

use crate::{Category, Ranking, Stats, state::GameState};

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Its lines, rows or time were reached.
    Goal,
    /// A new piece had no room.
    BlockOut,
    /// A piece locked wholly above the field.
    LockOut,
    /// Garbage pushed the stack out.
    TopOut,
    /// The player ended it.
    Retired,
    /// The first seat took the rounds of a versus game.
    Won,
    /// The second seat did.
    Lost,
    /// An outside bot broke down.
    Forfeited,
}

/// The first seat's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The table that it belongs in.
    pub category: Category,
    /// For a game that has not ended, [`Cause::Retired`].
    pub cause: Cause,
    /// Score, lines, pieces and attack, over all rounds.
    pub tally: Tally,
    /// Keys, clears and finesse.
    pub stats: Stats,
    /// The game time, without pauses.
    pub ms: u32,
    /// Whether the robot played or hinted.
    pub helped: bool,
}

impl Summary {
    /// The game as it stands, as if it ended now.
    pub(crate) fn of(state: &GameState) -> Summary {
        Summary {
            category: state.category(),
            cause: match state.game.ending() {
                _ if !state.is_over() => Cause::Retired,
                _ if state.is_forfeited => Cause::Forfeited,
                _ if state.rounds.won > state.rounds.lost => Cause::Won,
                _ if state.rounds.lost > 0 => Cause::Lost,
                Some(Ending::GoalReached) => Cause::Goal,
                Some(Ending::BlockOut(_)) => Cause::BlockOut,
                Some(Ending::LockOut(_)) => Cause::LockOut,
                Some(Ending::TopOut) => Cause::TopOut,
                None => Cause::Retired,
            },
            tally: state.game.tally(),
            stats: state.stats.as_of(&state.game),
            ms: state.ms(),
            helped: state.was_helped,
        }
    }

    /// Of two games in a category, the one with the lower key is better. `None` if it is not ranked.
    pub fn rank_key(&self) -> Option<i64> {
        // A category does not say its row, and its table is for the usual one.
        let has_other_rules = self.stats.attack_rules != AttackRules::Modern;
        let is_practice = self.helped || self.stats.classic.has_head_start;
        let is_no_level = self.category.is_against_outside_bot() || self.stats.opponent.is_some();
        if is_practice || has_other_rules || is_no_level || self.category.has_two_players() {
            return None;
        }
        match (self.category.mode.ranking()?, self.cause) {
            (Ranking::Points, _) => Some(-(self.tally.score as i64)),
            (Ranking::Time, Cause::Goal) | (Ranking::Wins, Cause::Won) => Some(self.ms.into()),
            _ => None,
        }
    }
}
