//! A puzzle, with its tries, hints and solution.

use ferromino_engine::Game;
use ferromino_robot::{Puzzle, PuzzleProgress};

use super::{
    exercise::Exercise,
    line::{Guide, Line, show_placed},
};
use crate::{
    Field, TrainCommand,
    advice::Request,
    practice::Attempt,
    training::{Day, Done, PuzzleResult},
    view::{ExerciseView, PuzzleState, PuzzleTry, RouteView},
};

/// What a puzzle is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stake {
    /// The first try changes the player's rating.
    Rating,
    /// It counts as solved by any try.
    Daily(Day),
    /// There is one try, and no help.
    Rush,
}

#[derive(Debug)]
pub(super) struct PuzzleExercise {
    puzzle: Puzzle,
    stake: Stake,
    line: Line,
    state: PuzzleState,
    done: u32,
    guide: Option<Guide>,
    has_taken_back: bool,
    result: Option<PuzzleResult>,
    was_met: bool,
}

impl PuzzleExercise {
    pub(super) fn new(puzzle: Puzzle, stake: Stake) -> PuzzleExercise {
        PuzzleExercise {
            line: Line::new(Puzzle::rules(), puzzle.board().clone(), puzzle.hold(), puzzle.queue()),
            puzzle,
            stake,
            state: PuzzleState::Open,
            done: 0,
            guide: None,
            has_taken_back: false,
            result: None,
            was_met: false,
        }
    }

    fn judge(&mut self) {
        let progress = self.puzzle.progress(self.line.played());
        if let PuzzleProgress::Open { done } = progress {
            self.done = done;
        }
        self.state = match progress {
            PuzzleProgress::Met => PuzzleState::Met,
            PuzzleProgress::Open { .. } if !self.line.is_spent() => PuzzleState::Open,
            _ => PuzzleState::Failed,
        };
        self.was_met |= self.state == PuzzleState::Met;
        self.result = self.result.or(match self.state {
            PuzzleState::Met if self.has_taken_back => Some(PuzzleResult::Mended),
            PuzzleState::Met => Some(PuzzleResult::Solved),
            PuzzleState::Failed => Some(PuzzleResult::Failed),
            _ => None,
        });
    }

    fn back_to(&mut self, moves: usize) {
        self.has_taken_back |= moves < self.line.played().len();
        self.line.back_to(moves);
        self.judge();
    }

    /// Shows the solution's next piece with all its keys, or its end.
    fn watch(&mut self) {
        let (solution, game) = (self.puzzle.solution(), self.line.game());
        let Some(&placement) = solution.get(self.line.played().len()) else {
            self.state = PuzzleState::Watched;
            return;
        };
        let holds = game.piece().is_some_and(|piece| piece.shape != placement.piece.shape);
        let route = RouteView::of(game, game.board(), placement, holds);
        self.guide = Some(Guide { placement, route });
        self.state =
            PuzzleState::Watching { piece: self.line.played().len() + 1, of: solution.len() };
    }
}

impl Exercise for PuzzleExercise {
    fn game(&self) -> Game {
        self.line.game().clone()
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        self.line.push(attempt.played, attempt.after);
        self.guide = None;
        self.judge();
        None
    }

    fn is_waiting(&self) -> bool {
        self.state != PuzzleState::Open
    }

    fn offers(&self) -> Vec<TrainCommand> {
        use TrainCommand::*;
        match (self.state, self.stake) {
            (PuzzleState::Open, Stake::Rush) => vec![Undo, Retry],
            (_, Stake::Rush) => Vec::new(),
            (PuzzleState::Open, _) => vec![Undo, Retry, Hint, Solution],
            (PuzzleState::Met, _) => vec![Next, Retry],
            (PuzzleState::Failed, _) => vec![Retry, Undo, Hint, Solution, Next],
            (PuzzleState::Watching { .. }, _) => vec![GoOn, Retry, Next],
            (PuzzleState::Watched, _) => vec![Retry, Solution, Next],
        }
    }

    fn obey(&mut self, command: TrainCommand) -> Option<Request> {
        let shown = self.guide.take();
        if matches!(command, TrainCommand::Hint | TrainCommand::Solution) {
            self.result.get_or_insert(PuzzleResult::Failed);
        }
        match command {
            TrainCommand::Undo => self.back_to(self.line.played().len().saturating_sub(1)),
            TrainCommand::Hint => {
                self.guide = Some(self.line.return_to(self.puzzle.solution()));
                self.judge();
            }
            TrainCommand::Solution => {
                self.back_to(0);
                self.watch();
            }
            TrainCommand::GoOn => {
                self.line.play(shown?.placement);
                self.watch();
            }
            TrainCommand::Retry => self.back_to(0),
            TrainCommand::Next => {}
        }
        None
    }

    fn outcome(&self) -> Option<Done> {
        match self.stake {
            Stake::Daily(day) if self.was_met => Some(Done::Daily { day }),
            Stake::Daily(_) => None,
            Stake::Rating | Stake::Rush => Some(Done::Puzzle {
                theme: self.puzzle.theme(),
                rating: self.puzzle.rating(),
                result: self.result?,
            }),
        }
    }

    fn show(&self, field: &mut Field) -> ExerciseView {
        field.hint = self.guide.as_ref().map(|guide| guide.placement.piece.into());
        match (self.state, &self.guide) {
            (PuzzleState::Open, _) => {}
            (_, Some(guide)) => show_placed(field, guide.placement),
            (_, None) => {
                *field = Field { stack: std::mem::take(&mut field.stack), ..Field::default() }
            }
        }
        ExerciseView::Puzzle(PuzzleTry {
            goal: self.puzzle.goal(),
            rating: self.puzzle.rating(),
            moves_left: self.puzzle.queue().len().saturating_sub(self.line.played().len()),
            done: self.done,
            state: self.state,
            result: self.result,
            route: self.guide.as_ref().and_then(|guide| guide.route.clone()),
        })
    }
}
