//! Bursts as presses and releases: tapped, or with the direction held.

use ferromino_engine::{Console, Key};

use super::reach::Tap;

/// A key goes down or up just before this frame is read. Frame 0 is any time before the spawn.
pub(crate) type Change = (u32, Key, bool);

fn tap(frame: u32, key: Key) -> [Change; 2] {
    [(frame, key, true), (frame, key, false)]
}

pub(super) fn tapped(bursts: &[Vec<Tap>]) -> Vec<Change> {
    let keys = |it: &Tap| it.shift.map(Key::Shift).into_iter().chain(it.turn.map(Key::Turn));
    let changes = |it: &'_ Tap| Vec::from_iter(keys(it).flat_map(|key| tap(it.frame, key)));
    bursts.iter().flatten().flat_map(changes).collect()
}

/// Each direction stays down until just before it would shift once more, which leaves the next piece
/// the most charge. With `is_carried`, the first burst's is down before the spawn.
pub(super) fn held(bursts: &[Vec<Tap>], is_carried: bool, console: Console) -> Vec<Change> {
    let (delay, period) = console.repeat();
    let (mut changes, mut next_press) = (Vec::new(), u32::MAX);
    for (index, burst) in bursts.iter().enumerate().rev() {
        let turns = burst.iter().filter_map(|it| Some(tap(it.frame, Key::Turn(it.turn?))));
        changes.extend(turns.flatten());
        let shifts = Vec::from_iter(burst.iter().filter_map(|it| Some((it.frame, it.shift?))));
        let (Some(&(first, way)), Some(&(last, _))) = (shifts.first(), shifts.last()) else {
            continue;
        };
        let press = if is_carried && index == 0 { 0 } else { first };
        let release = last + u32::from(if press == last { delay } else { period });
        let key = Key::Shift(way);
        changes.splice(..0, [(press, key, true), (release.min(next_press), key, false)]);
        next_press = press;
    }
    changes.sort_by_key(|&(frame, ..)| frame);
    changes
}
