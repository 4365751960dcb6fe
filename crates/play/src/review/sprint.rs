//! Where the seconds of a sprint went.

use std::{cmp::Reverse, ops::Add};

use ferromino_engine::{Game, Key, Keys, MILLISECOND};
use ferromino_formats::Input;
use ferromino_robot::Placement;
use serde::Serialize;
use ts_rs::TS;

use crate::{Finesse, GameRecord, Mode, finesse::FinesseTracker};

/// With no key down for longer than this in the middle of a piece, the player is thinking again.
const PAUSE_MS: u32 = 250;
const SLOWEST: usize = 3;

/// A span of play in milliseconds, by what it was spent on. The parts add up to `total`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct TimeSpent {
    /// From the lock before, or the start, to the last lock.
    pub total: u32,
    /// Before a piece's first key, and in pauses between its keys.
    pub hesitation: u32,
    /// The share of shifting and turning that the fewest keys would have saved. `None` where the
    /// presses are not known, and it is then part of `placing`.
    pub extra_keys: Option<u32>,
    /// Steering a piece that then went into hold, and from the hold key to the next.
    pub holds: u32,
    /// From each soft drop to the next key.
    pub soft_drops: u32,
    /// The rest: the keys that were needed.
    pub placing: u32,
}

impl Add for TimeSpent {
    type Output = TimeSpent;

    fn add(self, other: TimeSpent) -> TimeSpent {
        TimeSpent {
            total: self.total + other.total,
            hesitation: self.hesitation + other.hesitation,
            extra_keys: self.extra_keys.zip(other.extra_keys).map(|(own, other)| own + other),
            holds: self.holds + other.holds,
            soft_drops: self.soft_drops + other.soft_drops,
            placing: self.placing + other.placing,
        }
    }
}

/// A race for lines that a person played, timed piece by piece.
#[derive(Clone, Debug)]
pub struct SprintTime {
    /// Never empty.
    pieces: Vec<TimeSpent>,
    whole: TimeSpent,
    slowest: Vec<usize>,
}

impl SprintTime {
    /// `None` for another kind of game, one without its keys, or one in which the robot played.
    pub fn of(record: &GameRecord) -> Option<SprintTime> {
        if !matches!(record.setup().mode, Mode::Sprint | Mode::Daily) {
            return None;
        }
        let mut spawn = 0;
        let time = |index| {
            let (played, inputs) = (record.played(index), record.keys(index)?);
            if played.is_piloted {
                return None;
            }
            let lock = (played.at? / MILLISECOND) as u32;
            let mut spent = split(&inputs, std::mem::replace(&mut spawn, lock), lock);
            if record.has_real_keys() {
                let finesse = match record.label() {
                    Some(_) => finesse_of(record.position(index), &inputs, played.placement),
                    None => played.finesse,
                };
                // The drop is a key too.
                let share = |it: Finesse| {
                    u64::from(spent.placing) * u64::from(it.extra_keys()) / u64::from(it.used + 1)
                };
                let extra = finesse.map_or(0, share) as u32;
                (spent.extra_keys, spent.placing) = (Some(extra), spent.placing - extra);
            }
            Some(spent)
        };
        let pieces: Vec<_> = (0..record.len()).map(time).collect::<Option<_>>()?;
        let mut slowest = Vec::from_iter(0..pieces.len());
        slowest.sort_by_key(|&index| Reverse(pieces[index].total));
        slowest.truncate(SLOWEST);
        Some(SprintTime { whole: pieces.iter().copied().reduce(Add::add)?, pieces, slowest })
    }

    /// Of all its pieces.
    pub fn whole(&self) -> TimeSpent {
        self.whole
    }

    /// Of each piece, in the order played.
    pub fn pieces(&self) -> &[TimeSpent] {
        &self.pieces
    }

    /// The indices of the three pieces that took longest, the slowest first.
    pub fn slowest(&self) -> &[usize] {
        &self.slowest
    }
}

/// Gives each span between two inputs to the key that was pressed last.
fn split(inputs: &[Input], spawn: u32, lock: u32) -> TimeSpent {
    let mut spent = TimeSpent { total: lock - spawn, ..TimeSpent::default() };
    let (mut since, mut last, mut down) = (spawn, None, Keys::default());
    for input in inputs.iter().map(Some).chain([None]) {
        let until = input.map_or(lock, |input| input.at_ms.clamp(since, lock));
        let span = until - std::mem::replace(&mut since, until);
        let is_steering = |key| matches!(key, Key::Shift(_) | Key::Soft) && down.contains(key);
        let busy = match last {
            None => 0,
            Some(_) if Key::ALL.into_iter().any(is_steering) => span,
            Some(_) => span.min(PAUSE_MS),
        };
        spent.hesitation += span - busy;
        match last {
            Some(Key::Hold) => spent.holds += busy,
            Some(Key::Soft) => spent.soft_drops += busy,
            _ => spent.placing += busy,
        }
        let Some(&Input { key, pressed, .. }) = input else { break };
        down.set(key, pressed);
        if pressed {
            last = Some(key);
            if key == Key::Hold {
                spent.holds += std::mem::take(&mut spent.placing);
            }
        }
    }
    spent
}

/// For another program's game, whose keys no engine of ours has watched.
fn finesse_of(mut game: Game, inputs: &[Input], placed: Placement) -> Option<Finesse> {
    if game.piece()?.shape != placed.piece.shape {
        game.input(game.now(), Key::Hold, true);
    }
    let mut tracker = FinesseTracker::on(&game)?;
    let presses = inputs.iter().rev().filter(|input| input.pressed);
    for press in presses.take_while(|press| press.key != Key::Hold) {
        tracker.press(press.key);
    }
    tracker.judge(placed)
}
