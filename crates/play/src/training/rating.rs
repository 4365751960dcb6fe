//! A player's Glicko-2 rating at puzzles.

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use ts_rs::TS;

/// Low, so that a newcomer's first puzzles can be solved.
const START: f64 = 1000.0;
/// There are no easier puzzles, so a lower rating would only take longer to climb from.
const LOWEST: f64 = 500.0;
/// A puzzle's rating comes from its features and not from players, so it is never sure.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A rating with more deviation than this is shown as provisional.
const SETTLED: f64 = 130.0;

/// How the first try at a puzzle went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PuzzleResult {
    Solved,
    /// Solved after a piece was taken back, which counts as a draw.
    Mended,
    /// Or given up, for a hint or the solution.
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    value: f64,
    deviation: f64,
    volatility: f64,
    pub(crate) tried: u32,
    pub(crate) solved: u32,
}

impl Default for Rating {
    fn default() -> Rating {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::default();
        Rating { value: START, deviation, volatility, tried: 0, solved: 0 }
    }
}

impl Rating {
    /// A theme's first rating, which starts where this overall one stands.
    pub(super) fn unproven(self) -> Rating {
        Rating { value: self.value, ..Rating::default() }
    }

    pub(crate) fn value(self) -> u32 {
        self.glicko().rating.round() as u32
    }

    pub(crate) fn is_settled(self) -> bool {
        self.deviation <= SETTLED
    }

    pub(super) fn after(self, puzzle: u32, result: PuzzleResult) -> Rating {
        let puzzle = Glicko2Rating {
            rating: puzzle.into(),
            deviation: PUZZLE_DEVIATION,
            ..Glicko2Rating::default()
        };
        let outcome = match result {
            PuzzleResult::Solved => Outcomes::WIN,
            PuzzleResult::Mended => Outcomes::DRAW,
            PuzzleResult::Failed => Outcomes::LOSS,
        };
        let (new, _) = glicko2(&self.glicko(), &puzzle, &outcome, &Glicko2Config::new());
        Rating {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility,
            tried: self.tried.saturating_add(1),
            solved: self.solved.saturating_add((result != PuzzleResult::Failed).into()),
        }
    }

    /// Within the range in which the method converges, whatever the file says.
    fn glicko(self) -> Glicko2Rating {
        Glicko2Rating {
            rating: self.value.clamp(LOWEST, 4000.0),
            deviation: self.deviation.clamp(30.0, 350.0),
            volatility: self.volatility.clamp(0.01, 0.2),
        }
    }
}
