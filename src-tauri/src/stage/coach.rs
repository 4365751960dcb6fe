//! The coach on stage: a review, and the ways into practice.

use ferromino_engine::Micros;
use ferromino_formats::{Replay, fumen::Page};
use ferromino_play::{Control, Mode, Review, ReviewControl, Session, Verdict};

use super::{Current, Stage};

impl Stage {
    pub(crate) fn serial(&self) -> u64 {
        self.serial
    }

    /// Of the game whose result is on show.
    pub(crate) fn finished_replay(&self) -> Option<Replay> {
        self.game.as_ref().filter(|game| game.session.is_over()).map(|game| game.session.replay())
    }

    /// Opens a review over whatever is showing, or closes it. Returns its number, for its verdicts.
    pub(crate) fn show_review(&mut self, now: Micros, review: Option<Review>) -> u64 {
        self.control_replay(now, Control::Play(false));
        (self.review, self.is_over_review) = (review, false);
        self.reviews += 1;
        self.reviews
    }

    /// Returns whether more are wanted.
    pub(crate) fn hear(&mut self, number: u64, verdict: Verdict) -> bool {
        self.review
            .as_mut()
            .filter(|_| number == self.reviews)
            .is_some_and(|review| review.hear(verdict))
    }

    pub(crate) fn control_review(&mut self, control: ReviewControl) {
        if let Some(review) = &mut self.review {
            review.control(control);
        }
    }

    pub(crate) fn shown_review(&self) -> Option<&Review> {
        self.review.as_ref().filter(|_| !self.is_over_review)
    }

    pub(crate) fn session(&self) -> Option<&Session> {
        self.game.as_ref().map(|game| &game.session)
    }

    /// From the move on show in the review, or else the moment on show in the replay.
    pub(crate) fn play_from_here(&mut self, now: Micros) {
        let from_review = self.shown_review().map(|review| review.play_from_here(now));
        if let Some(session) = from_review.or_else(|| self.viewer.as_ref()?.play_from_here(now)) {
            self.practise_in(now, session);
        }
    }

    pub(crate) fn retry_mistakes(&mut self, now: Micros) {
        if let Some(session) = self.shown_review().and_then(|review| review.retry_mistakes(now)) {
            self.practise_in(now, session);
        }
    }

    pub(crate) fn open_pages(&mut self, now: Micros, pages: Vec<Page>) {
        let (setup, tuning) =
            (self.settings.setup_for_link(self.seed()), self.settings.tuning(Mode::Practice));
        self.practise_in(now, Session::with_pages(setup, tuning, pages, now));
    }

    fn practise_in(&mut self, now: Micros, session: Session) {
        let review = self.review.take();
        self.leave_game(now);
        self.begin(Current::new(session, rand::random()));
        self.retune(now);
        (self.is_over_review, self.review) = (review.is_some(), review);
    }
}
