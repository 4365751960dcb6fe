//! Practice from a fumen link, and as one.

use ferromino_engine::{Game, Micros, Spin};
use ferromino_formats::fumen::{FumenError, Page};
use ferromino_robot::Placement;

use super::{Activity, Practice, Practise, draft::Draft};
use crate::{Session, Setup, Stats, Tuning, course::Course, session::request::Request};

impl Session {
    /// Practice on the pages of a fumen link, from the first. The setup's board must be ten wide.
    pub fn with_pages(setup: Setup, tuning: Tuning, pages: Vec<Page>, now: Micros) -> Session {
        let mut session = Session::practising(&Course::new(setup, tuning), now);
        session.practice = session.practice.take().map(|practice| Practice { pages, ..practice });
        session.practise(now, Practise::Page(0));
        session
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

    /// A page that cannot be played stays in the editor, which says why. Its piece shows as a hint.
    pub(super) fn turn_to(&mut self, practice: &mut Practice, index: usize) {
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
}
