//! When a resting piece locks.

use crate::Micros;

const RESTARTS: u8 = 15;

/// The lock timer of one piece.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LockDelay {
    lowest_row: i8,
    /// `None` until the first touchdown since the piece reached its lowest row.
    restarts_used: Option<u8>,
    /// The latest touchdown or restart; `None` in the air.
    since: Option<Micros>,
}

/// Where a movement has left the piece.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) lowest_row: i8,
    pub(crate) resting: bool,
    /// A shift or a turn, as against a fall or a spawn.
    pub(crate) steered: bool,
}

impl LockDelay {
    pub(crate) const FRESH: LockDelay =
        LockDelay { lowest_row: i8::MAX, restarts_used: None, since: None };

    pub(crate) fn since(&self) -> Option<Micros> {
        self.since
    }

    pub(crate) fn is_resting(&self) -> bool {
        self.since.is_some()
    }

    /// Notes a movement. Returns whether it locks the piece at once.
    #[must_use]
    pub(crate) fn arrive(&mut self, arrival: Arrival, now: Micros) -> bool {
        if arrival.lowest_row < self.lowest_row {
            *self = LockDelay { lowest_row: arrival.lowest_row, ..LockDelay::FRESH };
        }
        let mut restarted = false;
        if let Some(used) = &mut self.restarts_used
            && arrival.steered
            && *used < RESTARTS
        {
            *used += 1;
            restarted = true;
        }
        let touchdown = arrival.resting && !self.is_resting();
        if !arrival.resting {
            self.since = None;
        } else if touchdown || restarted {
            self.since = Some(now);
        }
        if touchdown && self.restarts_used.is_none() {
            self.restarts_used = Some(0);
        }
        touchdown && self.restarts_used == Some(RESTARTS)
    }
}
