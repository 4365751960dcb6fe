//! Internal to Ferromino, with no promise to other programs: the game's screens, and what each
//! command does to them.
//!
//! An [`App`] is one stack of screens. It has no window, thread or file. Its caller brings the
//! time, takes [`Snapshot`]s to draw, runs the [`Job`]s that it leaves, and thinks for the robot.
//!
//! ```
//! use ferromino_app::{App, Command, Page, ScreenKind};
//!
//! let mut app = App::default();
//! app.command(0, Command::Open { page: Page::History });
//! assert_eq!(app.take_snapshot().top(), ScreenKind::History);
//! app.command(0, Command::Back);
//! assert_eq!(app.take_snapshot().top(), ScreenKind::Menu);
//! ```

#![warn(missing_docs)]

mod app;
mod command;
pub mod command_line;
mod context;
mod ids;
mod job;
mod keys;
mod notices;
mod preferences;
mod screens;
mod stack;

pub use app::{App, Engagement, Loaded, Search, Snapshot};
pub use command::{Command, DropKind, Ending, Page};
pub use ids::{ScreenId, Visit};
pub use job::{Job, Reviewable, SaveJob};
pub use keys::{Keymaps, Scope};
pub use notices::{Alert, ImportProgress};
pub use preferences::Preferences;
pub use screens::ScreenKind;
