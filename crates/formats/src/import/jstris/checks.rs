//! A replay states no result to compare with. These are the things that hold of every real game,
//! and hardly ever of one that was played again wrongly. The strongest check is in the play itself:
//! Jstris records no repeat, fall or hold that was blocked.

use ferromino_engine::{Clear, Tally};

use super::{
    actions::Timed,
    config::{Config, Mode},
};
use crate::import::error::{Figure, SkipReason};

const ULTRA_MS: u32 = 120_000;
const ULTRA_TOLERANCE_MS: u32 = 20;
/// Between the end of a game and the action that ended it.
const END_TOLERANCE_MS: u32 = 10;
/// Between the last action and the end of Ultra's time.
const ULTRA_IDLE_MS: u32 = 500;
/// The same for a game that the player or an opponent ends at any moment. Gravity and the lock
/// delay keep actions coming.
const OPEN_IDLE_MS: u32 = 5_000;
/// PC mode ends when so many pieces have not emptied the board.
const ALL_CLEAR_PIECES: u32 = 10;

/// The actions must fill the time that the config states.
pub(super) fn timing(config: &Config, actions: &[Timed]) -> Result<(), SkipReason> {
    let last = actions.last().ok_or_else(|| SkipReason::Damaged("it has no actions".into()))?;
    let idle_ms = match config.mode {
        Mode::Ultra if config.ms.abs_diff(ULTRA_MS) > ULTRA_TOLERANCE_MS => {
            return Err(SkipReason::Unfinished);
        }
        Mode::Ultra => ULTRA_IDLE_MS,
        Mode::Live | Mode::Practice => OPEN_IDLE_MS,
        _ => END_TOLERANCE_MS,
    };
    if last.ms + idle_ms < config.ms || last.ms > config.ms + END_TOLERANCE_MS {
        return Err(SkipReason::Differs(Figure::Time));
    }
    Ok(())
}

/// Follows the locks, to see that the game ends where its mode ends it.
pub(super) struct GoalCheck {
    mode: Mode,
    /// Whether the mode has ended the game.
    over: bool,
    since_all_clear: u32,
}

impl GoalCheck {
    pub(super) fn new(mode: Mode) -> GoalCheck {
        GoalCheck { mode, over: false, since_all_clear: 0 }
    }

    /// `tally` includes this lock.
    pub(super) fn lock(&mut self, clear: Clear, tally: Tally) -> Result<(), SkipReason> {
        if self.over {
            return Err(SkipReason::Differs(Figure::Pieces));
        }
        self.since_all_clear = if clear.all_clear { 0 } else { self.since_all_clear + 1 };
        self.over = match self.mode {
            Mode::Sprint { lines } => tally.lines >= lines,
            Mode::Cheese { rows } if tally.dug > rows => {
                return Err(SkipReason::Differs(Figure::Lines));
            }
            Mode::Cheese { rows } => tally.dug == rows,
            Mode::AllClears => self.since_all_clear == ALL_CLEAR_PIECES,
            _ => false,
        };
        Ok(())
    }

    pub(super) fn end(&self) -> Result<(), SkipReason> {
        match self.mode {
            Mode::Sprint { .. } | Mode::Cheese { .. } if !self.over => Err(SkipReason::Unfinished),
            _ => Ok(()),
        }
    }
}
