//! A game with its statistics: what a live session and a replay have in common.

use ferromino_engine::{Event, Game, Key, MILLISECOND, Micros, Timed};
use ferromino_formats::Claim;

use crate::{Setup, Stats, Tuning};

#[derive(Clone, Debug)]
pub(crate) struct Course {
    pub(crate) setup: Setup,
    pub(crate) tuning: Tuning,
    pub(crate) game: Game,
    pub(crate) stats: Stats,
    /// What has happened and is yet to be shown.
    pub(crate) events: Vec<Timed>,
}

impl Course {
    pub(crate) fn new(setup: Setup, tuning: Tuning) -> Course {
        let game = Game::new(setup.rules, tuning.handling, setup.seed);
        let setup = Setup { rules: *game.rules(), ..setup };
        Course { setup, tuning, game, stats: Stats::default(), events: Vec::new() }
    }

    pub(crate) fn advance(&mut self, until: Micros) {
        let seen = self.events.len();
        self.events.extend(self.game.advance(until));
        self.count_events_after(seen);
    }

    /// Presses or releases a key at the game's present time.
    pub(crate) fn input(&mut self, key: Key, pressed: bool) {
        let seen = self.events.len();
        self.stats.keys += u32::from(pressed);
        self.events.extend(self.game.input(self.game.now(), key, pressed));
        self.count_events_after(seen);
    }

    pub(crate) fn retune(&mut self, tuning: Tuning) {
        self.tuning = tuning;
        self.game.set_handling(tuning.handling);
    }

    pub(crate) fn ms(&self) -> u32 {
        (self.game.now() / MILLISECOND) as u32
    }

    pub(crate) fn claim(&self) -> Claim {
        let tally = self.game.tally();
        Claim { score: tally.score, lines: tally.lines, pieces: tally.pieces, ms: self.ms() }
    }

    fn count_events_after(&mut self, seen: usize) {
        for timed in &self.events[seen..] {
            if let Event::Locked(lock) = &timed.event {
                self.stats.count(lock, timed.at, self.setup.rules.goal);
            }
        }
    }
}
