//! Where a piece can go, where it should go, and the keys that take it there.
//!
//! A piece may shift, fall one row and turn, in any order and at leisure. [`routes`] finds its
//! resting places by a plain search, and [`placements`] finds the same ones much faster. A
//! [`Robot`] chooses among them, and an [`InputPlanner`] presses the keys in a game whose clock is running.
//!
//! ```
//! use ferromino_engine::{Board, Game, Rules, Shape};
//! use ferromino_robot::{Aim, Grade, HANDLING, Robot, Visibility};
//!
//! let rules = Rules::default();
//! let board = Board::from_text(rules.size, ["GGGGGGGGG."; 4])?;
//! let game = Game::from_position(rules, HANDLING, 7, board, &[Shape::I]);
//! let visibility = Visibility { aim: Aim::Attack, previews: 5 };
//!
//! let mut robot = Robot::default();
//! let advice = robot.advise(game.clone(), visibility).expect("the I has a place");
//! assert_eq!(advice.piece.sorted_cells(), [(9, 0), (9, 1), (9, 2), (9, 3)]);
//! assert_eq!(robot.grade(game, visibility, advice).grade(), Grade::Best);
//! # Ok::<(), ferromino_engine::BoardError>(())
//! ```

#![warn(missing_docs)]

mod aim;
mod all_clear;
mod book;
mod cancel;
mod classic;
mod deprecated;
mod evaluator;
mod input_planner;
mod movegen;
mod node;
mod opponent;
mod outline;
mod perft;
mod placement;
mod player;
mod position;
mod puzzle;
mod review;
mod routes;
mod search;
mod specialty;
mod stack;
mod style;
#[cfg(feature = "training")]
pub mod training;
mod vectors;

pub use aim::Aim;
pub use all_clear::{
    AllClear, AllClearCount, AllClearRows, Chance, CountError, Outlook, Pattern, PatternError,
    Shortage, all_clear,
};
pub use book::{Bag, Build, Opening, OpeningError, bag_orders};
pub use cancel::CancelToken;
pub use classic::hands::{ClassicHands, ReactionMs, TapHz};
#[cfg(feature = "tuning")]
#[allow(deprecated)]
pub use deprecated::tuning;
#[allow(deprecated)]
pub use deprecated::{Appraisal, Brief, Hands};
pub use input_planner::{HANDLING, InputPlanner, Press, Script};
pub use movegen::{placements, placements_under};
pub use opponent::{Opponent, OpponentSkill, OpponentSpeed, RobotLevel, Tactic};
pub use perft::perft;
pub use placement::{Movement, Placement};
pub use player::Visibility;
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleGoal, PuzzleGoalKind, PuzzleProgress, PuzzleTheme};
pub use review::{COACH_VERSION, Grade, GradedMove, Reason, Strictness};
pub use routes::{Route, Stroke, finesse, routes, routes_under};
pub use search::{Budget, Plan, Robot};
pub use style::{RobotSpeed, Style};
