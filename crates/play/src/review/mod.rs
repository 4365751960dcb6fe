//! Going through a finished game with the coach.

mod authors;
mod grading;
mod line;
mod lost_round;
mod opener;
mod own_book;
mod payoff;
mod reviewed;
mod shown;
mod slip;
mod sprint;
mod totals;
mod view;

use std::sync::{Arc, OnceLock};

use ferromino_engine::Micros;
use ferromino_engine::RuleSet;
use ferromino_formats::fumen::FumenError;
use ferromino_robot::{CancelToken, ClassicHands, Opening, Robot, Strictness, TapHz};
use serde::Deserialize;
use ts_rs::TS;

use crate::{GameRecord, Practice, cancel::CancelOnDrop, links, state::GameState};
use authors::Authors;
pub use grading::Grader;
use line::LineStep;
pub use lost_round::{LossCause, LostRound};
pub use opener::Opener;
pub use payoff::Payoff;
pub use reviewed::{Author, ReviewedMove};
use shown::Shown;
pub use slip::{Slip, SlipKind};
pub use sprint::{SprintTime, TimeSpent};
pub use totals::{Fix, Topic};
use totals::{Moment, Totals};
pub use view::ReviewView;

/// What the player can ask of a review.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ReviewControl {
    /// The move with this index, or the last.
    Show(usize),
    /// To the next move or the one before.
    Step {
        /// False goes back.
        forward: bool,
    },
    /// To the next inaccuracy or worse, round the end of the game if need be.
    StepToWeakMove {
        /// False goes back.
        forward: bool,
    },
    /// The robot's next placement from here, and after its last the move itself again.
    FollowRobot,
    /// Grade no more moves.
    Stop,
}

/// The grades of one game as they come in, and the move on show.
#[derive(Debug)]
pub struct GameReview {
    record: Arc<GameRecord>,
    authors: Authors,
    strictness: Strictness,
    own_openers: Vec<Opening>,
    hands: ClassicHands,
    /// Each at that strictness.
    moves: Vec<Option<ReviewedMove>>,
    totals: Totals,
    /// These two are empty until every move has been heard.
    openers: Vec<Opener>,
    lost_rounds: Vec<LostRound>,
    sprint: Option<SprintTime>,
    best_sprint: Option<SprintTime>,
    grading: CancelOnDrop,
    /// Until the player picks a move, the worst so far is on show.
    chosen: Option<usize>,
    /// Which step of the robot's line is on show, from 0, and how many it has.
    line: Option<(usize, usize)>,
    /// Emptied by whatever changes it, so that a view costs little while grades come in.
    shown: OnceLock<Shown>,
}

impl GameReview {
    /// Nothing is graded until its [`grader`](GameReview::grader) is run and its moves are heard. `None` for a
    /// game with no move.
    pub fn new(record: Arc<GameRecord>) -> Option<GameReview> {
        if record.is_empty() {
            return None;
        }
        Some(GameReview {
            moves: vec![None; record.len()],
            authors: Authors::of(&record),
            strictness: Strictness::default(),
            own_openers: Vec::new(),
            hands: record.measured_hands(),
            totals: Totals::new(record.len()),
            openers: Vec::new(),
            lost_rounds: Vec::new(),
            sprint: SprintTime::of(&record),
            best_sprint: None,
            grading: CancelOnDrop::default(),
            chosen: None,
            line: None,
            shown: OnceLock::new(),
            record,
        })
    }

    /// At another strictness than the middle one.
    #[must_use]
    pub fn with_strictness(mut self, strictness: Strictness) -> GameReview {
        self.set_strictness(strictness);
        self
    }

    /// In Classic, grades by the hands that `given` makes of the game's own tap rate.
    #[must_use]
    pub fn with_classic_hands(
        mut self,
        given: impl FnOnce(Option<TapHz>) -> ClassicHands,
    ) -> GameReview {
        self.hands = given(self.record.stats().tap_hz());
        self
    }

    /// Those that it grades by, if the game is Classic.
    pub fn classic_hands(&self) -> Option<ClassicHands> {
        if self.record.setup().rules.set == RuleSet::Classic { Some(self.hands) } else { None }
    }

    /// Grades every move again, which takes no search.
    pub fn set_strictness(&mut self, strictness: Strictness) {
        if strictness == self.strictness {
            return;
        }
        self.strictness = strictness;
        self.totals = Totals::new(self.moves.len());
        self.shown.take();
        for index in 0..self.moves.len() {
            if let Some(reviewed) = self.moves[index].take() {
                self.add(reviewed);
            }
        }
    }

    /// Sets a sprint's time against that of the best of its [peers](GameRecord::peers).
    pub fn compare_with(&mut self, best: SprintTime) {
        self.best_sprint = Some(best);
    }

    /// The game under review.
    pub fn record(&self) -> &Arc<GameRecord> {
        &self.record
    }

    /// The work of grading it.
    pub fn grader(&self) -> Grader {
        Grader {
            record: Arc::clone(&self.record),
            cancel: self.grading.0.clone(),
            hands: self.hands,
        }
    }

    /// Takes in a move of this game, from its grader or from storage and at any strictness. One that
    /// has been heard, or cannot be this game's, is ignored. Returns whether more are wanted.
    pub fn hear(&mut self, reviewed: ReviewedMove) -> bool {
        let is_new = self.moves.get(reviewed.index).is_some_and(Option::is_none);
        if !self.is_stopped() && is_new && !reviewed.graded.best.is_empty() {
            let (on_show, heard) = (self.index(), reviewed.index);
            self.add(self.by_own_book(reviewed));
            if heard == on_show || self.index() != on_show {
                self.shown.take();
            }
            if self.is_complete() {
                self.conclude();
            }
        }
        !self.is_stopped()
    }

    /// Grades and hears each move that has not been heard, one by one on the caller's thread, until
    /// `cancel` is cancelled.
    pub fn grade_rest(&mut self, cancel: &CancelToken) {
        let mut robot = Robot::default();
        robot.set_classic_hands(self.hands);
        for index in 0..self.moves.len() {
            if self.moves[index].is_some() {
                continue;
            }
            let grade = |robot: &mut Robot| self.record.grade_move(index, &self.authors, robot);
            let Some(reviewed) = robot.unless_cancelled(cancel, grade) else { return };
            self.hear(reviewed);
        }
    }

    /// How much it asks of the player.
    pub fn strictness(&self) -> Strictness {
        self.strictness
    }

    /// Whether every move has been heard.
    pub fn is_complete(&self) -> bool {
        self.totals.heard == self.moves.len()
    }

    /// Those that have been graded so far, in the order played and at the review's strictness.
    pub fn moves(&self) -> impl Iterator<Item = &ReviewedMove> {
        self.moves.iter().flatten()
    }

    /// From 0 to 100, of the player's own moves so far, and the same at every strictness. `None`
    /// if there is none, as in a game that the robot played.
    pub fn accuracy(&self) -> Option<f64> {
        if self.authors.subject == Author::Player { self.totals.accuracy() } else { None }
    }

    /// Up to three things to work on, the costliest first.
    pub fn fixes(&self) -> Vec<Fix> {
        self.totals.fixes()
    }

    /// One for each round that began with one, once the review is complete.
    pub fn openers(&self) -> &[Opener] {
        &self.openers
    }

    /// In the order played, once the review is complete.
    pub fn lost_rounds(&self) -> &[LostRound] {
        &self.lost_rounds
    }

    /// Where the time went, if the game is a sprint.
    pub fn sprint(&self) -> Option<&SprintTime> {
        self.sprint.as_ref()
    }

    /// That of the game which it has been [compared with](GameReview::compare_with).
    pub fn best_sprint(&self) -> Option<&SprintTime> {
        self.best_sprint.as_ref()
    }

    /// Changes what is on show.
    pub fn control(&mut self, control: ReviewControl) {
        let (index, last) = (self.index(), self.moves.len() - 1);
        let line = self.line.take();
        self.shown.take();
        self.chosen = Some(match control {
            ReviewControl::Show(index) => index.min(last),
            ReviewControl::Step { forward: true } => (index + 1).min(last),
            ReviewControl::Step { forward: false } => index.saturating_sub(1),
            ReviewControl::StepToWeakMove { forward } => self.weak_move(forward).unwrap_or(index),
            ReviewControl::FollowRobot => {
                let (next, length) =
                    (line.map_or(0, |(step, _)| step + 1), self.robots_line(&self.state()).len());
                if next < length {
                    self.line = Some((next, length));
                }
                index
            }
            ReviewControl::Stop => {
                self.grading.0.cancel();
                index
            }
        });
    }

    /// Practice from just before the move on show.
    pub fn play_from_here(&self, now: Micros) -> Practice {
        Practice::from_position(&self.record.playable_state(self.index()), now)
    }

    /// The worst moments as puzzles, in the order played. `None` if there are none.
    pub fn retry_mistakes(&self, now: Micros) -> Option<Practice> {
        let mut indices: Vec<_> = self.worst().iter().map(|moment| moment.index).collect();
        indices.sort_unstable();
        let moment = |index| GameState { classic_hands: self.hands, ..self.record.state(index) };
        let moments = indices.into_iter().map(moment);
        Practice::with_puzzles(moments.collect(), self.strictness, now)
    }

    /// The position on show as a fumen link.
    pub fn position_link(&self) -> Result<String, FumenError> {
        links::position_link(&self.state())
    }

    fn add(&mut self, reviewed: ReviewedMove) {
        let (index, reviewed) = (reviewed.index, reviewed.at(self.strictness));
        self.totals.add(&reviewed, reviewed.author == self.authors.subject);
        self.moves[index] = Some(reviewed);
    }

    /// Finds what only whole rounds show.
    fn conclude(&mut self) {
        for round in &self.authors.rounds {
            let moves = Vec::from_iter(self.moves[round.moves.clone()].iter().flatten());
            self.openers.extend(Opener::of(&self.record, round, &moves));
            self.lost_rounds.extend(LostRound::of(&self.record, round, &moves));
        }
        for opener in &self.openers {
            for reviewed in self.moves[opener.index..][..opener.moves].iter_mut().flatten() {
                reviewed.graded.book = Some(opener.name.clone());
            }
        }
    }

    /// The weak moves to point out, the costliest first. A beginner is shown one for each fix.
    fn worst(&self) -> Vec<Moment> {
        match self.strictness {
            Strictness::Beginner => self.fixes().iter().map(|fix| fix.example).collect(),
            _ => self.totals.worst.clone(),
        }
    }

    fn shown(&self) -> &Shown {
        self.shown.get_or_init(|| {
            let (index, state) = (self.index(), self.state());
            match self.line {
                Some((step, _)) => Shown::of_step(&state, &self.robots_line(&state)[step]),
                None => {
                    Shown::of_move(&state, &self.record.played(index), self.moves[index].as_ref())
                }
            }
        })
    }

    /// From the move on show, which was made in `state`. A move that was not searched has none.
    fn robots_line(&self, state: &GameState) -> Vec<LineStep> {
        match &self.moves[self.index()] {
            Some(it) if it.author == self.authors.subject => line::steps(state, &it.graded.best),
            _ => Vec::new(),
        }
    }

    fn is_stopped(&self) -> bool {
        self.grading.0.is_cancelled()
    }

    fn weak_move(&self, forward: bool) -> Option<usize> {
        let (index, count) = (self.index(), self.moves.len());
        let mut others = (1..count).map(|by| {
            let ahead = if forward { by } else { count - by };
            (index + ahead) % count
        });
        if self.strictness == Strictness::Beginner {
            let examples = self.worst();
            return others.find(|&other| examples.iter().any(|moment| moment.index == other));
        }
        others.find(|&other| self.moves[other].as_ref().is_some_and(ReviewedMove::is_weak))
    }

    fn index(&self) -> usize {
        self.chosen.or_else(|| self.worst().first().map(|moment| moment.index)).unwrap_or(0)
    }

    fn state(&self) -> GameState {
        self.record.state(self.index())
    }
}
