//! Practice as it is kept from one run to the next. These fields are a stored format.

use std::{collections::BTreeMap, sync::Arc};

use ferromino_engine::{
    AttackRules, Cartridge, FallMs, Game, Height, Kicks, LockMs, Micros, Randomizer, Region,
    RuleSet, Rules, Seconds, Size, Width,
};
use ferromino_formats::{PlayerConfig, Previews, fumen};
use serde::{Deserialize, Serialize};

use super::{
    Activity, Practice,
    history::{History, Origin, Position},
    pages::{Link, Sheet},
};
use crate::{Mode, Setup, draft::Draft, links::known_pieces};

/// Of the moves on either side of the position in play. Every drawn board is kept.
const MOVES_KEPT: usize = 100;

/// Boards with their holds and known pieces, the rules that they are played by, and any open link.
/// Scores, streaks and tasks are not kept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPractice {
    rules: SavedRules,
    previews: Previews,
    gravity: bool,
    #[serde(default)]
    attack_rules: AttackRules,
    /// Of Classic's cartridge.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    region: Option<Region>,
    link: Option<Arc<str>>,
    /// The page on show, which is 0 without a link.
    page: usize,
    /// By page.
    sheets: BTreeMap<usize, SavedSheet>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRules {
    set: RuleSet,
    width: Width,
    height: Height,
    level: u16,
    level_rises: bool,
    randomizer: Randomizer,
    kicks: Option<Kicks>,
    hold: bool,
    fall_ms: Option<FallMs>,
    lock_ms: LockMs,
    garbage_every_s: Option<Seconds>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedSheet {
    /// Up to the position in play.
    so_far: Vec<(Origin, SavedBoard)>,
    undone: Vec<(Origin, SavedBoard)>,
    draft: Option<SavedBoard>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedBoard {
    /// Rows of letters, the last on the floor.
    rows: Vec<String>,
    hold: String,
    /// From the piece in play on.
    queue: String,
}

impl Practice {
    /// Grows whenever there is something new for [`Practice::save`].
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// All the work so far. `None` if nothing has been drawn, played or opened.
    pub fn save(&self) -> Option<SavedPractice> {
        let draft = match &self.activity {
            Activity::Editing(draft) => Some(draft),
            _ => None,
        };
        if !self.history.has_work() && draft.is_none() && self.link.is_none() {
            return None;
        }
        let config = self.game.config();
        let mut saved = self.with_sheet(SavedSheet::of(&self.history, draft, config));
        if let Some(link) = &self.link {
            saved.link = link.text.clone();
            saved.page = link.shown;
            let shown = saved.sheets.remove(&0).map(|sheet| (link.shown, sheet));
            let others = link.sheets.iter().map(|(&page, Sheet { history, draft })| {
                (page, SavedSheet::of(history, draft.as_ref(), config))
            });
            saved.sheets = others.chain(shown).collect();
        }
        Some(saved)
    }

    /// Only the position on the board. `None` if it has topped out.
    pub fn save_position(&self) -> Option<SavedPractice> {
        let game = &self.game.state().game;
        let position = Position { game: game.clone(), stats: self.game.state().stats };
        if game.ending().is_some() {
            return None;
        }
        let history = History::starting_at(Origin::Drawn, position);
        Some(self.with_sheet(SavedSheet::of(&history, None, self.game.config())))
    }

    /// Takes the work up again. `seed` deals the pieces after the known ones, and the player's
    /// previews give way to those saved. A board that cannot be played is left out.
    pub fn restore(
        saved: &SavedPractice,
        config: PlayerConfig,
        seed: u64,
        now: Micros,
    ) -> Practice {
        let rules = saved.rules.to_rules();
        let setup = Setup { mode: Mode::Practice, day: None, rules, seed, versus: None };
        let config = PlayerConfig { previews: saved.previews, ..config };
        let mut practice = Practice {
            gravity: saved.gravity,
            attack_rules: saved.attack_rules,
            ..Practice::new(setup, config, now)
        };
        let mut blank = practice.history.current().clone();
        if let (RuleSet::Classic, Some(region)) = (rules.set, saved.region) {
            let mut cartridge = Cartridge::default();
            cartridge.region = region;
            blank.game = Game::with_rulebook(cartridge.rulebook(), rules, config.handling, seed);
        }

        let restore =
            |(&page, sheet): (&usize, &SavedSheet)| Some((page, sheet.restore(&blank, config)?));
        let mut sheets: BTreeMap<_, _> = saved.sheets.iter().filter_map(restore).collect();
        let pages = match &saved.link {
            Some(text) if rules.size.width == Size::default().width => fumen::decode(text).ok(),
            _ => None,
        };
        if let Some(mut link) = pages.and_then(|pages| Link::new(pages, blank)) {
            let page = saved.page.min(link.len() - 1);
            link.sheets = sheets;
            practice.link = Some(link);
            practice.show_page(page);
        } else if let Some(Sheet { history, draft }) = sheets.remove(&saved.page) {
            practice.history = history;
            practice.activity = draft.map_or(Activity::Free, Activity::Editing);
        }
        practice.set_up(false);
        practice
    }

    fn with_sheet(&self, sheet: SavedSheet) -> SavedPractice {
        SavedPractice {
            rules: SavedRules::of(self.history.current().game.rules()),
            previews: self.game.config().previews,
            gravity: self.gravity,
            attack_rules: self.attack_rules,
            region: self.history.current().game.rulebook().cartridge().map(|it| it.region),
            link: None,
            page: 0,
            sheets: [(0, sheet)].into(),
        }
    }
}

impl SavedRules {
    fn of(rules: &Rules) -> SavedRules {
        SavedRules {
            set: rules.set,
            width: rules.size.width,
            height: rules.size.height,
            level: rules.start_level,
            level_rises: rules.level_rises,
            randomizer: rules.randomizer,
            kicks: rules.kicks,
            hold: rules.hold,
            fall_ms: rules.fall_ms,
            lock_ms: rules.lock_ms,
            garbage_every_s: rules.garbage_every,
        }
    }

    fn to_rules(self) -> Rules {
        let rules = Rules {
            size: Size { width: self.width, height: self.height },
            start_level: self.level,
            level_rises: self.level_rises,
            randomizer: self.randomizer,
            kicks: self.kicks,
            hold: self.hold,
            fall_ms: self.fall_ms,
            lock_ms: self.lock_ms,
            garbage_every: self.garbage_every_s,
            ..Rules::of(self.set)
        };
        rules.allowed()
    }
}

impl SavedSheet {
    fn of(history: &History, draft: Option<&Draft>, config: PlayerConfig) -> SavedSheet {
        let saved = |(origin, Position { game, .. }): &(Origin, Position)| {
            let draft =
                Draft::new(game.board().to_text(), game.held(), &known_pieces(game, config));
            (*origin, SavedBoard::of(&draft))
        };
        let is_playable = |step: &&(Origin, Position)| step.1.game.ending().is_none();
        let (old, recent) =
            history.so_far().split_at(history.so_far().len().saturating_sub(MOVES_KEPT));
        let old =
            old.iter().filter(|(origin, _)| !matches!(origin, Origin::Played | Origin::Dealt));
        SavedSheet {
            so_far: old.chain(recent).filter(is_playable).map(saved).collect(),
            undone: history
                .undone()
                .iter()
                .take(MOVES_KEPT)
                .filter(is_playable)
                .map(saved)
                .collect(),
            draft: draft.map(SavedBoard::of),
        }
    }

    fn restore(&self, blank: &Position, config: PlayerConfig) -> Option<Sheet> {
        let size = blank.game.rules().size;
        let step = |(origin, board): &(Origin, SavedBoard)| {
            let game = board.to_draft(size)?.applied_to(&blank.game, &[], config.handling).ok()?;
            Some((*origin, Position { game, stats: blank.stats }))
        };
        let mut steps: Vec<_> = self.so_far.iter().filter_map(step).collect();
        let at = steps.len().saturating_sub(1);
        steps.extend(self.undone.iter().filter_map(step));
        let draft = self.draft.as_ref().and_then(|draft| draft.to_draft(size));
        Some(Sheet { history: History::of(steps, at)?, draft })
    }
}

impl SavedBoard {
    fn of(draft: &Draft) -> SavedBoard {
        let Draft { stack, hold, queue, .. } = draft.clone();
        SavedBoard { rows: stack, hold, queue }
    }

    fn to_draft(&self, size: Size) -> Option<Draft> {
        let mut draft = Draft::of_rows(size, &self.rows)?;
        draft.set_pieces(self.hold.clone(), self.queue.clone());
        Some(draft)
    }
}
