//! Other games' replays, played again from their keys. Their timing stays in here.

mod film;
mod game;

pub use film::{Film, Frame, Locked, Stage};
pub use game::{Attacks, Ending, GameKind, ImportedGame, Source};
