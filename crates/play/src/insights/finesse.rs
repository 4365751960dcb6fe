//! The pieces and places that take the most keys too many, over many games.

use std::cmp::Reverse;

use ferromino_engine::Shape;
use serde::Serialize;
use ts_rs::TS;

use super::{
    digest::PlaceCount,
    past_game::{Example, PastGame},
    place::Place,
};
use crate::{Figure, finesse::KeyStroke};

const MOST_PLACES: usize = 3;

/// Both lists are empty if no piece's keys were judged.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct FinesseInsight {
    /// The one with the greatest share of faults first.
    pub pieces: Vec<PieceFinesse>,
    /// Up to three, the one with the most extra keys first.
    pub places: Vec<PlaceFinesse>,
}

/// The finesse of one shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct PieceFinesse {
    /// Which one.
    pub shape: Shape,
    /// The pieces whose keys were judged.
    pub judged: u32,
    /// Those of them that took too many.
    pub faults: u32,
}

/// The finesse of one place on a board ten wide.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct PlaceFinesse {
    /// As it would lie on the floor.
    pub piece: Figure,
    /// The pieces that took too many keys to get there.
    pub faults: u32,
    /// The keys too many, over all of those.
    pub extra_keys: u32,
    shortest: Vec<KeyStroke>,
    /// The latest of them.
    pub example: Example,
}

#[derive(Clone, Copy)]
struct PlaceTotal {
    place: Place,
    faults: u32,
    extra_keys: u32,
    example: Example,
}

impl FinesseInsight {
    pub(super) fn of(games: &[PastGame]) -> FinesseInsight {
        FinesseInsight { pieces: pieces(games), places: places(games) }
    }
}

fn pieces(games: &[PastGame]) -> Vec<PieceFinesse> {
    let mut pieces = Shape::ALL.map(|shape| PieceFinesse { shape, judged: 0, faults: 0 }).to_vec();
    for counted in games.iter().flat_map(|game| &game.digest.shapes) {
        pieces[counted.shape as usize].judged += counted.judged;
        pieces[counted.shape as usize].faults += counted.faults;
    }
    pieces.retain(|piece| piece.judged > 0);
    let share = |piece: &PieceFinesse| f64::from(piece.faults) / f64::from(piece.judged);
    pieces.sort_by(|a, b| share(b).total_cmp(&share(a)));
    pieces
}

/// `games` are in the order played.
fn places(games: &[PastGame]) -> Vec<PlaceFinesse> {
    let mut totals: [Option<PlaceTotal>; Place::COUNT] = [None; _];
    for game in games.iter().rev() {
        for &PlaceCount { place, faults, extra_keys, index } in &game.digest.places {
            let Some(total) = totals.get_mut(place.index()) else { continue };
            let example = game.example(index);
            let total =
                total.get_or_insert(PlaceTotal { place, faults: 0, extra_keys: 0, example });
            total.faults += faults;
            total.extra_keys += extra_keys;
        }
    }
    let mut faulty = Vec::from_iter(totals.into_iter().flatten());
    faulty.sort_by_key(|total| Reverse(total.extra_keys));
    let describe = |PlaceTotal { place, faults, extra_keys, example }| {
        let (piece, shortest) = place.on_empty_board()?;
        Some(PlaceFinesse { piece: piece.into(), faults, extra_keys, shortest, example })
    };
    faulty.into_iter().filter_map(describe).take(MOST_PLACES).collect()
}
