//! The positions of free play, for undo and redo.

use ferromino_engine::{Game, Goal, Handling};

use crate::{Stats, state::GameState};

/// A game as a piece came into play.
#[derive(Clone, Debug)]
pub(super) struct Position {
    pub(super) game: Game,
    pub(super) stats: Stats,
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
        Position { game, stats: state.stats }
    }
}

/// Never empty.
#[derive(Debug)]
pub(super) struct History {
    positions: Vec<Position>,
    /// The place of the one in play.
    at: usize,
}

impl History {
    pub(super) fn starting_at(position: Position) -> History {
        History { positions: vec![position], at: 0 }
    }

    pub(super) fn current(&self) -> &Position {
        &self.positions[self.at]
    }

    /// From the first position to the one in play.
    pub(super) fn so_far(&self) -> &[Position] {
        &self.positions[..=self.at]
    }

    /// What could be redone is lost.
    pub(super) fn push(&mut self, position: Position) {
        self.positions.truncate(self.at + 1);
        self.positions.push(position);
        self.at += 1;
    }

    pub(super) fn can_undo(&self) -> bool {
        self.at > 0
    }

    pub(super) fn can_redo(&self) -> bool {
        self.at + 1 < self.positions.len()
    }

    pub(super) fn undo(&mut self) {
        self.at = self.at.saturating_sub(1);
    }

    pub(super) fn redo(&mut self) {
        self.at = (self.at + 1).min(self.positions.len() - 1);
    }

    pub(super) fn rewind(&mut self) {
        self.at = 0;
    }
}
