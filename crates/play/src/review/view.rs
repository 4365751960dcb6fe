//! What the page shows of a review.

use ferromino_robot::Strictness;
use serde::Serialize;
use ts_rs::TS;

use super::{
    Author, Fix, GameReview, LostRound, Moment, Opener, TimeSpent,
    shown::{Remarks, Shown},
};
use crate::{
    Category, Field, Finesse, Player, SeatId, Stats, footage::ImportLabel, view::GradeView,
};

const COSTLIEST: usize = 3;

/// A review's totals, and the move on show.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct ReviewView {
    category: Category,
    stats: Stats,
    /// If the game was not played here.
    imported: Option<ImportLabel>,
    /// Whose board it is, if two people played.
    player: Option<(SeatId, Player)>,
    strictness: Strictness,
    /// How many the game has.
    pub moves: usize,
    /// How many of them have been graded.
    pub judged: usize,
    /// Whether more grades are to come.
    pub is_judging: bool,
    /// Of the player's own moves so far or, if the robot played the whole game, of the robot's.
    pub accuracy: Option<f64>,
    /// Of the same moves: for each grade, from the best down.
    pub counts: [usize; 5],
    /// Whether the player made no move, so that the grades are the robot's.
    is_robots: bool,
    /// How many moves so far were the robot's, and how many came after giving up.
    by_robot: usize,
    given_up: usize,
    hard_finds: usize,
    /// The first after the move on show, round the end of the game if need be.
    next_hard_find: Option<usize>,
    chart: Vec<Moment>,
    /// Up to three weak moves, the worst first. For a beginner they are the examples of `fixes`.
    pub costliest: Vec<Moment>,
    fixes: Vec<Fix>,
    openers: Vec<Opener>,
    lost_rounds: Vec<LostRound>,
    sprint: Option<SprintView>,
    /// The move on show.
    pub index: usize,
    /// Its `piece` is the player's placement and its `hint` the better one.
    pub field: Field,
    /// The grade of the move on show, once it has one.
    pub judgement: Option<GradeView>,
    remarks: Remarks,
    finesse: Option<Finesse>,
    /// While the robot's line is on show: which of its placements, from 1, and of how many.
    pub line: Option<(usize, usize)>,
}

/// Where a sprint's time went.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct SprintView {
    whole: TimeSpent,
    /// Of the fastest other game that it can be compared with, and that game's pieces.
    best: Option<(TimeSpent, usize)>,
    /// Of the move on show.
    piece: TimeSpent,
    /// The indices of the pieces that took longest.
    slowest: Vec<usize>,
}

impl GameReview {
    /// What to draw now.
    pub fn view(&self) -> ReviewView {
        let (index, totals) = (self.index(), &self.totals);
        let Shown { field, remarks } = self.shown().clone();
        ReviewView {
            category: self.record.category(),
            stats: self.record.stats(),
            imported: self.record.label(),
            player: self.record.pairing().map(|it| (it.seat, it.player().clone())),
            strictness: self.strictness,
            moves: self.moves.len(),
            judged: totals.heard,
            is_judging: !self.is_stopped() && !self.is_complete(),
            accuracy: totals.accuracy(),
            counts: totals.counts,
            is_robots: self.authors.subject == Author::Robot,
            by_robot: totals.by_robot,
            given_up: totals.given_up,
            hard_finds: totals.hard_finds.len(),
            next_hard_find: totals.hard_find_after(index),
            chart: totals.chart(),
            costliest: self.worst().into_iter().take(COSTLIEST).collect(),
            fixes: self.fixes(),
            openers: self.openers.clone(),
            lost_rounds: self.lost_rounds.clone(),
            sprint: self.sprint.as_ref().map(|sprint| SprintView {
                whole: sprint.whole(),
                best: self.best_sprint.as_ref().map(|best| (best.whole(), best.pieces().len())),
                piece: sprint.pieces()[index],
                slowest: sprint.slowest().to_vec(),
            }),
            index,
            field,
            judgement: self.moves[index].as_ref().map(|it| GradeView::of(&it.graded)),
            remarks,
            finesse: self.record.played(index).finesse,
            line: self.line.map(|(step, steps)| (step + 1, steps)),
        }
    }
}
