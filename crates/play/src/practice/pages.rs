//! Practice from a fumen link, and as one. Each page keeps its own moves and edits.

use std::{collections::BTreeMap, sync::Arc};

use ferromino_engine::{Micros, Spin};
use ferromino_formats::{
    PlayerConfig,
    fumen::{self, FumenError, Page},
};
use ferromino_robot::Placement;

use super::{
    Activity, Practice,
    history::{History, Origin, Position},
};
use crate::{Setup, advice::Request, draft::Draft, links, view::PageView};

/// The fumen link that is open.
#[derive(Debug)]
pub(super) struct Link {
    pages: Arc<[Page]>,
    has_moves: bool,
    /// As it is saved.
    pub(super) text: Option<Arc<str>>,
    pub(super) shown: usize,
    /// The last page on show that could be played.
    last_played: Option<usize>,
    /// What has been done on the pages that are not on show.
    pub(super) sheets: BTreeMap<usize, Sheet>,
    /// The game that each page's board is put into.
    blank: Position,
}

/// The work on one page.
#[derive(Debug)]
pub(super) struct Sheet {
    pub(super) history: History,
    /// If the editor is open there.
    pub(super) draft: Option<Draft>,
}

impl Link {
    /// `None` without a page.
    pub(super) fn new(pages: Vec<Page>, blank: Position) -> Option<Link> {
        if pages.is_empty() {
            return None;
        }
        let text = fumen::encode(pages.iter().cloned()).ok().map(Arc::from);
        let has_moves = pages.iter().any(|page| page.piece.is_some());
        Some(Link {
            pages: pages.into(),
            has_moves,
            text,
            shown: 0,
            last_played: None,
            sheets: BTreeMap::new(),
            blank,
        })
    }

    pub(super) fn len(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn view(&self) -> PageView {
        let comment = self.pages[self.shown].comment.to_string();
        PageView { index: self.shown, total: self.pages.len(), comment, has_moves: self.has_moves }
    }

    /// A page as the link has it. One that cannot be played is in the editor, which says why.
    fn fresh_sheet(&self, index: usize, config: PlayerConfig) -> Sheet {
        let mut draft = Draft::of_page(&self.pages, index);
        match draft.applied_to(&self.blank.game, &[], config.handling) {
            Ok(game) => {
                let position = Position { game, stats: self.blank.stats };
                Sheet { history: History::starting_at(Origin::Given, position), draft: None }
            }
            Err(problem) => {
                draft.problem = Some(problem);
                let history = History::starting_at(Origin::Placeholder, self.blank.clone());
                Sheet { history, draft: Some(draft) }
            }
        }
    }

    fn can_be_played(&self, index: usize, config: PlayerConfig) -> bool {
        match self.sheets.get(&index) {
            Some(sheet) => !sheet.history.is_placeholder(),
            None => !self.fresh_sheet(index, config).history.is_placeholder(),
        }
    }
}

impl Practice {
    /// Practice on the pages of a fumen link, from the first. The setup's board must be ten wide.
    pub fn with_pages(
        setup: Setup,
        config: PlayerConfig,
        pages: Vec<Page>,
        now: Micros,
    ) -> Practice {
        let mut practice = Practice::new(setup, config, now);
        practice.link = Link::new(pages, practice.history.current().clone());
        practice.show_page(0);
        practice.set_up(false);
        practice
    }

    /// The pages of the link that is open, for [`GameRecord::of_pages`](crate::GameRecord::of_pages).
    pub fn pages(&self) -> Option<Arc<[Page]>> {
        self.link.as_ref().map(|link| Arc::clone(&link.pages))
    }

    /// The boards that led to this position, a page a piece. With a link open it is every page of
    /// that, each followed by what has been drawn and played on it.
    pub fn game_link(&self) -> Result<String, FumenError> {
        let size = self.game.setup().rules.size;
        let page = |(_, position): &(Origin, Position)| links::page(position.game.board(), None);
        let Some(link) = &self.link else {
            return links::link(size, self.history.so_far().iter().map(page));
        };
        let pages = link.pages.iter().enumerate().flat_map(|(index, original)| {
            let steps = match link.sheets.get(&index) {
                _ if index == link.shown => self.history.so_far(),
                Some(sheet) => sheet.history.so_far(),
                None => &[],
            };
            let is_work = |step: &&(Origin, _)| {
                matches!(step.0, Origin::Drawn | Origin::Dealt | Origin::Played)
            };
            [original.clone()].into_iter().chain(steps.iter().filter(is_work).map(page))
        });
        links::link(size, pages)
    }

    /// Puts the work on this page aside, and shows another. Returns whether there is such a page.
    pub(super) fn turn_to(&mut self, index: usize) -> bool {
        let Some(link) = &mut self.link else { return false };
        if index >= link.len() || index == link.shown {
            return false;
        }
        let placeholder = History::starting_at(Origin::Placeholder, link.blank.clone());
        let history = std::mem::replace(&mut self.history, placeholder);
        let draft = match std::mem::replace(&mut self.activity, Activity::Free) {
            Activity::Editing(draft) => Some(draft),
            _ => None,
        };
        if !history.is_placeholder() {
            link.last_played = Some(link.shown);
        }
        if history.has_work() || draft.is_some() {
            link.sheets.insert(link.shown, Sheet { history, draft });
        }
        self.show_page(index);
        true
    }

    /// Takes up the work on a page, or else the page itself, whose piece shows as a hint.
    pub(super) fn show_page(&mut self, index: usize) {
        let Some(link) = &mut self.link else { return };
        link.shown = index;
        let Sheet { history, draft } = match link.sheets.remove(&index) {
            Some(sheet) => sheet,
            None => link.fresh_sheet(index, self.game.config()),
        };
        let start = &history.so_far()[0].1.game;
        let piece = link.pages[index].piece.filter(|&piece| start.board().fits(piece));
        let placement = piece.map(|piece| Placement { piece, spin: Spin::None });
        self.game.request = Some(Request::showing(start, placement));
        self.history = history;
        self.activity = draft.map_or(Activity::Free, Activity::Editing);
    }

    /// Gives up a page that cannot be played, for one that can. If none can, the link is closed.
    pub(super) fn leave_unplayable_page(&mut self) {
        let Some(link) = &self.link else { return };
        let can_be_played =
            |&index: &usize| index != link.shown && link.can_be_played(index, self.game.config());
        match link.last_played.or_else(|| (0..link.len()).find(can_be_played)) {
            Some(index) => {
                self.turn_to(index);
            }
            None => {
                self.history = History::starting_at(Origin::Given, link.blank.clone());
                self.link = None;
            }
        }
    }
}
