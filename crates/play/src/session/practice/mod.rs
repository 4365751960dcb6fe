//! Practice: a session whose game can be taken back and changed. Its replay means nothing.

mod command;
mod draft;
mod drill;
mod pages;
mod puzzles;
mod view;

use ferromino_engine::{Event, Game, Goal, Handling, Micros};
use ferromino_formats::fumen::Page;
use ferromino_robot::{Appraisal, Placement};

use super::{Session, request::Request};
use crate::{
    Mode, Setup, Stats,
    course::Course,
    question::{Advice, Ask},
    side::Side,
};
pub use command::Practise;
use draft::Draft;
use drill::Drill;
use puzzles::{Attempt, Puzzles};
pub(crate) use view::PracticeView;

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

    pub(crate) fn with_puzzles(moments: Vec<Course>, now: Micros) -> Option<Session> {
        let mut session = Session::practising(moments.first()?, now);
        session.practice.as_mut()?.activity = Activity::Puzzles(Puzzles::new(moments));
        session.practise(now, Practise::Restart);
        Some(session)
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
