//! A game as it is lived: its mode, the countdown, pauses, its recording, the robot's part in
//! it, and the views to draw.
//!
//! A [`Match`] is one or two seats on one clock. [`Practice`] is built around a match, a [`Viewer`]
//! plays a [`Recording`] again, and a [`GameReview`] goes through a [`GameRecord`].
//!
//! Only the wait for an outside bot reads a clock. The times that this crate takes are readings of
//! any steady clock, in microseconds.
//!
//! ```
//! use ferromino_engine::{Key, SECOND};
//! use ferromino_play::{Match, Mode, ModeOptions, Recording, SeatId};
//!
//! let options = ModeOptions::default();
//! let (setup, config) = (options.setup(Mode::Sprint, 7, 0), options.config(Mode::Sprint));
//! let mut game = Match::without_countdown(setup, config, 0);
//! game.input(SECOND, SeatId::FIRST, Key::Hard, true);
//!
//! let recording = Recording::from_bytes(&game.replay().to_bytes())?;
//! assert_eq!(recording.summary().tally.pieces, 1);
//! # Ok::<(), ferromino_formats::ReplayError>(())
//! ```

#![warn(missing_docs)]

mod advice;
mod cancel;
mod classic_stats;
mod deprecated;
mod draft;
mod finesse;
mod footage;
mod game_match;
mod habit;
mod insights;
mod ladder_match;
mod links;
mod measured;
mod mode;
mod mode_options;
mod offer;
mod opponent_terms;
mod outside;
mod pairing;
mod playback;
mod practice;
mod question;
mod record;
mod recording;
mod review;
mod seat_id;
mod seats;
mod setup;
mod state;
mod stats;
mod summary;
mod trainer;
mod training;
mod view;
mod viewer;

pub use deprecated::*;
pub use ferromino_formats::{Handicap, Player, PlayerConfig, Previews, Versus};
pub use ferromino_robot::{
    ClassicHands, Opponent, OpponentSkill, OpponentSpeed, ReactionMs, RobotLevel, RobotSpeed,
    Strictness, Tactic, TapHz,
};
pub use finesse::Finesse;
pub use footage::{Footage, ImportLabel};
pub use game_match::Match;
pub use habit::Habit;
pub use insights::{
    Digest, Example, FinesseInsight, HabitInsight, Insights, LossInsight, OpenerInsight, PastGame,
    PieceFinesse, PlaceFinesse, ProgressPoint, Trend,
};
pub use ladder_match::{LadderMatch, Stakes};
pub use mode::{Mode, Ranking, UnknownMode};
pub use mode_options::ModeOptions;
pub use offer::Offer;
pub use outside::{BotError, OutsideBot};
pub use practice::{AllClearCommand, Practice, PracticeCommand, SavedPractice};
pub use question::{Answer, Question};
pub use record::{GameRecord, Peers, RecordedMove};
pub use recording::Recording;
pub use review::{
    Author, Fix, GameReview, Grader, LossCause, LostRound, Opener, Payoff, ReviewControl,
    ReviewView, ReviewedMove, Slip, SlipKind, SprintTime, TimeSpent, Topic,
};
pub use seat_id::SeatId;
pub use setup::{Category, Setup};
pub use state::Rounds;
pub use stats::Stats;
pub use summary::{Cause, Summary};
pub use trainer::{Course, OpenerEntry, OwnOpenerError, TrainingView};
pub use training::{
    Card, FirstStep, Ladder, LadderView, LocalTime, OpenerStep, Outcome, Reset, TrainCommand,
    Training, TrainingPlan,
};
pub use view::{Effect, Field, Figure, Phase, View};
pub use viewer::{Control, ImportViewer, ReplayView, Viewer};
