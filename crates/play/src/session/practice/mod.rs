//! Practice: a session whose game can be taken back and changed. Its replay means nothing.

mod draft;
mod drill;
mod puzzles;
mod view;

use ferromino_engine::{Event, Game, Goal, Handling, Micros, Shape, Spin};
use ferromino_formats::fumen::{FumenError, Page};
use ferromino_robot::{Appraisal, Placement};
use serde::Deserialize;
use ts_rs::TS;

use super::{Session, request::Request};
use crate::{
    Mode, Setup, Stats, Tuning,
    course::Course,
    links::known_pieces,
    question::{Advice, Ask},
    side::Side,
};
use draft::Draft;
use drill::Drill;
use puzzles::{Attempt, Puzzles};
pub(crate) use view::PracticeView;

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

#[derive(Debug)]
pub(super) struct Practice {
    /// The game as each piece came into play, and the place of the one in play now.
    history: Vec<(Game, Stats)>,
    at: usize,
    gravity: bool,
    pages: Vec<Page>,
    /// The page on show, and the last that could be played.
    page: usize,
    played_page: usize,
    activity: Activity,
}

#[derive(Debug)]
enum Activity {
    Free,
    Editing(Draft),
    Drill(Box<Drill>),
    Puzzles(Puzzles),
}

impl Practice {
    /// What could be redone is lost.
    fn push(&mut self, game: Game, stats: Stats) {
        self.history.truncate(self.at + 1);
        self.at = self.history.len();
        self.history.push((game, stats));
    }
}

impl Session {
    /// Practice from where a course stands, with the same pieces to come and without gravity.
    pub(crate) fn practising(from: &Course, now: Micros) -> Session {
        let setup = Setup { mode: Mode::Practice, day: None, versus: None, ..from.setup };
        let game = without_end(&from.game);
        let course = Course {
            aim: Some(from.brief().aim),
            ..Course::around(game.clone(), setup, from.tuning)
        };
        let history = vec![(game, from.stats)];
        let practice = Practice {
            history,
            at: 0,
            gravity: false,
            pages: Vec::new(),
            page: 0,
            played_page: 0,
            activity: Activity::Free,
        };
        let mut session = Session::around(Side::around(course), None, now);
        session.set_up(&practice);
        Session { practice: Some(practice), ..session }
    }

    /// Practice on the pages of a fumen link, from the first. The setup's board must be ten wide.
    pub fn with_pages(setup: Setup, tuning: Tuning, pages: Vec<Page>, now: Micros) -> Session {
        let mut session = Session::practising(&Course::new(setup, tuning), now);
        session.practice = session.practice.take().map(|practice| Practice { pages, ..practice });
        session.practise(now, Practise::Page(0));
        session
    }

    pub(crate) fn with_puzzles(moments: Vec<Course>, now: Micros) -> Option<Session> {
        let mut session = Session::practising(moments.first()?, now);
        session.practice.as_mut()?.activity = Activity::Puzzles(Puzzles::new(moments));
        session.practise(now, Practise::Restart);
        Some(session)
    }

    pub fn position_link(&self) -> Result<String, FumenError> {
        self.own.course.position_link()
    }

    /// The boards that led to this position, a page a piece.
    pub fn game_link(&self) -> Result<String, FumenError> {
        let history =
            self.practice.as_ref().map_or(&[][..], |practice| &practice.history[..=practice.at]);
        let page = |(game, _): &(Game, Stats)| Page {
            field: game.board().to_text(),
            piece: None,
            comment: "".into(),
        };
        self.own.course.link_to(history.iter().map(page))
    }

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

    /// Keeps up with a piece that has locked.
    pub(super) fn coach(&mut self) {
        let Some(mut practice) = self.practice.take() else { return };
        let locked =
            self.own.course.events.iter().rev().find_map(|happening| match happening.timed.event {
                Event::Locked(lock) => Some((Placement::from(lock), happening.finesse.clone())),
                _ => None,
            });
        match (&mut practice.activity, locked) {
            // All that the robot plays at a stretch is one step.
            (Activity::Free, _) if !self.is_piloted() => self.note_progress(&mut practice),
            (Activity::Drill(drill), Some((placed, finesse))) => {
                drill.mark(placed, finesse);
                self.set_up(&practice);
            }
            (Activity::Puzzles(puzzles), Some((played, _))) => {
                puzzles.attempt = Some(Attempt { played, had_hint: self.own.course.was_helped });
                self.request = Some(Request::new(puzzles.current(), Ask::Appraisal(played)));
                self.set_up(&practice);
            }
            // A hold with no room for its piece is no answer.
            (Activity::Puzzles(_), None) if self.own.course.is_over() => self.set_up(&practice),
            _ => {}
        }
        self.practice = Some(practice);
    }

    /// Whether practice has stopped the game, until it gets a command.
    pub(super) fn stands_still(&self) -> bool {
        self.practice.as_ref().is_some_and(|practice| match &practice.activity {
            Activity::Editing(_) => true,
            Activity::Puzzles(puzzles) => puzzles.attempt.is_some(),
            Activity::Free | Activity::Drill(_) => self.own.course.is_over(),
        })
    }

    pub(super) fn allows_autoplay(&self) -> bool {
        self.practice.as_ref().is_none_or(|practice| matches!(practice.activity, Activity::Free))
    }

    fn note_progress(&self, practice: &mut Practice) {
        let Course { game, stats, .. } = &self.own.course;
        if matches!(practice.activity, Activity::Free)
            && game.tally().pieces != practice.history[practice.at].0.tally().pieces
        {
            practice.push(game.clone(), *stats);
        }
    }

    /// Puts on the board what the activity calls for.
    fn set_up(&mut self, practice: &Practice) {
        let (game, stats) = match &practice.activity {
            Activity::Drill(drill) => (drill.game.clone(), Stats::default()),
            Activity::Puzzles(puzzles) => {
                (without_end(&puzzles.current().game), puzzles.current().stats)
            }
            Activity::Free | Activity::Editing(_) => practice.history[practice.at].clone(),
        };
        let gravity = practice.gravity && matches!(practice.activity, Activity::Free);
        let game = match game.ending() {
            Some(_) => game,
            None => game.rearranged(self.tuning.handling, |arrangement| {
                arrangement.rules.gravity = gravity
            }),
        };
        let Course { setup, aim, was_helped, .. } = self.own.course;
        self.own = Side::around(Course {
            stats,
            aim,
            was_helped,
            ..Course::around(game, setup, self.tuning)
        });
        (self.played, self.restart_at) = (self.own.course.now, None);
        self.keys_down.clear();
    }

    fn apply_draft(&mut self, practice: &mut Practice) {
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

    /// A page that cannot be played stays in the editor, which says why. Its piece shows as a hint.
    fn turn_to(&mut self, practice: &mut Practice, index: usize) {
        let page = practice.pages[index].clone();
        let has_own_comment = index == 0 || practice.pages[index - 1].comment != page.comment;
        let placed = || {
            (
                None,
                practice.pages[index..].iter().filter_map(|page| Some(page.piece?.shape)).collect(),
            )
        };
        let (held, queue) = page.quiz().filter(|_| has_own_comment).unwrap_or_else(placed);
        practice.history.truncate(1);
        (practice.at, practice.page) = (0, index);
        practice.activity = Activity::Editing(Draft::new(page.field, held, &queue));
        self.apply_draft(practice);
        practice.history.drain(..std::mem::take(&mut practice.at));
        let (game, _) = &practice.history[0];
        let piece = page.piece.filter(|&piece| game.board().fits(piece));
        self.request =
            Some(Request::showing(game, piece.map(|piece| Placement { piece, spin: Spin::None })));
    }

    fn appraisal(&self) -> Option<&Appraisal> {
        match self.request.as_ref()?.advice.as_ref()? {
            Advice::Appraisal(appraisal) => Some(appraisal),
            _ => None,
        }
    }
}

/// Only a dig keeps its goal, which is what brings its garbage. A lost game is shown, to be undone.
fn without_end(game: &Game) -> Game {
    let is_left_to_dig =
        |goal: &Goal| matches!(goal, Goal::Dig(rows) if game.tally().dug < u32::from(*rows));
    game.rearranged(Handling::default(), |arrangement| {
        arrangement.rules.goal = arrangement.rules.goal.filter(is_left_to_dig);
        arrangement.rules.forgiving = false;
    })
}
