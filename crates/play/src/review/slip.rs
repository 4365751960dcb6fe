//! Telling a slip of the finger from a wrong idea.

use ferromino_engine::{Facing, Handling, Key, MILLISECOND, Piece, Rules};
use ferromino_formats::Input;
use ferromino_robot::{GradedMove, Placement, Reason};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{GameRecord, record::is_unsteered, state::GameState};

/// A player who leaves a piece over its place for this long has seen where it will land.
const LOOKED_MS: u32 = 800;
/// Nobody sees a new piece and decides to drop it sooner.
const BOUNCE_MS: u32 = 130;

/// A weak move that the player did not mean.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slip {
    /// What the fingers did.
    pub kind: SlipKind,
    /// Where the piece was meant to go. An early drop does not show that.
    pub meant: Option<Placement>,
}

/// What the fingers did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SlipKind {
    /// Of left or right.
    TapTooMany,
    /// Of left or right.
    TapTooFew,
    /// A held direction took the piece a column too far.
    HeldTooLong,
    /// A held direction had not yet taken the piece there.
    HeldTooBriefly,
    /// It is a column off, and the keys are not known.
    ColumnOff,
    /// Clockwise for anticlockwise, or the other way round.
    TurnedWrongWay,
    /// One turn too many or too few.
    TurnOff,
    /// It was dropped untouched, a moment after the piece before.
    EarlyDrop,
    /// The same keys would have put the piece from hold in the best place.
    ForgotHold,
    /// The same keys would have put the piece that went into hold in the best place.
    StrayHold,
}

impl Slip {
    /// For a weak move, made in `state`.
    pub(super) fn of(
        record: &GameRecord,
        index: usize,
        state: &GameState,
        graded: &GradedMove,
    ) -> Option<Slip> {
        // A move that merely does less than another may well have been meant.
        let is_glaring = matches!(
            graded.reason?,
            Reason::TopsOut | Reason::BlocksWell { .. } | Reason::Holes { .. }
        );
        if !is_glaring {
            return None;
        }
        let (played, best) = (graded.played.piece, graded.best[0]);
        let keys = PieceKeys::of(record, index, state);
        if let Some(keys) = &keys {
            if keys.is_bounce() && is_unsteered(played, &state.setup.rules) {
                return Some(Slip { kind: SlipKind::EarlyDrop, meant: None });
            }
            if keys.still_ms() >= LOOKED_MS {
                return None;
            }
        }
        if let Some(meant) = graded.near_miss {
            let kind = match (columns_off(played, meant.piece), &keys) {
                (Some(off), Some(keys)) => keys.shift_slip(off),
                (Some(_), None) => SlipKind::ColumnOff,
                (None, _) if is_upright(played) && is_upright(meant.piece) => {
                    SlipKind::TurnedWrongWay
                }
                (None, _) => SlipKind::TurnOff,
            };
            return Some(Slip { kind, meant: Some(meant) });
        }
        if !is_steered_alike(played, best.piece, &state.setup.rules) {
            return None;
        }
        let kind =
            if played.shape == graded.dealt { SlipKind::ForgotHold } else { SlipKind::StrayHold };
        Some(Slip { kind, meant: Some(best) })
    }
}

/// One piece's presses and releases, between two times in ms.
struct PieceKeys {
    inputs: Vec<Input>,
    spawn: u32,
    lock: u32,
    /// `None` if how long a key was held is not known.
    handling: Option<Handling>,
}

impl PieceKeys {
    fn of(record: &GameRecord, index: usize, state: &GameState) -> Option<PieceKeys> {
        let lock_ms = |index| Some((record.played(index).at? / MILLISECOND) as u32);
        Some(PieceKeys {
            inputs: record.keys(index)?,
            spawn: index.checked_sub(1).map_or(Some(0), lock_ms)?,
            lock: lock_ms(index)?,
            handling: if record.has_real_keys() { record.handling(state) } else { None },
        })
    }

    fn presses(&self) -> impl DoubleEndedIterator<Item = &Input> {
        self.inputs.iter().filter(|input| input.pressed)
    }

    fn is_bounce(&self) -> bool {
        self.lock - self.spawn < BOUNCE_MS && self.presses().map(|it| it.key).eq([Key::Hard])
    }

    /// From the last key that could steer the piece to its lock.
    fn still_ms(&self) -> u32 {
        let last = self.inputs.iter().rfind(|it| matches!(it.key, Key::Shift(_) | Key::Turn(_)));
        self.lock.saturating_sub(last.map_or(self.spawn, |input| input.at_ms))
    }

    /// For a piece that lies `off` columns to the right of where it was meant to.
    fn shift_slip(&self, off: i8) -> SlipKind {
        let Some(handling) = self.handling else { return SlipKind::ColumnOff };
        let last_shift = self.presses().rev().find_map(|press| match press.key {
            Key::Shift(direction) => Some((press, direction)),
            _ => None,
        });
        let Some((press, direction)) = last_shift else { return SlipKind::TapTooFew };
        let release = self.inputs.iter().rfind(|it| it.key == press.key).filter(|it| !it.pressed);
        let held_ms = release.map_or(self.lock, |it| it.at_ms).saturating_sub(press.at_ms);
        let has_repeated = held_ms >= handling.das_ms.get().into();
        match (direction.columns() == off.signum(), has_repeated) {
            // With no time between repeats the piece goes to the wall, and the tap back is missing.
            (true, true) if handling.arr_ms.get() == 0 => SlipKind::TapTooFew,
            (true, true) => SlipKind::HeldTooLong,
            (true, false) => SlipKind::TapTooMany,
            (false, true) => SlipKind::HeldTooBriefly,
            (false, false) if release.is_none() => SlipKind::HeldTooBriefly,
            (false, false) => SlipKind::TapTooFew,
        }
    }
}

/// How far `piece` lies to the right of `other`. `None` if they differ in shape or in how they are turned.
fn columns_off(piece: Piece, other: Piece) -> Option<i8> {
    let (cells, others) = (piece.sorted_cells(), other.sorted_cells());
    let by = (cells[0].0 - others[0].0, cells[0].1 - others[0].1);
    (other.shifted(by).sorted_cells() == cells).then_some(by.0)
}

fn is_upright(piece: Piece) -> bool {
    matches!(piece.facing, Facing::East | Facing::West)
}

/// Whether the shifts and turns that placed `played` would take another shape over `other`.
fn is_steered_alike(played: Piece, other: Piece, rules: &Rules) -> bool {
    let (own_start, start) = (rules.spawn(played.shape), rules.spawn(other.shape));
    let steered = Piece { facing: played.facing, x: start.x + played.x - own_start.x, ..start };
    played.shape != other.shape && columns_off(steered, other) == Some(0)
}

#[test]
fn the_keys_of_one_piece_fit_another_only_with_the_same_turns_and_travel() {
    use ferromino_engine::Shape;

    let rules = Rules::default();
    let steered = |shape, facing, by| Piece { facing, ..rules.spawn(shape).shifted((by, -15)) };
    let played = steered(Shape::L, Facing::East, -3);
    let fits = |facing, by| is_steered_alike(played, steered(Shape::S, facing, by), &rules);
    assert!(fits(Facing::East, -3) && !fits(Facing::East, -2) && !fits(Facing::North, -3));
}
