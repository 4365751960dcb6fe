//! What makes one kind of game differ from another.

use crate::{Bounded, Kicks, Size};

/// The level that a game starts at.
pub type Level = Bounded<1, 30>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub start_level: Level,
    /// Whether the level follows the lines cleared.
    pub level_rises: bool,
    pub kicks: Kicks,
    /// Without it, only keys drop or lock a piece.
    pub gravity: bool,
    /// The number of lines that wins the game.
    pub line_goal: Option<u32>,
    /// Topping out empties the board instead of ending the game.
    pub forgiving: bool,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            size: Size::default(),
            start_level: Level::of::<1>(),
            level_rises: true,
            kicks: Kicks::default(),
            gravity: true,
            line_goal: None,
            forgiving: false,
        }
    }
}

impl Rules {
    pub(crate) fn level_at(&self, lines: u32) -> u32 {
        let start = u32::from(self.start_level.get());
        if self.level_rises { start.max(lines / 10 + 1) } else { start }
    }
}
