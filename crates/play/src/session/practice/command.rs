//! What the player can ask of practice.

use ferromino_engine::{Micros, Shape};
use serde::Deserialize;
use ts_rs::TS;

use super::{Activity, Practice, draft::Draft, drill::Drill, without_end};
use crate::{Session, links::known_pieces, question::Ask, session::request::Request};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum Practise {
    Undo,
    Redo,
    /// Back to the first position, or the start of the puzzle.
    Restart,
    Gravity(bool),
    FindAllClear,
    /// Turns to a page of the link that was opened.
    Page(usize),
    Edit,
    /// Fills a cell with a shape's colour, or without one with garbage.
    Fill {
        x: usize,
        y: usize,
        shape: Option<Shape>,
    },
    Erase {
        x: usize,
        y: usize,
    },
    EraseAll,
    Type {
        hold: String,
        queue: String,
    },
    /// Plays the draft, if that can be.
    Apply,
    Drill,
    NextPuzzle,
    /// Leaves the editor, the drill or the puzzles for free play.
    Leave,
}

impl Session {
    /// Does nothing outside practice, or if the command does not fit what is going on.
    pub fn practise(&mut self, now: Micros, command: Practise) {
        if self.practice.is_some() {
            self.hand_over(now, None);
        }
        let Some(mut practice) = self.practice.take() else { return };
        self.note_progress(&mut practice);
        if self.obey(&mut practice, command) {
            self.set_up(&practice);
        }
        self.practice = Some(practice);
    }

    /// Returns whether the piece must start afresh.
    fn obey(&mut self, practice: &mut Practice, command: Practise) -> bool {
        let course = &self.own.course;
        let size = course.setup.rules.size;
        match (command, &mut practice.activity) {
            (Practise::Undo, Activity::Free) => practice.at = practice.at.saturating_sub(1),
            (Practise::Redo, Activity::Free) if practice.at + 1 < practice.history.len() => {
                practice.at += 1
            }
            (Practise::Restart, Activity::Free) => practice.at = 0,
            (Practise::Gravity(on), Activity::Free) => practice.gravity = on,
            (Practise::FindAllClear, Activity::Free) => {
                self.request = Some(Request::new(course, Ask::AllClear));
                return false;
            }
            (Practise::Page(index), Activity::Free | Activity::Editing(_))
                if index < practice.pages.len() =>
            {
                self.turn_to(practice, index)
            }
            (Practise::Edit, Activity::Free) => {
                let (game, _) = &practice.history[practice.at];
                practice.activity = Activity::Editing(Draft::new(
                    game.board().to_text(),
                    game.held(),
                    &known_pieces(game, self.tuning),
                ));
            }
            (Practise::Apply, Activity::Editing(_)) => self.apply_draft(practice),
            (command, Activity::Editing(draft)) if !matches!(command, Practise::Leave) => {
                match command {
                    Practise::Fill { x, y, shape } => {
                        draft.paint(size, (x, y), shape.map_or('G', Shape::letter))
                    }
                    Practise::Erase { x, y } => draft.paint(size, (x, y), '.'),
                    Practise::EraseAll => draft.stack.clear(),
                    Practise::Type { hold, queue } => (draft.hold, draft.queue) = (hold, queue),
                    _ => {}
                }
                draft.problem = None;
                return false;
            }
            (Practise::Drill, Activity::Free) => {
                practice.activity = Activity::Drill(Box::new(Drill::new(
                    &course.setup.rules,
                    course.setup.seed ^ self.seen_at,
                )));
            }
            (Practise::Restart, Activity::Puzzles(puzzles)) if puzzles.attempt.is_none() => {}
            (Practise::NextPuzzle, Activity::Puzzles(puzzles)) => {
                if !self.appraisal().is_some_and(|appraisal| puzzles.go_on(appraisal)) {
                    return false;
                }
                puzzles.attempt = None;
                self.own.course.was_helped = false;
                self.request = None;
            }
            (Practise::Leave, _) => {
                if let Activity::Puzzles(puzzles) = &practice.activity {
                    practice.history =
                        vec![(without_end(&puzzles.current().game), puzzles.current().stats)];
                }
                (practice.activity, self.request, practice.page) =
                    (Activity::Free, None, practice.played_page);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn apply_draft(&mut self, practice: &mut Practice) {
        let Activity::Editing(draft) = &mut practice.activity else { return };
        let (game, stats) = &practice.history[practice.at];
        match draft.applied_to(game, &known_pieces(game, self.tuning), self.tuning.handling) {
            Ok(game) => {
                practice.push(game, *stats);
                practice.played_page = practice.page;
                (practice.activity, self.request) = (Activity::Free, None);
            }
            Err(problem) => draft.problem = Some(problem),
        }
    }
}
