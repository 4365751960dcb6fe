//! The days on which the player has trained.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

const DAY: i64 = 24 * 60 * 60;

/// A date, as days since 1970.
pub(crate) type Day = i64;

/// A reading of the player's clock, with its time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalTime {
    seconds: i64,
    offset: i32,
}

impl LocalTime {
    /// `seconds` since 1970 in UTC, in a zone that is `offset` seconds ahead of UTC.
    pub fn new(seconds: i64, offset: i32) -> LocalTime {
        LocalTime { seconds, offset }
    }

    pub(crate) fn day(self) -> Day {
        self.seconds.saturating_add(self.offset.into()).div_euclid(DAY)
    }

    /// The same for everyone.
    pub(crate) fn utc_day(self) -> Day {
        self.seconds.div_euclid(DAY)
    }
}

/// Every day is kept, and the streak is counted from them. So a wrong clock can add a day, but
/// never takes one away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Streak {
    days: BTreeSet<Day>,
    /// Of the last training, in seconds since 1970, UTC.
    last_at: Option<i64>,
}

impl Streak {
    pub(super) fn mark(&mut self, now: LocalTime) {
        self.days.extend(self.skipped_by_travel(now));
        self.days.insert(now.day());
        self.last_at = Some(now.seconds);
    }

    /// The days in a row that reach to yesterday or later. They lie ahead if the clock has been set back.
    pub(crate) fn length(&self, now: LocalTime) -> u32 {
        let mut days = self.days.clone();
        days.extend(self.skipped_by_travel(now));
        let Some(&within) = days.range(now.day() - 1..).next() else { return 0 };
        let is_next = |&(by, day): &(u64, &Day)| day.abs_diff(within) == by;
        let later = (0..).zip(days.range(within..)).take_while(is_next);
        let earlier = (1..).zip(days.range(..within).rev()).take_while(is_next);
        (later.count() + earlier.count()) as u32
    }

    /// For each of the last seven days, today last, whether the player trained.
    pub(crate) fn week(&self, now: LocalTime) -> [bool; 7] {
        std::array::from_fn(|index| self.days.contains(&(now.day() - 6 + index as Day)))
    }

    /// Yesterday, if the last training was no longer ago by this zone's calendar, and yet was
    /// dated earlier in the zone where it was done.
    fn skipped_by_travel(&self, now: LocalTime) -> Option<Day> {
        let (last, yesterday) = (LocalTime { seconds: self.last_at?, ..now }.day(), now.day() - 1);
        let is_skipped = self.days.last() == Some(&(yesterday - 1));
        if is_skipped && (yesterday..=now.day()).contains(&last) { Some(yesterday) } else { None }
    }
}
