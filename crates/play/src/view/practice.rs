//! What the page shows of practice.

use ferromino_engine::Shape;
use ferromino_robot::{Chance, Shortage};
use serde::Serialize;
use ts_rs::TS;

use super::{grade::GradeView, route::RouteView, train::TrainView};
use crate::{draft::Draft, finesse::Miss};

/// The panel beside the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PracticeView {
    pub(crate) gravity: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
    /// Once the game has ended, whether that was by reaching its goal.
    pub(crate) ended: Option<bool>,
    pub(crate) all_clear: Option<AllClearView>,
    /// While they are on show.
    pub(crate) chances: Option<ChancesView>,
    pub(crate) all_clear_drill: Option<AllClearDrillView>,
    pub(crate) page: Option<PageView>,
    pub(crate) draft: Option<Draft>,
    pub(crate) puzzle: Option<PuzzleView>,
    pub(crate) drill: Option<DrillScore>,
    pub(crate) train: Option<TrainView>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum AllClearView {
    Searching,
    /// The shapes that are left to place, in order.
    Found {
        shapes: Vec<Shape>,
    },
    /// With the known pieces. Where there is a shortage, more of them might do it.
    Impossible {
        shortage: Option<Shortage>,
    },
    Unsure,
}

/// The chance of an all-clear over all the ways that the queue can go on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum ChancesView {
    /// The player has no piece, or follows other advice.
    Idle,
    Counting,
    Possible {
        rows: u8,
        chance: Chance,
        best: Vec<BestMove>,
        /// Which of them is on the board.
        outlined: usize,
    },
    /// Within so many rows.
    Hopeless {
        rows: u8,
    },
    Unsure,
}

/// A placement, with the chance that it keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct BestMove {
    pub(crate) shape: Shape,
    pub(crate) chance: Chance,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct AllClearDrillView {
    /// Those that this board still takes.
    pub(crate) pieces: usize,
    pub(crate) step: DrillStep,
    /// The boards that have been cleared, and those of them without a miss or a hint.
    pub(crate) boards: u32,
    pub(crate) clean: u32,
    pub(crate) streak: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DrillStep {
    #[default]
    Playing,
    /// The last piece left no all-clear, and was taken back.
    Missed,
    /// The board is cleared.
    Clean,
    /// It is cleared, after a miss or a hint.
    Helped,
}

/// The page of a fumen link that the board came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct PageView {
    pub(crate) index: usize,
    pub(crate) total: usize,
    pub(crate) comment: String,
    /// Whether any page of the link places a piece, so that it can be reviewed.
    pub(crate) has_moves: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct PuzzleView {
    pub(crate) solved: usize,
    pub(crate) total: usize,
    /// The move's place in its game, from 0.
    pub(crate) index: u32,
    pub(crate) judgement: Option<GradeView>,
    /// To the better move, if that takes a tuck or a spin.
    pub(crate) route: Option<RouteView>,
    /// Whether the answer counts.
    pub(crate) is_right: bool,
    /// Whether it was given after a hint, which never counts.
    pub(crate) had_hint: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(crate) struct DrillScore {
    pub(crate) right: u32,
    pub(crate) tries: u32,
    pub(crate) streak: u32,
    /// What was wrong with the last try at this place.
    pub(crate) miss: Option<Miss>,
}
