//! A game's worst moments, each asked again until it is played well.

use std::collections::VecDeque;

use ferromino_robot::{Grade, GradedMove, Strictness};

use super::{
    history::Position,
    task::{Attempt, Task},
};
use crate::{
    Phase, View,
    advice::Request,
    question::Ask,
    state::GameState,
    view::{GradeView, PracticeView, PuzzleView, RouteView},
};

#[derive(Debug)]
pub(super) struct Puzzles {
    /// The first is being asked. The last one stays here once it is solved.
    open: VecDeque<GameState>,
    strictness: Strictness,
    total: usize,
    solved: usize,
    /// The answer and, once the coach has seen it, its grade, until the player goes on.
    attempt: Option<Attempt>,
    graded: Option<GradedMove>,
    /// Of its better move, if that is no straight drop.
    route: Option<RouteView>,
}

impl Puzzles {
    /// There must be a moment.
    pub(super) fn new(moments: Vec<GameState>, strictness: Strictness) -> Puzzles {
        Puzzles {
            strictness,
            total: moments.len(),
            open: moments.into(),
            solved: 0,
            attempt: None,
            graded: None,
            route: None,
        }
    }

    fn is_right(&self) -> bool {
        match (&self.attempt, &self.graded) {
            (Some(attempt), Some(graded)) => graded.grade() <= Grade::Good && !attempt.had_hint,
            _ => false,
        }
    }
}

impl Task for Puzzles {
    fn start(&self) -> Position {
        Position::without_end(&self.open[0])
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        let request = Request::new(&self.open[0], Ask::Grade(attempt.played));
        self.attempt = Some(attempt);
        Some(request)
    }

    fn hear(&mut self, graded: GradedMove) {
        let graded = graded.at(self.strictness);
        self.route = GradeView::hidden_route(&self.open[0].game, &graded);
        self.graded = Some(graded);
    }

    fn is_waiting(&self) -> bool {
        self.attempt.is_some()
    }

    /// A puzzle that was failed comes back after the others.
    fn go_on(&mut self) -> bool {
        if self.graded.is_none() || (self.is_right() && self.open.len() == 1) {
            return false;
        }
        if self.is_right() {
            self.open.pop_front();
            self.solved += 1;
        } else {
            self.open.rotate_left(1);
        }
        (self.attempt, self.graded, self.route) = (None, None, None);
        true
    }

    fn end(&self) -> Option<Position> {
        Some(self.start())
    }

    fn show(&self, view: &mut View, panel: &mut PracticeView) {
        panel.puzzle = Some(PuzzleView {
            solved: self.solved + usize::from(self.is_right()),
            total: self.total,
            index: self.open[0].game.tally().pieces,
            judgement: self.graded.as_ref().map(GradeView::of),
            route: self.route.clone(),
            is_right: self.is_right(),
            had_hint: self.attempt.as_ref().is_some_and(|attempt| attempt.had_hint),
        });
        if let Some(attempt) = &self.attempt
            && !matches!(view.phase, Phase::Paused { .. })
        {
            view.field.piece = Some(attempt.played.piece.into());
            view.field.ghost = None;
            view.field.hint = self.graded.as_ref().and_then(GradeView::better_place);
        }
    }
}
