//! A game as it is lived: its mode, the countdown, pauses, its recording, the robot's part in
//! it, and the views to draw.
//!
//! Only the wait for an outside bot reads a clock. The times that this crate takes are readings of
//! any steady clock, in microseconds.

mod course;
mod finesse;
mod links;
mod mode;
mod outside;
mod playback;
mod question;
mod recording;
mod review;
mod session;
mod setup;
mod side;
mod stats;
mod summary;
mod view;
mod viewer;

pub use course::Rounds;
pub use ferromino_formats::{Previews, Tuning, Versus};
pub use ferromino_robot::{RobotLevel, RobotSpeed};
pub use finesse::Finesse;
pub use mode::{Mode, Ranking, UnknownMode};
pub use outside::{BotError, OutsideBot};
pub use question::{Answer, Question};
pub use recording::Recording;
pub use review::{Review, ReviewControl, ReviewView, Verdict};
pub use session::{Practise, Seat, Session};
pub use setup::{Category, Setup};
pub use stats::Stats;
pub use summary::{Cause, Summary};
pub use view::{Effect, Field, Figure, Phase, View};
pub use viewer::{Control, ReplayView, Viewer};
