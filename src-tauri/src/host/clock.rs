//! The one clock that stamps every input and deadline.

use std::time::{Duration, Instant, SystemTime};

use ferromino_engine::Micros;

/// A steady clock that also counts the time the machine spent asleep, which `Instant` leaves out
/// on Linux and macOS. A game pauses when it sees such a gap.
pub(crate) struct Clock {
    elapsed: Duration,
    last_read: (Instant, SystemTime),
}

impl Clock {
    pub(crate) fn start() -> Clock {
        Clock { elapsed: Duration::ZERO, last_read: (Instant::now(), SystemTime::now()) }
    }

    pub(crate) fn now(&mut self) -> Micros {
        self.read(Instant::now(), SystemTime::now())
    }

    fn read(&mut self, steady: Instant, wall: SystemTime) -> Micros {
        let awake = steady - self.last_read.0;
        let in_all = wall.duration_since(self.last_read.1).unwrap_or_default();
        // The wall clock is also nudged to keep it right, and that must not reach a game.
        let slept = in_all > awake + Duration::from_secs(2);
        self.elapsed += if slept { in_all } else { awake };
        self.last_read = (steady, wall);
        self.elapsed.as_micros() as Micros
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_counts_but_corrections_of_the_wall_clock_do_not() {
        let mut clock = Clock::start();
        let (steady, wall) = clock.last_read;
        let ms = Duration::from_millis;
        assert_eq!(clock.read(steady + ms(10), wall + ms(500)), 10_000);
        assert_eq!(clock.read(steady + ms(20), wall - ms(9000)), 20_000);
        assert_eq!(clock.read(steady + ms(30), wall + ms(51_000)), 60_020_000);
    }
}
