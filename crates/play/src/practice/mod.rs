//! Practice: a match whose moves can be taken back and whose board can be changed.

mod all_clear;
mod all_clear_drill;
mod chances;
mod command;
mod course;
mod drill;
mod history;
mod pages;
mod puzzles;
mod saved;
mod task;

use ferromino_engine::{AttackRules, Ending, Event, Game, Micros};
use ferromino_formats::PlayerConfig;
use ferromino_robot::AllClear;

use crate::{
    Match, Mode, Setup, Strictness, View,
    advice::Request,
    draft::Draft,
    question::{Advice, Ask},
    state::{GameEvent, GameState},
    view::{AllClearView, PracticeView},
};
pub use all_clear::AllClearCommand;
use chances::Chances;
pub use command::PracticeCommand;
pub(crate) use drill::Drill;
pub(crate) use history::Position;
use history::{History, Origin};
use pages::Link;
use puzzles::Puzzles;
pub use saved::SavedPractice;
pub(crate) use task::{Attempt, CourseTask, Task};

/// Free play with undo, a board editor and tasks, around one [`Match`]. It never ends by itself.
#[derive(Debug)]
pub struct Practice {
    game: Match,
    activity: Activity,
    history: History,
    gravity: bool,
    /// For every position, whichever row it was reached by.
    attack_rules: AttackRules,
    link: Option<Link>,
    /// While they are on show.
    chances: Option<Chances>,
    revision: u64,
    seen: Seen,
}

/// How far the board had got when it was last followed up.
#[derive(Clone, Copy, Debug, Default)]
struct Seen {
    pieces: u32,
    now: Micros,
}

#[derive(Debug)]
enum Activity {
    Free,
    Editing(Draft),
    Task(Box<dyn Task>),
}

impl Practice {
    /// Starts on an empty board, without gravity.
    pub fn new(setup: Setup, config: PlayerConfig, now: Micros) -> Practice {
        Practice::from_position(&GameState::new(setup, config), now)
    }

    /// From where a game stands, with the same pieces to come and without gravity.
    pub(crate) fn from_position(from: &GameState, now: Micros) -> Practice {
        let setup = Setup { mode: Mode::Practice, day: None, versus: None, ..from.setup };
        let start = Position::without_end(from);
        let state = GameState {
            aim: Some(from.visibility().aim),
            ..GameState::around(start.game.clone(), setup, from.config)
        };
        let mut practice = Practice {
            game: Match::from_position(state, now),
            activity: Activity::Free,
            history: History::starting_at(Origin::Given, start),
            gravity: false,
            attack_rules: from.game.rulebook().attack_rules(),
            link: None,
            chances: None,
            revision: 0,
            seen: Seen::default(),
        };
        practice.set_up(false);
        practice
    }

    /// Asks each moment as a puzzle. `None` if there is none.
    pub(crate) fn with_puzzles(
        moments: Vec<GameState>,
        strictness: Strictness,
        now: Micros,
    ) -> Option<Practice> {
        let practice = Practice::from_position(moments.first()?, now);
        Some(practice.with_task(Box::new(Puzzles::new(moments, strictness))))
    }

    pub(crate) fn with_task(mut self, task: Box<dyn Task>) -> Practice {
        self.activity = Activity::Task(task);
        self.set_up(false);
        self
    }

    /// The same practice by another row of the table of rules.
    #[must_use]
    pub fn with_attack_rules(mut self, attack_rules: AttackRules) -> Practice {
        self.attack_rules = attack_rules;
        self.set_up(false);
        self
    }

    /// Changes the row in free play. The piece in play starts afresh, and any advice is dropped.
    pub fn set_attack_rules(&mut self, now: Micros, attack_rules: AttackRules) {
        self.play(now, |game| game.hand_over(now, None));
        if matches!(self.activity, Activity::Free) && attack_rules != self.attack_rules {
            self.attack_rules = attack_rules;
            self.revision += 1;
            self.game.request = None;
            self.set_up(self.game.state().was_helped);
        }
    }

    /// The match inside. Its replay means nothing.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// Brings the match up to `now` and lets `act` have it, for keys, a pause or the robot. Practice
    /// then follows up whatever has happened on the board.
    pub fn play<T>(&mut self, now: Micros, act: impl FnOnce(&mut Match) -> T) -> T {
        self.game.advance(now);
        self.follow_up();
        let result = act(&mut self.game);
        self.follow_up();
        result
    }

    /// Whether pieces are falling by themselves.
    pub fn has_gravity(&self) -> bool {
        self.game.setup().rules.gravity
    }

    /// Whether the board editor is open.
    pub fn is_editing(&self) -> bool {
        matches!(self.activity, Activity::Editing(_))
    }

    /// What to draw now. Each effect is in one view only.
    pub fn take_view(&mut self) -> View {
        let mut view = self.game.take_view();
        let mut panel = PracticeView {
            gravity: self.gravity,
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            ended: self.game.state().game.ending().map(|ending| ending == Ending::GoalReached),
            all_clear: self.all_clear_view(),
            chances: None,
            all_clear_drill: None,
            page: self.link.as_ref().map(Link::view),
            draft: None,
            puzzle: None,
            drill: None,
            train: None,
        };
        if self.activity.course().is_some() {
            view.field.next.truncate(self.game.state().game.given_pieces());
        }
        match &self.activity {
            Activity::Free => {
                if let Some(chances) = &self.chances {
                    panel.chances = Some(chances.view(&self.game));
                    if view.field.piece.is_some() && view.field.hint.is_none() {
                        view.field.hint = chances.outline();
                    }
                }
            }
            Activity::Editing(draft) => panel.draft = Some(draft.clone()),
            Activity::Task(task) => task.show(&mut view, &mut panel),
        }
        View { practice: Some(panel), ..view }
    }

    fn follow_up(&mut self) {
        let state = self.game.state();
        let had_hint = state.was_helped;
        match &mut self.activity {
            Activity::Free => {
                // All that the robot plays at a stretch is one step.
                let has_moved =
                    state.game.tally().pieces != self.history.current().game.tally().pieces;
                if has_moved && !self.game.is_piloted() {
                    let position = Position { game: state.game.clone(), stats: state.stats };
                    self.history.push(Origin::Played, position);
                    self.revision += 1;
                }
            }
            Activity::Editing(_) => {}
            Activity::Task(task) => {
                let pieces = std::mem::replace(&mut self.seen.pieces, state.pieces());
                if pieces != state.pieces()
                    && let Some(attempt) = latest_attempt(state)
                {
                    let request = task.check(attempt);
                    let next = task.start().game;
                    self.replace_request(request);
                    self.go_on_with(&next, had_hint);
                } else if state.is_over() {
                    // A hold with no room for its piece is no answer.
                    self.set_up(had_hint);
                } else if let Some(Request { advice: Some(Advice::Grade(graded)), .. }) =
                    &self.game.request
                {
                    task.hear(graded.clone());
                    self.game.request = None;
                }
            }
        }
        self.serve_course();
        self.supervise();
    }

    /// Sets up a task's `next` position after a move. If the move stands, it is still to be shown.
    fn go_on_with(&mut self, next: &Game, was_helped: bool) {
        let GameState { game, events, .. } = self.game.state();
        let stands = next.tally() == game.tally() && next.board().rows() == game.board().rows();
        if stands && next.rules() == game.rules() {
            return;
        }
        let events = if stands { events.clone() } else { Vec::new() };
        self.set_up_showing(events, was_helped);
    }

    /// Puts on the board what the activity calls for.
    fn set_up(&mut self, was_helped: bool) {
        self.set_up_showing(Vec::new(), was_helped);
    }

    fn set_up_showing(&mut self, events: Vec<GameEvent>, was_helped: bool) {
        let Position { mut game, stats } = match &self.activity {
            Activity::Task(task) => task.start(),
            Activity::Free | Activity::Editing(_) => self.history.current().clone(),
        };
        let config = self.game.config();
        if game.ending().is_none() {
            let gravity = self.gravity && matches!(self.activity, Activity::Free);
            game = game.rearranged(config.handling, |it| it.rules.gravity = gravity);
        }
        if self.activity.course().is_none() {
            game = game.with_attack_rules(self.attack_rules);
        }
        let GameState { setup, aim, .. } = *self.game.state();
        let state =
            GameState { stats, aim, was_helped, events, ..GameState::around(game, setup, config) };
        self.seen = Seen { pieces: state.pieces(), now: state.now };
        self.game.set_position(state);
        self.supervise();
    }

    /// Holds the match while it has nothing to play, and keeps the chances up with it.
    fn supervise(&mut self) {
        let is_waiting = match &self.activity {
            Activity::Free => false,
            Activity::Editing(_) => true,
            Activity::Task(task) => task.is_waiting(),
        };
        self.game.is_held = is_waiting || self.game.state().is_over();
        self.game.allows_autoplay = matches!(self.activity, Activity::Free);
        match (&mut self.chances, &self.activity) {
            (Some(chances), Activity::Free) => chances.follow(&mut self.game),
            _ => Chances::withdraw(&mut self.game),
        }
        self.order_puzzle();
    }

    fn all_clear_view(&self) -> Option<AllClearView> {
        let request = self.game.request.as_ref()?;
        if !matches!(request.ask, Ask::AllClear) {
            return None;
        }
        let rest = request.rest(&self.game.state().game)?;
        match &request.advice {
            None => Some(AllClearView::Searching),
            Some(Advice::AllClear(AllClear::Impossible)) => {
                Some(AllClearView::Impossible { shortage: None })
            }
            Some(Advice::TooFewPieces(shortage)) => {
                Some(AllClearView::Impossible { shortage: Some(*shortage) })
            }
            Some(Advice::AllClear(AllClear::Unsure)) => Some(AllClearView::Unsure),
            Some(_) if rest.is_empty() => None,
            Some(_) => Some(AllClearView::Found {
                shapes: rest.iter().map(|placement| placement.piece.shape).collect(),
            }),
        }
    }
}

/// The lock that is yet to be shown, if there is one.
fn latest_attempt(state: &GameState) -> Option<Attempt> {
    state.events.iter().rev().find_map(|event| match event.timed.event {
        Event::Locked(lock) => Some(Attempt {
            played: lock.into(),
            after: state.game.clone(),
            finesse: event.finesse.clone(),
            had_hint: state.was_helped,
        }),
        _ => None,
    })
}
