//! Practice from a fumen link, and as one.

use ferromino_engine::{Micros, Spin};
use ferromino_formats::{
    PlayerConfig,
    fumen::{FumenError, Page},
};
use ferromino_robot::Placement;

use super::{Activity, Practice, history::History};
use crate::{Setup, advice::Request, draft::Draft, links};

impl Practice {
    /// Practice on the pages of a fumen link, from the first. The setup's board must be ten wide.
    pub fn with_pages(
        setup: Setup,
        config: PlayerConfig,
        pages: Vec<Page>,
        now: Micros,
    ) -> Practice {
        let mut practice = Practice { pages, ..Practice::new(setup, config, now) };
        if !practice.pages.is_empty() {
            practice.turn_to(0);
            practice.set_up(false);
        }
        practice
    }

    /// The boards that led to this position, a page a piece.
    pub fn game_link(&self) -> Result<String, FumenError> {
        let pages = self.history.so_far().iter().map(|it| links::page(it.game.board(), None));
        links::link(self.game.setup().rules.size, pages)
    }

    /// A page that cannot be played stays in the editor, which says why. Its piece shows as a hint.
    pub(super) fn turn_to(&mut self, index: usize) {
        self.page = index;
        self.history.rewind();
        self.activity = Activity::Editing(Draft::of_page(&self.pages, index));
        let start = self.finish_draft().unwrap_or_else(|| self.history.current().clone());
        let piece = self.pages[index].piece.filter(|&piece| start.game.board().fits(piece));
        let placement = piece.map(|piece| Placement { piece, spin: Spin::None });
        self.game.request = Some(Request::showing(&start.game, placement));
        self.history = History::starting_at(start);
    }
}
