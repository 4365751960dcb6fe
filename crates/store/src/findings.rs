//! What the player must be told about their games, beside the notices.

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

use serde::Serialize;
use ts_rs::TS;

/// Something learnt while reading `scores.db`. It displays as one line for a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Finding {
    /// What was carried out of a damaged file, which a [`Notice`](crate::Notice) names.
    #[error(
        "carried into the new scores.db: games {games} ({rebuilt} rebuilt from their replays), \
         replays {replays}, games in progress {saves}"
    )]
    #[non_exhaustive]
    Rescued {
        /// Finished ones, with those that were rebuilt.
        games: u32,
        /// Games of which only the replay was left. They have no name, and a neighbour's date.
        rebuilt: u32,
        /// Those of finished games.
        replays: u32,
        /// Games in progress.
        saves: u32,
    },
    /// Rows that this version cannot read were left out of a list. They stay stored.
    #[error(
        "scores.db: unreadable games left out: {games}, such as game {id}, \
         whose {column} is not understood"
    )]
    #[non_exhaustive]
    Skipped {
        /// How many.
        games: u32,
        /// That of the first.
        id: i64,
        /// The column of the first that could not be read.
        column: String,
    },
}

/// The findings that have not been taken yet.
#[derive(Debug, Default)]
pub(crate) struct Findings(Mutex<Pending>);

#[derive(Debug, Default)]
struct Pending {
    findings: Vec<Finding>,
    ever_skipped: BTreeSet<i64>,
}

impl Findings {
    pub(crate) fn add(&self, finding: Finding) {
        self.pending().findings.push(finding);
    }

    /// Counts a row once, however often it is met.
    pub(crate) fn skip(&self, id: i64, column: &str) {
        let mut pending = self.pending();
        if !pending.ever_skipped.insert(id) {
            return;
        }
        match pending.findings.last_mut() {
            Some(Finding::Skipped { games, .. }) => *games += 1,
            _ => pending.findings.push(Finding::Skipped { games: 1, id, column: column.into() }),
        }
    }

    pub(crate) fn take(&self) -> Vec<Finding> {
        std::mem::take(&mut self.pending().findings)
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
