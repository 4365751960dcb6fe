//! What a game's grades add up to, whatever the order in which they come.

use std::{
    cmp::Ordering,
    collections::{BTreeMap, BTreeSet},
};

use ferromino_robot::{Grade, Reason};
use serde::Serialize;
use ts_rs::TS;

use super::reviewed::{Author, ReviewedMove};

/// A longer game shares each point of the chart among several moves, and shows the worst of them.
const MOST_POINTS: usize = 300;
const MOST_PUZZLES: usize = 10;
const MOST_FIXES: usize = 3;

/// A point of the chart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Moment {
    /// The move's place in the game, from 0.
    pub index: usize,
    /// The move's grade.
    pub grade: Grade,
    loss: f32,
    room: usize,
    is_own: bool,
    is_hard_find: bool,
}

impl Moment {
    fn of(reviewed: &ReviewedMove) -> Moment {
        let ReviewedMove { index, room, ref graded, .. } = *reviewed;
        let is_own = reviewed.is_own();
        let is_hard_find = is_own && graded.is_hard_find;
        Moment { index, grade: graded.grade(), loss: graded.loss, room, is_own, is_hard_find }
    }

    fn costlier(&self, other: &Moment) -> Ordering {
        other.loss.total_cmp(&self.loss).then(self.index.cmp(&other.index))
    }

    /// A weak move comes before a hard find, and that before any other.
    fn more_telling(&self, other: &Moment) -> Ordering {
        let rank = |it: &Moment| (it.grade <= Grade::Good, !it.is_hard_find);
        rank(self).cmp(&rank(other)).then(self.costlier(other))
    }
}

/// What weak moves can have in common, so that one piece of advice serves for all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Topic {
    /// Covering empty cells.
    Holes,
    /// Covering the well.
    Well,
    /// Stacking over a hole.
    Digging,
    /// Building too high.
    Height,
    /// Leaving a jagged top, or no place for the next piece.
    Surface,
    /// Opening gaps that only an I fits.
    Gaps,
    /// Passing up a clear.
    Clears,
    /// Getting too little out of Ts, Is and clears.
    BigClears,
    /// Slips of the finger.
    Slips,
}

impl Topic {
    fn of(reviewed: &ReviewedMove) -> Option<Topic> {
        Some(match reviewed.graded.reason? {
            _ if reviewed.slip.is_some() => Topic::Slips,
            Reason::Holes { .. } => Topic::Holes,
            Reason::BlocksWell { .. } => Topic::Well,
            Reason::Buries { .. } => Topic::Digging,
            Reason::TopsOut | Reason::Higher { .. } => Topic::Height,
            Reason::Rougher | Reason::NoPlaceFor { .. } => Topic::Surface,
            Reason::DeepGap { .. } => Topic::Gaps,
            Reason::MissesClear { .. } => Topic::Clears,
            Reason::NoSpinSlot { .. }
            | Reason::EndsBackToBack
            | Reason::SmallClear { .. }
            | Reason::Spends { .. }
            | Reason::MissesLater { .. } => Topic::BigClears,
            Reason::Awkward => return None,
        })
    }
}

/// One thing to work on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Fix {
    /// What the moves have in common.
    pub topic: Topic,
    /// How many weak moves it had.
    pub count: usize,
    /// The costliest of them.
    pub example: Moment,
    /// Their losses in hundredths, which add up exactly.
    #[serde(skip)]
    cost: u64,
}

#[derive(Debug)]
pub(super) struct Totals {
    moves: usize,
    pub(super) heard: usize,
    /// For each grade, of the moves that count.
    pub(super) counts: [usize; 5],
    pub(super) by_robot: usize,
    pub(super) given_up: usize,
    /// Their indices.
    pub(super) hard_finds: BTreeSet<usize>,
    /// A sum of `f32`s this small is exact, so the order in which they come does not matter.
    accuracies: f64,
    chart: Vec<Option<Moment>>,
    /// The player's weak moves, the costliest first.
    pub(super) worst: Vec<Moment>,
    fixes: BTreeMap<Topic, Fix>,
}

impl Totals {
    /// For a game of this many moves.
    pub(super) fn new(moves: usize) -> Totals {
        Totals {
            moves,
            heard: 0,
            counts: [0; 5],
            by_robot: 0,
            given_up: 0,
            hard_finds: BTreeSet::new(),
            accuracies: 0.0,
            chart: vec![None; moves.min(MOST_POINTS)],
            worst: Vec::new(),
            fixes: BTreeMap::new(),
        }
    }

    /// A move that does not `count` only shows in the chart.
    pub(super) fn add(&mut self, reviewed: &ReviewedMove, counts: bool) {
        let moment = Moment::of(reviewed);
        self.heard += 1;
        self.by_robot += usize::from(reviewed.author == Author::Robot);
        self.given_up += usize::from(reviewed.author == Author::Nobody);
        if moment.is_hard_find {
            self.hard_finds.insert(moment.index);
        }
        let point = moment.index * self.chart.len() / self.moves;
        if self.chart[point].is_none_or(|other| moment.more_telling(&other).is_lt()) {
            self.chart[point] = Some(moment);
        }
        if counts {
            self.counts[moment.grade as usize] += 1;
            self.accuracies += f64::from(reviewed.graded.accuracy());
        }
        if !reviewed.is_weak() {
            return;
        }
        self.worst.push(moment);
        self.worst.sort_by(Moment::costlier);
        self.worst.truncate(MOST_PUZZLES);
        if let Some(topic) = Topic::of(reviewed) {
            let fix = self.fixes.entry(topic).or_insert(Fix {
                topic,
                count: 0,
                example: moment,
                cost: 0,
            });
            fix.count += 1;
            fix.cost += (100.0 * moment.loss).round() as u64;
            fix.example = std::cmp::min_by(fix.example, moment, Moment::costlier);
        }
    }

    /// To a tenth.
    pub(super) fn accuracy(&self) -> Option<f64> {
        let counted: usize = self.counts.iter().sum();
        (counted > 0).then(|| (10.0 * self.accuracies / counted as f64).round() / 10.0)
    }

    /// The first after `index`, round the end of the game if need be.
    pub(super) fn hard_find_after(&self, index: usize) -> Option<usize> {
        self.hard_finds.range(index + 1..).next().or(self.hard_finds.first()).copied()
    }

    pub(super) fn chart(&self) -> Vec<Moment> {
        self.chart.iter().flatten().copied().collect()
    }

    pub(super) fn fixes(&self) -> Vec<Fix> {
        let mut fixes: Vec<_> = self.fixes.values().copied().collect();
        fixes.sort_by_key(|fix| std::cmp::Reverse(fix.cost));
        fixes.truncate(MOST_FIXES);
        fixes
    }
}
