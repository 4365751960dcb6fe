//! What a puzzle asks for, and how far a player has got.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a puzzle trains. Each theme has one kind of goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PuzzleTheme {
    /// Building a slot and turning a T into it.
    TSpin,
    /// Emptying the board.
    AllClear,
    /// Getting down through garbage.
    Dig,
    /// Clearing with one piece after another.
    Combo,
    /// Sending rows, by any means.
    Attack,
}

impl PuzzleTheme {
    /// In the order in which they are offered.
    pub const ALL: [PuzzleTheme; 5] = [
        PuzzleTheme::TSpin,
        PuzzleTheme::AllClear,
        PuzzleTheme::Dig,
        PuzzleTheme::Combo,
        PuzzleTheme::Attack,
    ];

    /// As the command line and JSON spell it.
    pub fn name(self) -> &'static str {
        ["t-spin", "all-clear", "dig", "combo", "attack"][self as usize]
    }

    pub(super) fn goal(self, amount: u32) -> PuzzleGoal {
        let kind = match self {
            PuzzleTheme::TSpin => PuzzleGoalKind::TSpin,
            PuzzleTheme::AllClear => PuzzleGoalKind::AllClear,
            PuzzleTheme::Dig => PuzzleGoalKind::Garbage,
            PuzzleTheme::Combo => PuzzleGoalKind::Combo,
            PuzzleTheme::Attack => PuzzleGoalKind::Attack,
        };
        PuzzleGoal { kind, amount }
    }
}

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PuzzleGoalKind {
    /// The lines that one full T-spin clears.
    TSpin,
    /// Empty boards, so the amount is always 1.
    AllClear,
    /// Cleared rows that had garbage in them.
    Garbage,
    /// Pieces in a row that each clear a line.
    Combo,
    /// Rows of attack, starting with no combo or back-to-back.
    Attack,
}

/// What solves a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct PuzzleGoal {
    /// What is counted.
    pub kind: PuzzleGoalKind,
    /// The least that will do.
    pub amount: u32,
}

/// Where some placements leave a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleProgress {
    /// Pieces are left, though there may be no way with them.
    Open {
        /// How much of the goal's amount has been made. A combo that breaks is back at 0.
        done: u32,
    },
    /// The puzzle is solved.
    Met,
    /// The pieces are spent, or a placement could not have been made with them.
    Failed,
}
