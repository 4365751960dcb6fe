//! Playing one board's inputs through the engine again.

use ferromino_engine::{Clear, Event, Keys, MILLISECOND, Micros, SECOND};
use ferromino_formats::{Change, Changed, Cursor, Input, Track};
use ferromino_robot::Placement;

use crate::{
    Finesse,
    state::{GameEvent, GameState},
};

/// A seek plays at most this much of the game, and this many inputs.
const CHECKPOINT_EVERY: (Micros, u32) = (20 * SECOND, 2_000);

/// An attack that arrives later than this before a lock could not have changed the move.
const REACTION: Micros = 500 * MILLISECOND;

/// A place in a track.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Playhead {
    /// The keys pressed since this was last emptied, so that a short tap can be shown.
    pub(crate) tapped: Keys,
    cursor: Cursor,
    changes_done: usize,
}

/// A board part of the way through its track.
#[derive(Clone, Debug)]
pub(crate) struct Playback {
    pub(crate) state: GameState,
    pub(crate) playhead: Playhead,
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

impl Playhead {
    /// Plays on to the time `until`, or to the first input at which `stops` holds.
    pub(crate) fn play(
        &mut self,
        state: &mut GameState,
        track: &Track,
        until: Micros,
        stops: impl Fn(&GameState, &Playhead) -> bool,
    ) {
        while !state.is_over() {
            let Some(next) = self.next(track).filter(|next| next.at() <= until) else {
                return state.advance(until);
            };
            state.advance(next.at());
            if stops(state, self) {
                return;
            }
            match next {
                Next::Change(changed) => {
                    state.apply(changed.change);
                    self.changes_done += 1;
                }
                Next::Input(input, after) => {
                    state.input(input.key, input.pressed);
                    if input.pressed {
                        self.tapped.set(input.key, true);
                    }
                    self.cursor = after;
                }
            }
        }
    }

    /// The game time of the track's next input or change.
    pub(crate) fn next_at(&self, track: &Track) -> Option<Micros> {
        self.next(track).as_ref().map(Next::at)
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
    pub(crate) at: Micros,
    pub(crate) placement: Placement,
    pub(crate) clear: Clear,
    pub(crate) finesse: Option<Finesse>,
    pub(crate) is_piloted: bool,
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
    pub(crate) end: GameState,
}

impl Timeline {
    /// `state` is the board before its first input.
    pub(crate) fn new(mut state: GameState, track: Track, end: Micros) -> Timeline {
        let (goal, mut playhead) = (state.setup.rules.goal, Playhead::default());
        let (mut checkpoints, mut locks, mut splits) = (Vec::new(), Vec::new(), Vec::new());
        let mut is_done = false;
        while !is_done {
            checkpoints.push(Playback { state: state.clone(), playhead });
            let until = end.min(state.now + CHECKPOINT_EVERY.0);
            let inputs = playhead.cursor.inputs_before() + CHECKPOINT_EVERY.1;
            let is_full = |playhead: &Playhead| playhead.cursor.inputs_before() >= inputs;
            playhead.play(&mut state, &track, until, |_, playhead| is_full(playhead));
            is_done = state.is_over() || (until == end && !is_full(&playhead));
            for GameEvent { timed, finesse, is_piloted } in state.events.drain(..) {
                if let Event::Locked(lock) = timed.event {
                    let (at, placement, clear) = (timed.at, lock.into(), lock.clear);
                    locks.push(Placed { at, placement, clear, finesse, is_piloted });
                    let progress = crate::stats::progress(&lock, goal);
                    splits.extend((0..progress).map(|_| timed.at / MILLISECOND));
                }
            }
        }
        Timeline { track, checkpoints, locks, splits, end: state }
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
    pub(crate) fn before_piece(&self, index: usize) -> GameState {
        let mut state = self.at_piece(index as u32).state;
        let time = |changed: &Changed| Micros::from(changed.at_ms) * MILLISECOND;
        let changes = &self.track.changes;
        let earlier = changes
            [..changes.partition_point(|changed| time(changed) <= self.locks[index].at)]
            .iter()
            .rev();
        let mut since = earlier.take_while(|changed| time(changed) > state.now);
        if let Some(round) = since.find(|changed| changed.change == Change::NextRound) {
            state = self.replay_to(time(round), index as u32 + 1).state;
        }
        while let (None, Some(spawn)) = (state.game.piece(), state.next_deadline()) {
            state.advance(spawn);
        }
        let (spawn, lock) = (state.now, self.locks[index].at);
        let later = changes[changes.partition_point(|changed| time(changed) <= spawn)..].iter();
        for changed in later.take_while(|changed| time(changed) + REACTION <= lock) {
            if let Change::Garbage(_) = changed.change {
                state.apply(changed.change);
            }
        }
        state
    }

    /// For each round that has ended: the pieces placed by then, and whether it was won.
    pub(crate) fn round_ends(&self) -> impl Iterator<Item = (usize, bool)> {
        self.track.changes.iter().filter_map(|changed| {
            let Change::RoundOver { won } = changed.change else { return None };
            let is_by_then = |lock: &Placed| lock.at / MILLISECOND <= changed.at_ms.into();
            Some((self.locks.partition_point(is_by_then), won))
        })
    }

    /// The time of the first input after `time`, or of the last before it. Past the last or the
    /// first, it is the game's end or start.
    pub(crate) fn input_near(&self, time: Micros, later: bool) -> Micros {
        let first = self.track.inputs.read(Cursor::default());
        let inputs = std::iter::successors(first, |&(_, after)| self.track.inputs.read(after));
        let mut times = inputs.map(|(input, _)| Micros::from(input.at_ms) * MILLISECOND);
        if later {
            times.find(|&at| at > time).unwrap_or(Micros::MAX)
        } else {
            times.take_while(|&at| at < time).last().unwrap_or(0)
        }
    }

    /// The presses and releases from the lock before that of `locks[index]` up to its own.
    pub(crate) fn inputs_of_piece(&self, index: usize) -> Vec<Input> {
        let [mut cursor, end] =
            [index, index + 1].map(|pieces| self.at_piece(pieces as u32).playhead.cursor);
        let mut inputs = Vec::new();
        while cursor.inputs_before() < end.inputs_before()
            && let Some((input, after)) = self.track.inputs.read(cursor)
        {
            inputs.push(input);
            cursor = after;
        }
        inputs
    }

    fn replay_to(&self, time: Micros, pieces: u32) -> Playback {
        let is_earlier = |at: &Playback| at.state.now <= time && at.state.pieces() < pieces;
        let nearest = self.checkpoints.partition_point(is_earlier).saturating_sub(1);
        let Playback { mut state, mut playhead } = self.checkpoints[nearest].clone();
        playhead.play(&mut state, &self.track, time, |state, _| state.pieces() >= pieces);
        state.events.clear();
        playhead.tapped = Keys::default();
        Playback { state, playhead }
    }
}
