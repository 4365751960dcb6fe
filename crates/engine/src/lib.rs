//! The rules of Ferromino as a pure state machine: the caller supplies the time and the keys.
//!
//! ```
//! use ferromino_engine::{Game, Handling, Key, Rules};
//!
//! let mut game = Game::new(Rules::default(), Handling::default(), 7);
//! assert_eq!(game.next_deadline(), Some(1_000_000)); // level 1 falls a row a second
//! game.input(250_000, Key::Hard, true);
//! assert_eq!(game.tally().pieces, 1);
//! ```

#![warn(missing_docs)]

mod attack_rules;
mod board;
mod bounded;
mod cartridge;
mod classic;
mod classic_spawn;
mod deprecated;
mod event;
mod game;
mod garbage;
mod gravity;
mod handling;
mod key;
mod kicks;
mod league;
mod modern;
mod piece;
mod queue;
mod random;
mod rulebook;
mod rules;
mod scoring;
mod spin;
mod state;

pub use attack_rules::{AttackRules, UnknownAttackRules};
pub use board::{Board, BoardError, Height, Size, Width};
pub use bounded::{Bounded, OutOfBounds};
pub use cartridge::{Cartridge, Console, Region, Transition};
pub use event::{Ending, Event, Lock, Timed};
pub use game::{Arrangement, Game};
pub use gravity::fall_interval;
pub use handling::{DelayMs, Handling, SoftDrop, SoftDropFactor};
pub use key::{Direction, Key, Keys, Turn};
pub use kicks::{Kicks, Rotation, Turned};
pub use piece::{Facing, Piece, Shape, UnknownShape};
pub use queue::Randomizer;
pub use rulebook::Rulebook;
pub use rules::{ClassicLevel, FallMs, GarbageRows, Goal, Level, LockMs, RuleSet, Rules, Seconds};
pub use scoring::{AttackTable, Clear, PointTable, Streaks, Tally};
pub use spin::{Spin, SpinRule};

/// A time or a duration in microseconds. Game time starts at 0, when the first piece spawns.
pub type Micros = u64;

/// Microseconds in a millisecond.
pub const MILLISECOND: Micros = 1_000;
/// Microseconds in a second.
pub const SECOND: Micros = 1_000_000;
