//! Playing a replay's inputs through the engine again.

use ferromino_engine::{Event, Keys, MILLISECOND, Micros, SECOND};
use ferromino_formats::{Claim, Cursor, Replay, ReplayError, Retuning};

use crate::{Previews, Setup, Stats, Summary, Tuning, course::Course};

/// A seek plays at most this much of the game, and this many inputs.
const CHECKPOINT_EVERY: (Micros, u32) = (20 * SECOND, 2_000);

/// A game part of the way through its replay.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(crate) course: Course,
    /// The keys pressed since this was last emptied, so that a short tap can be shown.
    pub(crate) tapped: Keys,
    cursor: Cursor,
    tunings_done: usize,
}

fn micros(ms: u32) -> Micros {
    Micros::from(ms) * MILLISECOND
}

fn tuning(retuning: &Retuning) -> Tuning {
    let previews = Previews::new(retuning.previews.into()).unwrap_or(Previews::of::<6>());
    Tuning { handling: retuning.handling, previews }
}

impl Playback {
    /// Plays on to the time `until`, or to the first input at which `stops` holds.
    pub(crate) fn play(
        &mut self,
        replay: &Replay,
        until: Micros,
        stops: impl Fn(&Playback) -> bool,
    ) {
        while self.course.game.ending().is_none() {
            let retuning = replay.tunings.get(self.tunings_done);
            let retuning = retuning.filter(|next| next.after_inputs <= self.cursor.inputs_before());
            let input = replay.inputs.read(self.cursor);
            let next_ms = retuning.map(|next| next.at_ms).or(input.map(|(next, _)| next.at_ms));
            let due = next_ms.map(micros).filter(|&at| at <= until);
            self.course.advance(due.unwrap_or(until));
            if due.is_none() || stops(self) {
                return;
            }
            if let Some(retuning) = retuning {
                self.course.retune(tuning(retuning));
                self.tunings_done += 1;
            } else if let Some((input, after)) = input {
                self.course.input(input.key, input.pressed);
                if input.pressed {
                    self.tapped.set(input.key, true);
                }
                self.cursor = after;
            }
        }
    }

    pub(crate) fn now(&self) -> Micros {
        self.course.game.now()
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.course.game.tally().pieces
    }

    /// When the game or its keys next change.
    pub(crate) fn next_deadline(&self, replay: &Replay) -> Option<Micros> {
        let input = replay.inputs.read(self.cursor).map(|(input, _)| micros(input.at_ms));
        input.into_iter().chain(self.course.game.next_deadline()).min()
    }
}

/// A replay that has been played through once, so that any moment of it is quick to reach.
#[derive(Debug)]
pub struct Recording {
    pub(crate) replay: Replay,
    /// The game before its first input, and then after each `CHECKPOINT_EVERY`.
    checkpoints: Vec<Playback>,
    /// When each piece locked.
    locks: Vec<Micros>,
    splits: Vec<u64>,
    pub(crate) end: Course,
}

impl Recording {
    pub fn from_bytes(bytes: &[u8]) -> Result<Recording, ReplayError> {
        let replay = Replay::from_bytes(bytes)?;
        let mode = replay.mode.parse().or(Err(ReplayError::Newer))?;
        let setup = Setup { mode, day: replay.day, rules: replay.rules, seed: replay.seed };
        let course = Course::new(setup, tuning(&replay.tunings[0]));
        let mut playback = Playback {
            course,
            tapped: Keys::default(),
            cursor: Cursor::default(),
            tunings_done: 1,
        };

        let (mut checkpoints, mut locks, mut splits) = (Vec::new(), Vec::new(), Vec::new());
        let (mut stats, end) = (Stats::default(), micros(replay.until_ms));
        let mut is_done = false;
        while !is_done {
            checkpoints.push(playback.clone());
            let until = end.min(playback.now() + CHECKPOINT_EVERY.0);
            let inputs = playback.cursor.inputs_before() + CHECKPOINT_EVERY.1;
            let is_full = |playback: &Playback| playback.cursor.inputs_before() >= inputs;
            playback.play(&replay, until, is_full);
            is_done =
                playback.course.game.ending().is_some() || (until == end && !is_full(&playback));
            for timed in playback.course.events.drain(..) {
                if let Event::Locked(lock) = timed.event {
                    locks.push(timed.at);
                    stats.count(&lock, timed.at, setup.rules.goal);
                    splits.resize(stats.progress as usize, stats.progress_ms);
                }
            }
        }
        Ok(Recording { replay, checkpoints, locks, splits, end: playback.course })
    }

    /// The result that the file states.
    pub fn claimed(&self) -> Claim {
        self.replay.claim
    }

    /// The result that its inputs give.
    pub fn actual(&self) -> Claim {
        self.end.claim()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.end)
    }

    /// The time in ms at which each line was cleared, or in a dig each garbage row.
    pub fn splits(&self) -> &[u64] {
        &self.splits
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn duration(&self) -> Micros {
        self.end.game.now()
    }

    pub(crate) fn at_time(&self, time: Micros) -> Playback {
        self.replay_to(time.min(self.duration()), u32::MAX)
    }

    /// The game just as its `pieces`-th piece has locked; the start for 0, and the end past the last.
    pub(crate) fn at_piece(&self, pieces: u32) -> Playback {
        match pieces.checked_sub(1).map(|index| self.locks.get(index as usize)) {
            None => self.replay_to(0, 0),
            Some(Some(&time)) => self.replay_to(time, pieces),
            Some(None) => self.at_time(self.duration()),
        }
    }

    fn replay_to(&self, time: Micros, pieces: u32) -> Playback {
        let earlier =
            self.checkpoints.partition_point(|at| at.now() <= time && at.pieces() < pieces);
        let mut playback = self.checkpoints[earlier.saturating_sub(1)].clone();
        playback.play(&self.replay, time, |playback| playback.pieces() >= pieces);
        playback.course.events.clear();
        playback.tapped = Keys::default();
        playback
    }
}
