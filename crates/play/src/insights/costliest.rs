//! Which habits cost most over many games, and where they are heading.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::{
    digest::HabitCount,
    past_game::{Example, PastGame, count_moves, rounded, stretches},
};
use crate::Habit;

const MOST_HABITS: usize = 3;
/// Once is no habit.
const LEAST_COUNT: u32 = 2;
const MOST_EXAMPLES: usize = 3;
/// Examples come from this many of the latest games that have the habit.
const EXAMPLE_GAMES: usize = 20;
const MOST_STRETCHES: usize = 8;
/// Each half of the games needs this many moves for a trend.
const LEAST_MOVES_A_HALF: f64 = 100.0;
/// A change of fewer standard deviations than this may well be chance.
const CLEAR_CHANGE: f64 = 2.0;

/// One habit over the games.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct HabitInsight {
    /// Which one.
    pub kind: Habit,
    /// How often it happens.
    pub per_100_pieces: f64,
    /// The sum of its moves' losses, for each 100 pieces.
    pub cost: f64,
    /// The later half of the games against the earlier. `None` if they are too few.
    pub trend: Option<Trend>,
    /// `per_100_pieces` in each of up to eight runs of games, the oldest first.
    pub over_time: Vec<f64>,
    /// The costliest moves of late, from different games.
    pub examples: Vec<Example>,
}

/// Where a habit is heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trend {
    /// It has become rarer.
    Falling,
    /// It has changed no more than chance would have it.
    Steady,
    /// It has become more common.
    Rising,
}

/// The costliest first. `games` are in the order played, and each has a move.
pub(super) fn habits(games: &[PastGame]) -> Vec<HabitInsight> {
    let mut totals: BTreeMap<Habit, (u32, f64)> = BTreeMap::new();
    for counted in games.iter().flat_map(|game| &game.digest.habits) {
        let (count, loss) = totals.entry(counted.habit).or_default();
        *count += counted.count;
        *loss += f64::from(counted.loss);
    }
    let mut totals = Vec::from_iter(totals);
    totals.retain(|&(_, (count, _))| count >= LEAST_COUNT);
    totals.sort_by(|(_, (_, a)), (_, (_, b))| b.total_cmp(a));
    totals.truncate(MOST_HABITS);

    let describe = |(kind, (count, loss)): (Habit, (u32, f64))| HabitInsight {
        kind,
        per_100_pieces: per_100_pieces(count.into(), games),
        cost: per_100_pieces(loss, games),
        trend: trend(kind, games),
        over_time: stretches(games, MOST_STRETCHES)
            .map(|games| per_100_pieces(count_of(kind, games), games))
            .collect(),
        examples: examples(kind, games),
    };
    totals.into_iter().map(describe).collect()
}

fn per_100_pieces(amount: f64, games: &[PastGame]) -> f64 {
    rounded(100.0 * amount / count_moves(games), 2)
}

fn counted(habit: Habit, game: &PastGame) -> Option<&HabitCount> {
    game.digest.habits.iter().find(|counted| counted.habit == habit)
}

fn count_of(habit: Habit, games: &[PastGame]) -> f64 {
    games.iter().filter_map(|game| counted(habit, game)).map(|it| it.count).sum::<u32>().into()
}

/// If nothing has changed, the habit's moves fall into the halves as all moves do: a binomial test.
fn trend(habit: Habit, games: &[PastGame]) -> Option<Trend> {
    let (earlier, later) = games.split_at(games.len() / 2);
    if count_moves(earlier).min(count_moves(later)) < LEAST_MOVES_A_HALF {
        return None;
    }
    let share = count_moves(later) / count_moves(games);
    let (of_late, in_all) = (count_of(habit, later), count_of(habit, games));
    let deviations = (of_late - share * in_all) / (in_all * share * (1.0 - share)).sqrt();
    Some(if deviations >= CLEAR_CHANGE {
        Trend::Rising
    } else if deviations <= -CLEAR_CHANGE {
        Trend::Falling
    } else {
        Trend::Steady
    })
}

fn examples(habit: Habit, games: &[PastGame]) -> Vec<Example> {
    let with_habit = games.iter().rev().filter_map(|game| Some((game, counted(habit, game)?)));
    let mut latest = Vec::from_iter(with_habit.take(EXAMPLE_GAMES));
    latest.sort_by(|(_, a), (_, b)| b.worst_loss.total_cmp(&a.worst_loss));
    latest.truncate(MOST_EXAMPLES);
    latest.into_iter().map(|(game, counted)| game.example(counted.worst_index)).collect()
}
