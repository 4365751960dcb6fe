//! The keys that a piece took, against the fewest that would have done.

use ferromino_engine::{Board, Game, Key, MILLISECOND, Micros, Piece, RuleSet, Turn};
use ferromino_robot::{Movement, Placement, Stroke, finesse};
use serde::Serialize;
use ts_rs::TS;

/// With a faster fall the shortest way may not be open for long enough.
const LEAST_FALL_INTERVAL: Micros = 50 * MILLISECOND;

/// The keys that one piece took, and the shortest way to its place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Finesse {
    /// Presses of the shift and turn keys.
    pub(crate) used: u32,
    pub(crate) shortest: Vec<KeyStroke>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct KeyStroke {
    #[ts(type = "'left' | 'right' | 'cw' | 'ccw' | 'flip'")]
    key: &'static str,
    /// Until the piece stops.
    held: bool,
}

/// What was wrong with a try at a place that was asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct Miss {
    pub(crate) is_elsewhere: bool,
    pub(crate) finesse: Finesse,
}

impl Finesse {
    pub(crate) fn extra_keys(&self) -> u32 {
        self.used.saturating_sub(self.shortest.len() as u32)
    }
}

/// Watches one piece from its spawn.
#[derive(Clone, Debug)]
pub(crate) struct FinesseTracker {
    board: Board,
    start: Piece,
    movement: Movement,
    used: u32,
}

impl FinesseTracker {
    /// `None` in games that finesse does not apply to.
    pub(crate) fn on(game: &Game) -> Option<FinesseTracker> {
        let rules = game.rules();
        let is_calm = !rules.gravity || game.fall_interval() >= LEAST_FALL_INTERVAL;
        if !is_calm || rules.set == RuleSet::Classic {
            return None;
        }
        let start = game.piece()?;
        let movement = Movement::of(rules, false);
        Some(FinesseTracker { board: game.board().clone(), start, movement, used: 0 })
    }

    /// Many players never use the half turn, so it is only expected of a piece that had one.
    pub(crate) fn press(&mut self, key: Key) {
        self.used += u32::from(matches!(key, Key::Shift(_) | Key::Turn(_)));
        self.movement.half_turns |= key == Key::Turn(Turn::Flip);
    }

    /// `None` for a placement that needs a soft drop.
    pub(crate) fn judge(&self, placed: Placement) -> Option<Finesse> {
        let described = |stroke| {
            let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
            KeyStroke { key: key.name(), held: matches!(stroke, Stroke::Hold(_)) }
        };
        let strokes = finesse(&self.board, self.start, self.movement, placed)?;
        Some(Finesse { used: self.used, shortest: strokes.into_iter().map(described).collect() })
    }
}
