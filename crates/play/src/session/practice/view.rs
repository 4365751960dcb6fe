//! What the page shows of practice.

use ferromino_engine::{Ending, Shape};
use ferromino_robot::{AllClear, Grade};
use serde::Serialize;
use ts_rs::TS;

use super::{Activity, draft::Draft, drill::DrillScore, puzzles::PuzzleView};
use crate::{
    Phase, Session, View,
    question::{Advice, Ask},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct PracticeView {
    gravity: bool,
    can_undo: bool,
    can_redo: bool,
    /// Once the game has ended, whether that was by reaching its goal.
    ended: Option<bool>,
    all_clear: Option<AllClearView>,
    page: Option<PageView>,
    draft: Option<Draft>,
    puzzle: Option<PuzzleView>,
    drill: Option<DrillScore>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum AllClearView {
    Searching,
    /// The shapes that are left to place, in order.
    Found {
        shapes: Vec<Shape>,
    },
    Impossible,
    Unsure,
}

/// The page of a fumen link that the board came from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
struct PageView {
    index: usize,
    total: usize,
    comment: String,
}

impl Session {
    pub(in crate::session) fn show_practice(&self, view: &mut View) {
        let Some(practice) = &self.practice else { return };
        let game = &self.own.course.game;
        let mut shown = PracticeView {
            gravity: practice.gravity,
            can_undo: practice.at > 0,
            can_redo: practice.at + 1 < practice.history.len(),
            ended: game.ending().map(|ending| ending == Ending::GoalReached),
            all_clear: self.all_clear_view(),
            page: practice.pages.get(practice.page).map(|page| PageView {
                index: practice.page,
                total: practice.pages.len(),
                comment: page.comment.to_string(),
            }),
            draft: None,
            puzzle: None,
            drill: None,
        };
        let is_paused = matches!(view.phase, Phase::Paused { .. });
        match &practice.activity {
            Activity::Free => {}
            Activity::Editing(draft) => shown.draft = Some(draft.clone()),
            Activity::Drill(drill) => {
                shown.drill = Some(drill.score.clone());
                view.field.hint = view.field.piece.and(Some(drill.target.piece.into()));
                view.previews = 0;
            }
            Activity::Puzzles(puzzles) => {
                shown.puzzle = Some(puzzles.view(self.appraisal()));
                if let Some(attempt) = puzzles.attempt.filter(|_| !is_paused) {
                    let better =
                        self.appraisal().filter(|appraisal| appraisal.grade() > Grade::Best);
                    view.field.hint = better.map(|appraisal| appraisal.best[0].piece.into());
                    (view.field.piece, view.field.ghost) =
                        (Some(attempt.played.piece.into()), None);
                }
            }
        }
        view.practice = Some(shown);
    }

    fn all_clear_view(&self) -> Option<AllClearView> {
        let request =
            self.request.as_ref().filter(|request| matches!(request.ask, Ask::AllClear))?;
        let rest = request.rest(&self.own.course.game)?;
        match &request.advice {
            None => Some(AllClearView::Searching),
            Some(Advice::AllClear(AllClear::Impossible)) => Some(AllClearView::Impossible),
            Some(Advice::AllClear(AllClear::Unsure)) => Some(AllClearView::Unsure),
            Some(_) if rest.is_empty() => None,
            Some(_) => Some(AllClearView::Found {
                shapes: rest.iter().map(|placement| placement.piece.shape).collect(),
            }),
        }
    }
}
