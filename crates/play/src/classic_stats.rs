//! The figures that Classic's players watch, and how fast they tap.

use ferromino_engine::{Direction, Game, MILLISECOND, Micros, SECOND, Transition};
use ferromino_robot::TapHz;
use serde::Serialize;
use ts_rs::TS;

/// A target score is due at this many lines.
const PACE_LINES: u32 = 230;
/// Two taps further apart than this are no burst: holding the key would have been as quick.
const LONGEST_GAP: Micros = 266 * MILLISECOND;
/// A burst of two says little of a player's rate.
const TAPS_TO_MEASURE: u32 = 3;
/// With fewer such bursts a game is not taken for a tapper's.
const BURSTS_TO_MEASURE: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct ClassicStats {
    /// The lines cleared since the last four at once.
    burn: u32,
    /// The score on reaching each of the transitions: the first, level 29 and level 39.
    transitions: [Option<u64>; 3],
    /// The share of a target score that is due by now, in millionths.
    pace_share: u32,
    /// Of the latest burst: its rate in tenths of a tap a second, and the frames to its first tap.
    burst: Option<(u32, u32)>,
    /// The charge of the sideways repeat, and the charge at which it shifts.
    charge: (u8, u8),
    pub(crate) has_head_start: bool,
    #[serde(skip)]
    taps: TapMeter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct TapMeter {
    spawned_at: Micros,
    /// The direction of the burst under way, with the times of its first and its last tap.
    run: Option<(Direction, Micros, Micros)>,
    count: u32,
    /// Of the player's own bursts that are long enough to measure.
    bursts: u32,
    gaps: u32,
    time: Micros,
}

impl ClassicStats {
    /// With the figures that are read off the game. `cleared` is its lines without any head start.
    pub(crate) fn as_of(self, game: &Game, cleared: u32) -> ClassicStats {
        let Some(charge) = game.repeat_charge() else { return self };
        let (rules, console, lines) = (game.rules(), game.rulebook().console(), game.tally().lines);
        // A line is worth one more than the level that it leads to.
        let worth = |line| match rules.level_rises {
            true => u64::from(console.level_at(rules.start_level, line)) + 1,
            false => 1,
        };
        let due: u64 = (lines.saturating_sub(cleared) + 1..=lines.min(PACE_LINES)).map(worth).sum();
        ClassicStats {
            pace_share: (1_000_000 * due / (1..=PACE_LINES).map(worth).sum::<u64>()) as u32,
            charge: (charge, console.repeat().0),
            has_head_start: game
                .rulebook()
                .cartridge()
                .is_some_and(|it| it.starts_before.is_some()),
            ..self
        }
    }

    pub(crate) fn count_clear(&mut self, lines: u8) {
        self.burn = if lines == 4 { 0 } else { self.burn + u32::from(lines) };
    }

    /// The game has just risen to its level.
    pub(crate) fn note_rise(&mut self, game: &Game) {
        for (transition, score) in Transition::ALL.into_iter().zip(&mut self.transitions) {
            if transition.level(game.rules().start_level) == Some(game.level()) {
                *score = Some(game.tally().score);
            }
        }
    }

    pub(crate) fn note_spawn(&mut self, at: Micros) {
        (self.taps.spawned_at, self.taps.run) = (at, None);
    }

    /// A direction has been pressed with a piece in play. The robot's taps are shown, and not measured.
    pub(crate) fn note_tap(&mut self, game: &Game, direction: Direction, is_own: bool) {
        let (taps, now) = (&mut self.taps, game.now());
        let run = taps.run.filter(|&(way, _, last)| way == direction && now - last <= LONGEST_GAP);
        let Some((_, first, last)) = run else {
            (taps.run, taps.count) = (Some((direction, now, now)), 1);
            return;
        };
        (taps.run, taps.count) = (Some((direction, first, now)), taps.count + 1);
        let console = game.rulebook().console();
        let frames = |from, to| console.frame_at(to) - console.frame_at(from);
        let time = console.time_of(frames(first, now).max(1));
        let tenths = (10 * SECOND * u64::from(taps.count - 1) + time / 2) / time;
        self.burst = Some((tenths as u32, frames(taps.spawned_at.min(first), first) as u32 + 1));
        if is_own && taps.count == TAPS_TO_MEASURE {
            (taps.bursts, taps.gaps) = (taps.bursts + 1, taps.gaps + TAPS_TO_MEASURE - 1);
            taps.time += now - first;
        } else if is_own && taps.count > TAPS_TO_MEASURE {
            (taps.gaps, taps.time) = (taps.gaps + 1, taps.time + (now - last));
        }
    }

    /// The mean within the player's bursts. `None` if they are too few, or slower than holding the key.
    pub(crate) fn tap_hz(&self) -> Option<TapHz> {
        let TapMeter { bursts, gaps, time, .. } = self.taps;
        let hz = (SECOND * u64::from(gaps) + time / 2).checked_div(time)?;
        if bursts < BURSTS_TO_MEASURE || hz <= 10 {
            return None;
        }
        TapHz::new(hz.min(TapHz::LIMITS[1].into()) as u16).ok()
    }
}
