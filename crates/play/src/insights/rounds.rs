//! How rounds began and how they were lost, over many games.

use std::{cmp::Reverse, collections::BTreeMap};

use serde::Serialize;
use ts_rs::TS;

use super::past_game::{Example, PastGame};
use crate::LossCause;

/// One opener over the games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct OpenerInsight {
    /// As the book has it.
    pub name: String,
    /// The rounds that began with it.
    pub uses: u32,
    /// Those of them in which it came off.
    pub successes: u32,
    /// The last move of its latest use.
    pub example: Example,
}

/// One way to lose a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct LossInsight {
    /// What turned them.
    pub cause: LossCause,
    /// How many were lost so.
    pub rounds: u32,
    /// The move at which the latest turned.
    pub example: Example,
}

/// The most used first. `games` are in the order played.
pub(super) fn openers(games: &[PastGame]) -> Vec<OpenerInsight> {
    let mut openers = BTreeMap::new();
    for game in games.iter().rev() {
        for used in game.digest.openers.iter().rev() {
            let opener = openers.entry(&used.name).or_insert_with(|| OpenerInsight {
                name: used.name.clone(),
                uses: 0,
                successes: 0,
                example: game.example(used.index),
            });
            opener.uses += 1;
            opener.successes += u32::from(used.came_off);
        }
    }
    let mut openers = Vec::from_iter(openers.into_values());
    openers.sort_by_key(|opener| Reverse(opener.uses));
    openers
}

/// The most common first. `games` are in the order played.
pub(super) fn losses(games: &[PastGame]) -> Vec<LossInsight> {
    let mut losses = BTreeMap::new();
    for game in games.iter().rev() {
        for &(cause, index) in game.digest.losses.iter().rev() {
            let none = LossInsight { cause, rounds: 0, example: game.example(index) };
            losses.entry(cause).or_insert(none).rounds += 1;
        }
    }
    let mut losses = Vec::from_iter(losses.into_values());
    losses.sort_by_key(|loss| Reverse(loss.rounds));
    losses
}
