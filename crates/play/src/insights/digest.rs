//! The little that Insights needs to know of one reviewed game.

use std::collections::BTreeMap;

use ferromino_engine::{MILLISECOND, Micros, Shape};
use ferromino_robot::Strictness;
use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::{GameRecord, GameReview, Habit, LossCause, ReviewedMove};

/// What the player's own moves in one game add up to, at the middle strictness.
// It is stored without the names of its fields, so any change to it needs a new `COACH_VERSION`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Digest {
    pub(super) moves: u32,
    /// The time that those took.
    pub(super) ms: u32,
    pub(super) accuracy: Option<f64>,
    pub(super) habits: Vec<HabitCount>,
    pub(super) openers: Vec<OpenerUse>,
    /// Each lost round's cause, and the move at which it turned.
    pub(super) losses: Vec<(LossCause, u32)>,
    pub(super) shapes: Vec<ShapeCount>,
    /// Only those with a fault.
    pub(super) places: Vec<PlaceCount>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct HabitCount {
    pub(super) habit: Habit,
    pub(super) count: u32,
    pub(super) loss: f32,
    pub(super) worst_index: u32,
    pub(super) worst_loss: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct OpenerUse {
    pub(super) name: String,
    pub(super) came_off: bool,
    /// Its last move.
    pub(super) index: u32,
}

/// Of the pieces whose finesse was judged.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ShapeCount {
    pub(super) shape: Shape,
    pub(super) judged: u32,
    pub(super) faults: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PlaceCount {
    pub(super) place: Place,
    pub(super) faults: u32,
    pub(super) extra_keys: u32,
    /// The last of the faults.
    pub(super) index: u32,
}

impl Digest {
    /// Of the moves that the review has heard, which should be all.
    pub fn of(review: &GameReview) -> Digest {
        let (record, own) =
            (review.record(), Vec::from_iter(review.moves().filter(|it| it.is_own())));
        let locked_at = |index: usize| record.played(index).at.unwrap_or_default();
        let time_of = |it: &&ReviewedMove| {
            locked_at(it.index).saturating_sub(it.index.checked_sub(1).map_or(0, locked_at))
        };
        let openers = review.openers().iter().map(|opener| OpenerUse {
            name: opener.name.clone(),
            came_off: opener.came_off,
            index: (opener.index + opener.moves).saturating_sub(1) as u32,
        });
        let (shapes, places) = count_finesse(record, &own);
        Digest {
            moves: own.len() as u32,
            ms: (own.iter().map(time_of).sum::<Micros>() / MILLISECOND) as u32,
            accuracy: review.accuracy(),
            habits: count_habits(&own),
            openers: openers.collect(),
            losses: review.lost_rounds().iter().map(|it| (it.cause, it.index as u32)).collect(),
            shapes,
            places,
        }
    }

    /// How many moves were the player's own.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The mean of those. `None` if there were none.
    pub fn accuracy(&self) -> Option<f64> {
        self.accuracy
    }
}

fn count_habits(own: &[&ReviewedMove]) -> Vec<HabitCount> {
    let mut counts = BTreeMap::new();
    for &reviewed in own {
        let reviewed = reviewed.clone().at(Strictness::Intermediate);
        let Some(habit) = Habit::of(&reviewed) else { continue };
        let none = HabitCount { habit, count: 0, loss: 0.0, worst_index: 0, worst_loss: 0.0 };
        let (counted, loss) = (counts.entry(habit).or_insert(none), reviewed.graded.loss);
        counted.count += 1;
        counted.loss += loss;
        if loss > counted.worst_loss {
            (counted.worst_index, counted.worst_loss) = (reviewed.index as u32, loss);
        }
    }
    counts.into_values().collect()
}

fn count_finesse(record: &GameRecord, own: &[&ReviewedMove]) -> (Vec<ShapeCount>, Vec<PlaceCount>) {
    let mut shapes = Shape::ALL.map(|shape| ShapeCount { shape, judged: 0, faults: 0 }).to_vec();
    let (mut places, rules) = (BTreeMap::new(), record.setup().rules);
    for reviewed in own {
        let played = record.played(reviewed.index);
        let Some(finesse) = played.finesse else { continue };
        let (piece, extra_keys) = (played.placement.piece, finesse.extra_keys());
        shapes[piece.shape as usize].judged += 1;
        if extra_keys == 0 {
            continue;
        }
        shapes[piece.shape as usize].faults += 1;
        if let Some(place) = Place::of(piece, &rules) {
            let none = PlaceCount { place, faults: 0, extra_keys: 0, index: 0 };
            let counted = places.entry(place).or_insert(none);
            counted.faults += 1;
            counted.extra_keys += extra_keys;
            counted.index = reviewed.index as u32;
        }
    }
    shapes.retain(|shape| shape.judged > 0);
    (shapes, places.into_values().collect())
}
