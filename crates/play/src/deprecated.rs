//! Released names, kept for the programs that use them.

#![allow(deprecated)]

use std::sync::Arc;

use ferromino_engine::{Key, Micros, Shape};
use ferromino_formats::{
    Replay,
    fumen::{FumenError, Page},
};
use ferromino_robot::{Appraisal, Robot, Style};

use crate::{
    Answer, GameRecord, GameReview, Match, Mode, PlayerConfig, Practice, PracticeCommand, Question,
    Recording, ReviewControl, ReviewView, ReviewedMove, SeatId, Setup, Summary, View, Viewer,
    links,
};

#[deprecated = "renamed to `PracticeCommand`"]
pub use crate::PracticeCommand as Practise;
#[deprecated = "renamed to `PlayerConfig`"]
pub use ferromino_formats::Tuning;

/// Whose board a question is about.
#[deprecated = "use `SeatId`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// [`SeatId::FIRST`].
    Player,
    /// [`SeatId::SECOND`].
    Rival,
}

impl Seat {
    fn id(self) -> SeatId {
        SeatId::ALL[self as usize]
    }
}

/// A [`Match`] or a [`Practice`], behind one set of methods.
#[deprecated = "use `Match` or `Practice`"]
#[derive(Debug)]
pub struct Session(Inner);

#[derive(Debug)]
enum Inner {
    Match(Box<Match>),
    Practice(Box<Practice>),
}

impl From<Match> for Session {
    fn from(game: Match) -> Session {
        Session(Inner::Match(game.into()))
    }
}

impl From<Practice> for Session {
    fn from(practice: Practice) -> Session {
        Session(Inner::Practice(practice.into()))
    }
}

#[expect(missing_docs, reason = "each is the method of that name on `Match` or `Practice`")]
impl Session {
    pub fn new(setup: Setup, tuning: PlayerConfig, now: Micros) -> Session {
        match setup.mode {
            Mode::Practice => Practice::new(setup, tuning, now).into(),
            _ => Match::new(setup, tuning, now).into(),
        }
    }

    pub fn without_countdown(setup: Setup, tuning: PlayerConfig, now: Micros) -> Session {
        Match::without_countdown(setup, tuning, now).into()
    }

    pub fn with_pages(
        setup: Setup,
        tuning: PlayerConfig,
        pages: Vec<Page>,
        now: Micros,
    ) -> Session {
        Practice::with_pages(setup, tuning, pages, now).into()
    }

    pub fn resume(saved: Recording) -> Option<Session> {
        Match::resume(&saved).map(Session::from)
    }

    pub fn setup(&self) -> &Setup {
        self.game().setup()
    }

    /// [`Match::config`].
    pub fn tuning(&self) -> PlayerConfig {
        self.game().config()
    }

    pub fn advance(&mut self, now: Micros) {
        self.play(now, |game| game.advance(now));
    }

    pub fn next_deadline(&self) -> Option<Micros> {
        self.game().next_deadline()
    }

    pub fn input(&mut self, now: Micros, key: Key, pressed: bool) {
        self.play(now, |game| game.input(now, SeatId::FIRST, key, pressed));
    }

    pub fn restart_key(&mut self, now: Micros, pressed: bool) {
        self.play(now, |game| game.restart_key(now, pressed));
    }

    pub fn wants_restart(&self) -> bool {
        self.game().wants_restart()
    }

    pub fn set_paused(&mut self, now: Micros, paused: bool) {
        self.play(now, |game| game.set_paused(now, paused));
    }

    /// [`Match::configure`].
    pub fn retune(&mut self, now: Micros, tuning: PlayerConfig) {
        self.play(now, |game| game.configure(now, tuning));
    }

    pub fn retire(&mut self, now: Micros) {
        self.play(now, |game| game.retire(now));
    }

    pub fn accept_forfeit(&mut self, now: Micros) {
        self.play(now, |game| game.accept_forfeit(now));
    }

    pub fn is_over(&self) -> bool {
        self.game().is_over()
    }

    pub fn is_running(&self) -> bool {
        self.game().is_running()
    }

    pub fn summary(&self) -> Summary {
        self.game().summary()
    }

    pub fn replay(&self) -> Replay {
        self.game().replay().into_version_1()
    }

    pub fn take_view(&mut self) -> View {
        match &mut self.0 {
            Inner::Match(game) => game.take_view(),
            Inner::Practice(practice) => practice.take_view(),
        }
    }

    pub fn hand_over(&mut self, now: Micros, style: Option<Style>) {
        self.play(now, |game| game.hand_over(now, style));
    }

    pub fn is_piloted(&self) -> bool {
        self.game().is_piloted()
    }

    pub fn ask_for_hint(&mut self, now: Micros) {
        self.play(now, |game| game.ask_for_hint(now));
    }

    pub fn question_due(&self, seat: Seat) -> Option<Micros> {
        self.game().question_due(seat.id())
    }

    pub fn take_question(&mut self, seat: Seat) -> Option<Question> {
        self.play(0, |game| game.take_question(seat.id()))
    }

    pub fn answer(&mut self, now: Micros, answer: Answer) {
        self.play(now, |game| game.answer(now, answer));
    }

    pub fn play_out(&mut self, robot: &mut Robot, goes_on: impl FnMut(&Summary) -> bool) {
        self.play(0, |game| game.play_out(robot, goes_on));
    }

    /// [`Practice::command`]. It does nothing outside practice.
    pub fn practise(&mut self, now: Micros, command: PracticeCommand) {
        if let Inner::Practice(practice) = &mut self.0 {
            practice.command(now, command);
        }
    }

    pub fn position_link(&self) -> Result<String, FumenError> {
        self.game().position_link()
    }

    pub fn game_link(&self) -> Result<String, FumenError> {
        match &self.0 {
            Inner::Match(game) => links::link(game.setup().rules.size, []),
            Inner::Practice(practice) => practice.game_link(),
        }
    }

    fn game(&self) -> &Match {
        match &self.0 {
            Inner::Match(game) => game,
            Inner::Practice(practice) => practice.game(),
        }
    }

    /// A time in the past leaves the clock where it is.
    fn play<T>(&mut self, now: Micros, act: impl FnOnce(&mut Match) -> T) -> T {
        match &mut self.0 {
            Inner::Match(game) => act(game),
            Inner::Practice(practice) => practice.play(now, act),
        }
    }
}

/// The coach's word on one move.
#[deprecated = "use `ReviewedMove`"]
#[derive(Clone, Debug)]
pub struct Verdict {
    /// The move's place in the game, from 0.
    pub index: usize,
    /// Its loss, and the better move.
    pub appraisal: Appraisal,
    /// The piece that was in play, before any hold.
    pub dealt: Shape,
    reviewed: ReviewedMove,
}

/// A [`GameReview`] of a recording's first seat.
#[deprecated = "use `GameReview`"]
#[derive(Debug)]
pub struct Review {
    review: GameReview,
    recording: Arc<Recording>,
    verdicts: Vec<Option<Verdict>>,
}

#[expect(missing_docs, reason = "each is the method of that name on `GameReview`")]
impl Review {
    pub fn new(recording: Arc<Recording>) -> Option<Review> {
        let record = Arc::new(GameRecord::of_timeline(&recording.first));
        let verdicts = vec![None; record.len()];
        Some(Review { review: GameReview::new(record)?, recording, verdicts })
    }

    /// The game under review.
    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    pub fn hear(&mut self, verdict: Verdict) -> bool {
        let Verdict { index, appraisal, dealt, reviewed } = verdict.clone();
        let graded = appraisal.into_graded(reviewed.graded.played, dealt);
        let is_wanted = self.review.hear(ReviewedMove { index, graded, ..reviewed });
        if is_wanted {
            self.verdicts[index].get_or_insert(verdict);
        }
        is_wanted
    }

    /// [`GameReview::moves`].
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.verdicts.iter().flatten()
    }

    pub fn control(&mut self, control: ReviewControl) {
        self.review.control(control);
    }

    pub fn play_from_here(&self, now: Micros) -> Session {
        self.review.play_from_here(now).into()
    }

    pub fn retry_mistakes(&self, now: Micros) -> Option<Session> {
        self.review.retry_mistakes(now).map(Session::from)
    }

    pub fn position_link(&self) -> Result<String, FumenError> {
        self.review.position_link()
    }

    pub fn view(&self) -> ReviewView {
        self.review.view()
    }
}

impl Recording {
    /// Grades every move of the first seat, until `hear` returns false.
    #[deprecated = "use `GameRecord::grade`"]
    pub fn judge(&self, hear: impl Fn(Verdict) -> bool + Sync) {
        GameRecord::of_timeline(&self.first).grade(|reviewed| {
            let (index, graded) = (reviewed.index, reviewed.graded.clone());
            hear(Verdict { index, dealt: graded.dealt, appraisal: graded.into(), reviewed })
        });
    }
}

impl Viewer {
    /// Practice from the moment on show.
    #[deprecated = "use `Viewer::practice_from_here`"]
    pub fn play_from_here(&self, now: Micros) -> Option<Session> {
        self.practice_from_here(now).map(Session::from)
    }
}
