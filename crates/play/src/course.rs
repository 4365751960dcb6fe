//! A game with its statistics and its rounds: what a live session and a replay have in common.

use ferromino_engine::{Event, Game, Key, MILLISECOND, Micros, Timed};
use ferromino_formats::{Change, Claim, Replay, Track};
use ferromino_robot::Brief;
use serde::Serialize;
use ts_rs::TS;

use crate::{Setup, Stats, Tuning};

/// The score of a versus game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Rounds {
    pub won: u16,
    pub lost: u16,
}

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) setup: Setup,
    pub(crate) tuning: Tuning,
    pub(crate) game: Game,
    /// The game's clock, except that this one goes on between rounds.
    pub(crate) now: Micros,
    pub(crate) stats: Stats,
    /// What has happened and is yet to be shown.
    pub(crate) events: Vec<Timed>,
    /// The rows of attack that are yet to be taken to the opponent.
    pub(crate) outgoing: u32,
    pub(crate) was_helped: bool,
    pub(crate) rounds: Rounds,
    /// Between rounds, whether the last one was won.
    pub(crate) round_won: Option<bool>,
    pub(crate) is_forfeited: bool,
}

impl Course {
    pub(crate) fn new(setup: Setup, tuning: Tuning) -> Course {
        let game = Game::new(setup.rules, tuning.handling, setup.seed);
        Course {
            setup: Setup { rules: *game.rules(), ..setup },
            tuning,
            game,
            now: 0,
            stats: Stats::default(),
            events: Vec::new(),
            outgoing: 0,
            was_helped: false,
            rounds: Rounds::default(),
            round_won: None,
            is_forfeited: false,
        }
    }

    pub(crate) fn advance(&mut self, until: Micros) {
        if self.is_over() {
            return;
        }
        if self.round_won.is_none() {
            let seen = self.events.len();
            self.events.extend(self.game.advance(until));
            self.count_events_after(seen);
        }
        self.now = if self.setup.versus.is_some() { self.now.max(until) } else { self.game.now() };
    }

    /// Presses or releases a key at the game's present time.
    pub(crate) fn input(&mut self, key: Key, pressed: bool) {
        let seen = self.events.len();
        self.stats.keys += u32::from(pressed);
        self.events.extend(self.game.input(self.game.now(), key, pressed));
        self.count_events_after(seen);
    }

    pub(crate) fn apply(&mut self, change: Change) {
        match change {
            Change::Retune(tuning) => {
                self.tuning = tuning;
                self.game.set_handling(tuning.handling);
            }
            Change::Help => self.was_helped = true,
            Change::Garbage(rows) => self.game.receive_garbage(rows.into()),
            // Other games have no rounds, and no opponent to give up.
            _ if self.setup.versus.is_none() => {}
            Change::RoundOver { won } => {
                self.round_won = Some(won);
                *if won { &mut self.rounds.won } else { &mut self.rounds.lost } += 1;
            }
            Change::NextRound => {
                self.round_won = None;
                let round = self.rounds.won + self.rounds.lost;
                // Far from the seeds that people type, so that no round repeats another game's.
                self.game.next_round(self.now, self.setup.seed ^ u64::from(round) << 48);
            }
            Change::Forfeit => self.is_forfeited = true,
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self.setup.versus {
            Some(versus) => {
                self.is_forfeited || self.rounds.won.max(self.rounds.lost) >= versus.first_to.get()
            }
            None => self.game.ending().is_some(),
        }
    }

    /// When the game next changes by itself.
    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        self.game.next_deadline().filter(|_| self.round_won.is_none())
    }

    pub(crate) fn brief(&self) -> Brief {
        Brief { aim: self.setup.aim(&self.game), previews: self.tuning.previews.get().into() }
    }

    pub(crate) fn ms(&self) -> u32 {
        (self.now / MILLISECOND) as u32
    }

    pub(crate) fn claim(&self) -> Claim {
        let tally = self.game.tally();
        Claim { score: tally.score, lines: tally.lines, pieces: tally.pieces, ms: self.ms() }
    }

    /// The replay of this course, given the tracks that led to it.
    pub(crate) fn replay(&self, track: &Track, rival: Option<&Track>) -> Replay {
        let Setup { mode, day, rules, seed, versus } = self.setup;
        Replay {
            mode: mode.name().to_owned(),
            day,
            rules,
            seed,
            track: track.clone(),
            rival: versus.zip(rival.cloned()),
            until_ms: self.now.div_ceil(MILLISECOND) as u32,
            claim: self.claim(),
        }
    }

    fn count_events_after(&mut self, seen: usize) {
        for timed in &self.events[seen..] {
            if let Event::Locked(lock) = &timed.event {
                self.stats.count(lock, timed.at, self.setup.rules.goal);
                self.outgoing += lock.sent;
            }
        }
    }
}
