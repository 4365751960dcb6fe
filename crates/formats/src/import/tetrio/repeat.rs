//! Sideways key repeat: DAS, ARR and the DAS cut.

use ferromino_engine::Direction;

use super::rules::Controls;

#[derive(Clone, Copy, Default)]
struct Side {
    held: bool,
    /// Frames toward DAS.
    charge: f64,
    /// Frames toward the next repeat.
    clock: f64,
}

pub(super) struct Repeat {
    controls: Controls,
    /// Left, then right.
    sides: [Side; 2],
    active: Direction,
    /// The latest shift of this piece was blocked.
    pub(super) at_wall: bool,
}

impl Repeat {
    pub(super) fn new(controls: Controls) -> Repeat {
        Repeat { controls, sides: [Side::default(); 2], active: Direction::Left, at_wall: false }
    }

    /// A `hoisted` key has been charging since the countdown.
    pub(super) fn press(&mut self, direction: Direction, hoisted: bool) {
        let Controls { das, arr, dcd, .. } = self.controls;
        let charge = if hoisted { das - dcd } else { 0.0 };
        self.sides[direction as usize] = Side { held: true, charge, clock: arr };
        self.active = direction;
    }

    pub(super) fn release(&mut self, direction: Direction) {
        let side = &mut self.sides[direction as usize];
        (side.held, side.charge) = (false, 0.0);
        let opposite = match direction {
            Direction::Left => Direction::Right,
            Direction::Right => Direction::Left,
        };
        let other = &mut self.sides[opposite as usize];
        if other.held {
            self.active = opposite;
        }
        if self.controls.cancel {
            (other.charge, other.clock) = (0.0, self.controls.arr);
        }
    }

    /// Lets `frames` pass, and gives the shifts that are due. An ARR of 0 gives any number.
    pub(super) fn advance(&mut self, frames: f64) -> Option<(Direction, u32)> {
        let Controls { das, arr, .. } = self.controls;
        let side = &mut self.sides[self.active as usize];
        if !side.held {
            return None;
        }
        let past_das = (frames - (das - side.charge).max(0.0)).max(0.0);
        side.charge = (side.charge + frames).min(das);
        if side.charge < das {
            return None;
        }
        side.clock += past_das;
        if side.clock < arr {
            return None;
        }
        if arr == 0.0 {
            return Some((self.active, u32::MAX));
        }
        let shifts = (side.clock / arr).floor();
        side.clock -= arr * shifts;
        Some((self.active, shifts as u32))
    }

    /// At a spawn or a turn.
    pub(super) fn cut(&mut self) {
        let Controls { das, arr, dcd, .. } = self.controls;
        if self.at_wall && dcd > 0.0 {
            for side in &mut self.sides {
                (side.charge, side.clock) = (side.charge.min(das - dcd), arr);
            }
        }
    }
}
