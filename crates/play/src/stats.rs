//! The statistics of a game, gathered from its events.

use ferromino_engine::{
    AttackRules, Clear, Game, Goal, Lock, MILLISECOND, Micros, RuleSet, Shape, Spin, Streaks,
};
use serde::Serialize;
use ts_rs::TS;

use crate::{Finesse, Opponent, TapHz, classic_stats::ClassicStats};

/// What a game's events add up to, beyond the engine's tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Stats {
    /// Presses of play keys.
    pub keys: u32,
    /// Clears of one to four lines that were no spin.
    pub plain_clears: [u32; 4],
    /// T-spins of none to three lines.
    full_spins: [u32; 4],
    /// Those of a T.
    mini_spins: u32,
    /// Spins of the other shapes, with or without a clear.
    other_spins: u32,
    all_clears: u32,
    best_combo: u32,
    /// The pieces placed of each shape, in the order I O T S Z J L.
    shapes: [u32; 7],
    /// The pieces placed since the last I.
    pub drought: u32,
    longest_drought: u32,
    /// The pieces whose finesse could be judged.
    pub finesse_judged: u32,
    /// Those of them that took too many keys.
    pub finesse_faults: u32,
    /// The keys too many, over all of those.
    pub extra_keys: u32,
    /// Garbage rows cleared in a dig, and lines in any other game.
    pub progress: u32,
    /// When `progress` last grew.
    progress_ms: u64,
    /// When the latest piece was placed.
    placed_ms: u64,
    /// The row that spins and attack are counted by.
    pub(crate) attack_rules: AttackRules,
    /// The rows that ending the back-to-back run would release.
    surge: u32,
    pub(crate) classic: ClassicStats,
    /// The robot of a versus game, unless it is one of the levels. A category cannot say which.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub(crate) opponent: Option<Opponent>,
}

impl Stats {
    /// The rows that ending the back-to-back would send.
    pub fn surge(&self) -> u32 {
        self.surge
    }

    /// How fast the player tapped in Classic. `None` unless they did so often, and faster than a held key repeats.
    pub fn tap_hz(&self) -> Option<TapHz> {
        self.classic.tap_hz()
    }

    /// With the figures that are read off the game as it stands, and not gathered.
    pub(crate) fn as_of(self, game: &Game) -> Stats {
        Stats {
            attack_rules: game.rulebook().attack_rules(),
            surge: game.surge(),
            classic: self.classic.as_of(game, self.progress),
            ..self
        }
    }

    /// The same where no game runs.
    pub(crate) fn under(self, attack_rules: AttackRules, streaks: Streaks) -> Stats {
        let surge = attack_rules.rulebook(RuleSet::Modern).attack.surge(streaks);
        Stats { attack_rules, surge, ..self }
    }

    pub(crate) fn count_finesse(&mut self, finesse: &Finesse) {
        self.finesse_judged += 1;
        self.finesse_faults += u32::from(finesse.extra_keys() > 0);
        self.extra_keys += finesse.extra_keys();
    }

    pub(crate) fn count(&mut self, lock: &Lock, at: Micros, goal: Option<Goal>) {
        self.count_clear(lock.piece.shape, lock.clear, progress(lock, goal), at);
    }

    /// `gained` is what the piece adds to [`Stats::progress`].
    pub(crate) fn count_clear(&mut self, shape: Shape, clear: Clear, gained: u32, at: Micros) {
        match (clear.spin, usize::from(clear.lines)) {
            (Spin::None, 0) => {}
            (Spin::None, lines) => self.plain_clears[lines - 1] += 1,
            _ if shape != Shape::T => self.other_spins += 1,
            (Spin::Mini, _) => self.mini_spins += 1,
            (Spin::Full, lines) => self.full_spins[lines] += 1,
        }
        self.classic.count_clear(clear.lines);
        self.shapes[shape as usize] += 1;
        self.all_clears += u32::from(clear.all_clear);
        self.best_combo = self.best_combo.max(clear.combo);
        self.drought = if shape == Shape::I { 0 } else { self.drought + 1 };
        self.longest_drought = self.longest_drought.max(self.drought);
        self.placed_ms = at / MILLISECOND;
        if gained > 0 {
            self.progress += gained;
            self.progress_ms = at / MILLISECOND;
        }
    }
}

/// How much a lock adds to [`Stats::progress`].
pub(crate) fn progress(lock: &Lock, goal: Option<Goal>) -> u32 {
    if let Some(Goal::Dig(_)) = goal { lock.dug() } else { lock.clear.lines.into() }
}
