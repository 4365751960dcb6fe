//! The positions of free play, for undo and redo.

use ferromino_engine::{Game, Goal, Handling};
use serde::{Deserialize, Serialize};

use crate::{Stats, state::GameState};

/// A game as a piece came into play.
#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) game: Game,
    pub(crate) stats: Stats,
}

impl Position {
    /// Only a dig keeps its goal, which is what brings its garbage. A lost game is shown, to be undone.
    pub(super) fn without_end(state: &GameState) -> Position {
        let dug = state.game.tally().dug;
        let is_left_to_dig =
            |goal: &Goal| matches!(goal, Goal::Dig(rows) if dug < u32::from(*rows));
        let game = state.game.rearranged(Handling::default(), |arrangement| {
            arrangement.rules.goal = arrangement.rules.goal.filter(is_left_to_dig);
            arrangement.rules.forgiving = false;
        });
        let mut stats = state.stats;
        stats.opponent = None;
        Position { game, stats }
    }
}

/// How a position came about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    /// It only stands under the editor, for a page that cannot be played.
    Placeholder,
    /// Practice began with it: an empty board, a moment of a game, or a link's page.
    Given,
    /// The player made it in the editor.
    Drawn,
    /// The last given or drawn board, with a new bag.
    Dealt,
    /// The player or the robot played to it.
    Played,
}

/// Never empty.
#[derive(Debug)]
pub(super) struct History {
    steps: Vec<(Origin, Position)>,
    /// The place of the one in play.
    at: usize,
}

impl History {
    pub(super) fn starting_at(origin: Origin, position: Position) -> History {
        History { steps: vec![(origin, position)], at: 0 }
    }

    /// `None` without a step. A place past the end is the last.
    pub(super) fn of(steps: Vec<(Origin, Position)>, at: usize) -> Option<History> {
        Some(History { at: at.min(steps.len().checked_sub(1)?), steps })
    }

    pub(super) fn current(&self) -> &Position {
        &self.steps[self.at].1
    }

    /// From the first position to the one in play.
    pub(super) fn so_far(&self) -> &[(Origin, Position)] {
        &self.steps[..=self.at]
    }

    /// Those that could be redone.
    pub(super) fn undone(&self) -> &[(Origin, Position)] {
        &self.steps[self.at + 1..]
    }

    pub(super) fn is_placeholder(&self) -> bool {
        self.steps[0].0 == Origin::Placeholder
    }

    /// Whether it has anything that the player drew or played.
    pub(super) fn has_work(&self) -> bool {
        self.steps.iter().any(|(origin, _)| matches!(origin, Origin::Drawn | Origin::Played))
    }

    /// What could be redone is lost.
    pub(super) fn push(&mut self, origin: Origin, position: Position) {
        self.steps.truncate(if self.is_placeholder() { 0 } else { self.at + 1 });
        self.at = self.steps.len();
        self.steps.push((origin, position));
    }

    pub(super) fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone().is_empty()
    }

    pub(super) fn undo(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub(super) fn redo(&mut self) {
        self.at = (self.at + 1).min(self.steps.len() - 1);
    }

    /// The position as it was last drawn, given or dealt.
    pub(super) fn start(&self) -> &Position {
        &self.steps[self.start_at()].1
    }

    /// Goes back to that position.
    pub(super) fn rewind(&mut self) {
        self.at = self.start_at();
    }

    fn start_at(&self) -> usize {
        self.so_far().iter().rposition(|(it, _)| *it != Origin::Played).unwrap_or(0)
    }
}
