//! Asking a card.

use ferromino_engine::{Game, Handling, Spin};
use ferromino_formats::PlayerConfig;
use ferromino_robot::{Grade, GradedMove, Placement};

use super::{
    exercise::Exercise,
    line::{Guide, show_placed},
};
use crate::{
    Card, Field, Habit, Mode, Setup, TrainCommand,
    advice::Request,
    practice::Attempt,
    question::Ask,
    state::GameState,
    training::Done,
    view::{CardTry, ExerciseView, GradeView, RouteView},
};

#[derive(Debug)]
pub(super) struct CardExercise {
    id: u64,
    habit: Habit,
    is_mirrored: bool,
    state: GameState,
    had_hint: bool,
    hint: Option<Guide>,
    played: Option<Placement>,
    /// With the keys of the better move, if that is no straight drop.
    graded: Option<(GradedMove, Option<RouteView>)>,
    /// Of the first answer.
    was_right: Option<bool>,
}

impl CardExercise {
    /// `None` if its position cannot be played.
    pub(super) fn new(card: &Card) -> Option<CardExercise> {
        let scene = if card.is_mirrored() { card.scene.mirrored() } else { card.scene.clone() };
        let game = scene.game()?;
        let rules = *game.rules();
        let setup = Setup { mode: Mode::Practice, day: None, rules, seed: 0, versus: None };
        let config = PlayerConfig { handling: Handling::default(), previews: scene.previews };
        Some(CardExercise {
            id: card.id,
            habit: card.habit,
            is_mirrored: card.is_mirrored(),
            state: GameState { aim: Some(scene.aim), ..GameState::around(game, setup, config) },
            had_hint: false,
            hint: None,
            played: None,
            graded: None,
            was_right: None,
        })
    }

    fn is_good(&self) -> bool {
        self.graded.as_ref().is_some_and(|(graded, _)| graded.grade() <= Grade::Good)
    }
}

impl Exercise for CardExercise {
    fn game(&self) -> Game {
        self.state.game.clone()
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        (self.played, self.hint) = (Some(attempt.played), None);
        Some(Request::new(&self.state, Ask::Grade(attempt.played)))
    }

    fn hear(&mut self, graded: GradedMove) {
        if self.played.is_none() {
            let placement = graded.best[0];
            self.hint =
                Some(Guide { placement, route: RouteView::if_hidden(&self.state.game, placement) });
            return;
        }
        let route = GradeView::hidden_route(&self.state.game, &graded);
        self.graded = Some((graded, route));
        self.was_right = self.was_right.or(Some(self.is_good() && !self.had_hint));
    }

    fn is_waiting(&self) -> bool {
        self.played.is_some()
    }

    fn offers(&self) -> Vec<TrainCommand> {
        match (self.played, &self.graded) {
            (None, _) => vec![TrainCommand::Hint],
            (Some(_), None) => Vec::new(),
            _ if self.is_good() => vec![TrainCommand::Next, TrainCommand::Retry],
            _ => vec![TrainCommand::Retry, TrainCommand::Next],
        }
    }

    fn obey(&mut self, command: TrainCommand) -> Option<Request> {
        (self.played, self.graded) = (None, None);
        if command != TrainCommand::Hint {
            return None;
        }
        self.had_hint = true;
        // The coach's better move for any other is the hint, so that the coach will accept it.
        let piece = self.state.game.board().landing(self.state.game.piece()?);
        Some(Request::new(&self.state, Ask::Grade(Placement { piece, spin: Spin::None })))
    }

    fn outcome(&self) -> Option<Done> {
        Some(Done::Card { id: self.id, is_right: self.was_right? })
    }

    fn show(&self, field: &mut Field) -> ExerciseView {
        let graded = self.graded.as_ref();
        field.hint = self.hint.as_ref().map(|hint| hint.placement.piece.into());
        if let Some(played) = self.played {
            show_placed(field, played);
            field.hint = graded.and_then(|(graded, _)| GradeView::better_place(graded));
        }
        ExerciseView::Card(CardTry {
            habit: self.habit,
            is_mirrored: self.is_mirrored,
            judgement: graded.map(|(graded, _)| GradeView::of(graded)),
            route: match &self.hint {
                Some(hint) => hint.route.clone(),
                None => graded.and_then(|(_, route)| route.clone()),
            },
            had_hint: self.had_hint,
            is_right: self.was_right == Some(true),
            due_in: None,
        })
    }
}
