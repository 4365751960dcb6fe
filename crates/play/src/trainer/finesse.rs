//! A round of the finesse drill.

use ferromino_engine::{Game, Rules};

use super::exercise::Exercise;
use crate::{
    Field, Figure, TrainCommand,
    advice::Request,
    practice::{Attempt, Drill, Task},
    training::Done,
    view::{ExerciseView, FinesseRound},
};

#[derive(Debug)]
pub(super) struct FinesseExercise {
    drill: Drill,
    pieces: u32,
    /// Those that were placed with the fewest keys at the first try.
    right: u32,
}

impl FinesseExercise {
    /// Most of the `pieces` go to the `worst` places, if there are any.
    pub(super) fn new(worst: Vec<Figure>, pieces: u32, seed: u64) -> FinesseExercise {
        FinesseExercise { drill: Drill::new(&Rules::default(), worst, seed), pieces, right: 0 }
    }
}

impl Exercise for FinesseExercise {
    fn game(&self) -> Game {
        self.drill.start().game
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        let is_first_try = self.drill.score.miss.is_none();
        self.drill.check(attempt);
        self.right += u32::from(is_first_try && self.drill.score.miss.is_none());
        None
    }

    fn is_waiting(&self) -> bool {
        self.drill.score.right >= self.pieces
    }

    fn offers(&self) -> Vec<TrainCommand> {
        if self.is_waiting() { vec![TrainCommand::Next] } else { Vec::new() }
    }

    fn obey(&mut self, _: TrainCommand) -> Option<Request> {
        None
    }

    fn outcome(&self) -> Option<Done> {
        self.is_waiting().then_some(Done::Finesse { right: self.right, of: self.pieces })
    }

    fn show(&self, field: &mut Field) -> ExerciseView {
        if self.is_waiting() {
            (field.piece, field.ghost) = (None, None);
        }
        field.hint = field.piece.map(|_| self.drill.target.piece.into());
        let (placed, miss) = (self.drill.score.right, self.drill.score.miss.clone());
        ExerciseView::Finesse(FinesseRound { placed, of: self.pieces, miss })
    }
}
