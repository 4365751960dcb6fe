//! A viewer's clock: playing or paused, at some speed.

use ferromino_engine::Micros;

use super::Quarters;
use crate::view::CLOCK_STEP;

#[derive(Debug)]
pub(super) struct Transport {
    pub(super) playing: bool,
    pub(super) speed: Quarters,
    /// The caller's clock at the latest call.
    seen_at: Micros,
}

impl Transport {
    pub(super) fn paused() -> Transport {
        Transport { playing: false, speed: Quarters::of::<4>(), seen_at: 0 }
    }

    /// The game time that has passed since the last call. `None` while it is paused.
    pub(super) fn advance(&mut self, now: Micros) -> Option<Micros> {
        // After a stall the replay goes on from where it was.
        let gap = now.saturating_sub(self.seen_at).min(10 * CLOCK_STEP);
        self.seen_at = now;
        if self.playing { Some(gap * Micros::from(self.speed.get()) / 4) } else { None }
    }

    /// When, on the caller's clock, a game that stands at `at` reaches `due` or its clock's next step.
    pub(super) fn deadline(&self, at: Micros, due: Option<Micros>) -> Option<Micros> {
        if !self.playing {
            return None;
        }
        let clock_step = (at / CLOCK_STEP + 1) * CLOCK_STEP;
        let due = due.map_or(clock_step, |due| due.min(clock_step));
        Some(self.seen_at + (4 * due.saturating_sub(at)).div_ceil(self.speed.get().into()))
    }
}
