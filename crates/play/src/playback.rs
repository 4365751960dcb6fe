//! Playing one board's inputs through the engine again.

use ferromino_engine::{Event, Keys, MILLISECOND, Micros, SECOND};
use ferromino_formats::{Change, Changed, Cursor, Input, Track};
use ferromino_robot::Placement;

use crate::{
    Finesse, Setup,
    course::{Course, Happening},
};

/// A seek plays at most this much of the game, and this many inputs.
const CHECKPOINT_EVERY: (Micros, u32) = (20 * SECOND, 2_000);

const REACTION: Micros = 500 * MILLISECOND;

/// A board part of the way through its track.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(crate) course: Course,
    /// The keys pressed since this was last emptied, so that a short tap can be shown.
    pub(crate) tapped: Keys,
    cursor: Cursor,
    changes_done: usize,
}

enum Next {
    Change(Changed),
    /// With the place after it.
    Input(Input, Cursor),
}

impl Next {
    fn at(&self) -> Micros {
        let (Next::Change(Changed { at_ms, .. }) | Next::Input(Input { at_ms, .. }, _)) = self;
        Micros::from(*at_ms) * MILLISECOND
    }
}

impl Playback {
    /// Plays on to the time `until`, or to the first input at which `stops` holds.
    pub(crate) fn play(&mut self, track: &Track, until: Micros, stops: impl Fn(&Playback) -> bool) {
        while !self.course.is_over() {
            let due = self.next(track).filter(|next| next.at() <= until);
            self.course.advance(due.as_ref().map_or(until, Next::at));
            match due.filter(|_| !stops(self)) {
                None => return,
                Some(Next::Change(changed)) => {
                    self.course.apply(changed.change);
                    self.changes_done += 1;
                }
                Some(Next::Input(input, after)) => {
                    self.course.input(input.key, input.pressed);
                    if input.pressed {
                        self.tapped.set(input.key, true);
                    }
                    self.cursor = after;
                }
            }
        }
    }

    pub(crate) fn now(&self) -> Micros {
        self.course.now
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.course.game.tally().pieces
    }

    /// When the game or its keys next change.
    pub(crate) fn next_deadline(&self, track: &Track) -> Option<Micros> {
        self.next(track).iter().map(Next::at).chain(self.course.next_deadline()).min()
    }

    fn next(&self, track: &Track) -> Option<Next> {
        let changed = track.changes.get(self.changes_done);
        match changed.filter(|changed| changed.after_inputs <= self.cursor.inputs_before()) {
            Some(&changed) => Some(Next::Change(changed)),
            None => track.inputs.read(self.cursor).map(|(input, after)| Next::Input(input, after)),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Placed {
    at: Micros,
    pub(crate) placement: Placement,
    pub(crate) finesse: Option<Finesse>,
}

/// A track that has been played through once, so that any moment of it is quick to reach.
#[derive(Debug)]
pub(crate) struct Timeline {
    pub(crate) track: Track,
    /// The game before its first input, and then after each `CHECKPOINT_EVERY`.
    checkpoints: Vec<Playback>,
    pub(crate) locks: Vec<Placed>,
    /// The time in ms at which each line was cleared, or in a dig each garbage row.
    pub(crate) splits: Vec<u64>,
    pub(crate) end: Course,
}

impl Timeline {
    pub(crate) fn new(setup: Setup, track: Track, end: Micros) -> Timeline {
        let course = Course::new(setup, track.tuning);
        let mut playback = Playback {
            course,
            tapped: Keys::default(),
            cursor: Cursor::default(),
            changes_done: 0,
        };
        let (mut checkpoints, mut locks, mut splits) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_done = false;
        while !is_done {
            checkpoints.push(playback.clone());
            let until = end.min(playback.now() + CHECKPOINT_EVERY.0);
            let inputs = playback.cursor.inputs_before() + CHECKPOINT_EVERY.1;
            let is_full = |playback: &Playback| playback.cursor.inputs_before() >= inputs;
            playback.play(&track, until, is_full);
            is_done = playback.course.is_over() || (until == end && !is_full(&playback));
            for Happening { timed, finesse } in playback.course.events.drain(..) {
                if let Event::Locked(lock) = timed.event {
                    locks.push(Placed { at: timed.at, placement: lock.into(), finesse });
                    let progress = crate::stats::progress(&lock, setup.rules.goal);
                    splits.extend((0..progress).map(|_| timed.at / MILLISECOND));
                }
            }
        }
        Timeline { track, checkpoints, locks, splits, end: playback.course }
    }

    pub(crate) fn at_time(&self, time: Micros) -> Playback {
        self.replay_to(time.min(self.end.now), u32::MAX)
    }

    /// The game just as its `pieces`-th piece has locked; the start for 0, and the end past the last.
    pub(crate) fn at_piece(&self, pieces: u32) -> Playback {
        match pieces.checked_sub(1).map(|index| self.locks.get(index as usize)) {
            None => self.replay_to(0, 0),
            Some(Some(placed)) => self.replay_to(placed.at, pieces),
            Some(None) => self.at_time(Micros::MAX),
        }
    }

    /// The game as the piece of `locks[index]` came into play, with the attacks that arrived in time to change its place.
    pub(crate) fn before_piece(&self, index: usize) -> Course {
        let mut course = self.at_piece(index as u32).course;
        let time = |changed: &Changed| Micros::from(changed.at_ms) * MILLISECOND;
        let changes = &self.track.changes;
        let earlier = changes
            [..changes.partition_point(|changed| time(changed) <= self.locks[index].at)]
            .iter()
            .rev();
        let mut since = earlier.take_while(|changed| time(changed) > course.now);
        if let Some(round) = since.find(|changed| changed.change == Change::NextRound) {
            course = self.replay_to(time(round), index as u32 + 1).course;
        }
        while let (None, Some(spawn)) = (course.game.piece(), course.next_deadline()) {
            course.advance(spawn);
        }
        let (spawn, lock) = (course.now, self.locks[index].at);
        let later = changes[changes.partition_point(|changed| time(changed) <= spawn)..].iter();
        for changed in later.take_while(|changed| time(changed) + REACTION <= lock) {
            if let Change::Garbage(_) = changed.change {
                course.apply(changed.change);
            }
        }
        course
    }

    fn replay_to(&self, time: Micros, pieces: u32) -> Playback {
        let earlier =
            self.checkpoints.partition_point(|at| at.now() <= time && at.pieces() < pieces);
        let mut playback = self.checkpoints[earlier.saturating_sub(1)].clone();
        playback.play(&self.track, time, |playback| playback.pieces() >= pieces);
        playback.course.events.clear();
        playback.tapped = Keys::default();
        playback
    }
}
