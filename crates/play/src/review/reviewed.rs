//! One move as a review keeps it.

use ferromino_engine::Game;
use ferromino_robot::{Grade, GradedMove, Placement, Position, Strictness};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{payoff::Payoff, slip::Slip};
use crate::record::{board_after, clear_of};

/// Whose move it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Author {
    /// Only these count for or against the player.
    Player,
    /// It had the board.
    Robot,
    /// The player had given up, and let the pieces pile up where they came in.
    Nobody,
}

/// A graded move with its place in the game. A review that hears these again needs no search.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// From 0.
    pub index: usize,
    /// What the coach makes of it. A move that is not the player's is not graded and stands as best,
    /// unless the robot played the whole game.
    pub graded: GradedMove,
    /// Whose move it was.
    pub author: Author,
    /// If it is weak at any strictness, and the fingers were to blame.
    pub slip: Option<Slip>,
    /// If it looked weak, but built something that the player then made. It then stands as best.
    pub payoff: Option<Payoff>,
    /// The free rows above the stack once the move was made.
    pub(crate) room: usize,
    pub(crate) pressure: Pressure,
}

/// What a move was up against, in rows.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pressure {
    /// Of the stack, before the move.
    pub(crate) height: u32,
    /// Garbage that had yet to rise.
    pub(crate) waiting: u32,
    /// Garbage on the board, and how much of that the move cleared.
    pub(crate) garbage: u32,
    pub(crate) dug: u32,
    /// The lines that another move would have cleared beyond the played one's.
    pub(crate) passed_up: u8,
}

impl Pressure {
    pub(super) fn of(game: &Game, played: Placement) -> Pressure {
        let garbage = game.board().garbage_rows();
        let choices = Position::of(game, 1, 0).map_or(Vec::new(), |position| position.choices());
        let most = choices.into_iter().map(|it| clear_of(game, it).lines).max().unwrap_or(0);
        Pressure {
            height: game.board().stack_height() as u32,
            waiting: game.waiting_garbage(),
            garbage: garbage as u32,
            dug: garbage.saturating_sub(board_after(game, played).garbage_rows()) as u32,
            passed_up: most.saturating_sub(clear_of(game, played).lines),
        }
    }
}

impl ReviewedMove {
    /// Whether it counts for or against the player.
    pub fn is_own(&self) -> bool {
        self.author == Author::Player
    }

    /// Whether it is the player's own, and an inaccuracy or worse.
    pub fn is_weak(&self) -> bool {
        self.is_own() && self.graded.grade() > Grade::Good
    }

    /// With the loss, grade and reason of another strictness.
    #[must_use]
    pub fn at(self, strictness: Strictness) -> ReviewedMove {
        ReviewedMove { graded: self.graded.at(strictness), ..self }
    }
}
