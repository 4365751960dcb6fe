//! All that the page is told, and what else may be read of the top screen.

use std::sync::Arc;

use ferromino_formats::fumen::FumenError;
use ferromino_play::{
    GameRecord, Phase, Player, Recording, ReplayView, ReviewView, SavedPractice, Stakes, View,
};
use ferromino_store::{Lesson, Notice};
use serde::Serialize;
use ts_rs::TS;

use super::App;
use crate::{
    Alert, ImportProgress, Scope, ScreenId, ScreenKind, Visit,
    screens::{GameResult, Rival, Screen, Watched},
};

#[derive(Debug, Default)]
pub(super) struct Counts {
    snapshots: u64,
    pub(super) launches: u64,
    pub(super) games: u64,
    pub(super) writes: u64,
    pub(super) reviews: u64,
}

/// The payload of the `state` event.
#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub struct Snapshot {
    /// Counts up from 1.
    number: u64,
    /// Counts the times that a page has called `launch`.
    launches: u64,
    /// Counts the games of this run, so that a restart can be told from a game going on.
    serial: u64,
    /// Counts the writes to the player's files, after which the page reads them again.
    writes: u64,
    /// The same for the reviews that have been stored.
    reviews: u64,
    /// The stack, from the menu up.
    screens: Vec<OpenScreen>,
    /// What the top screen takes keys for.
    scope: Scope,
    visit: Visit,
    /// The uppermost game or practice, even under another screen.
    game: Option<View>,
    /// Whether the settings would now give the game other rules.
    outdated: bool,
    /// Comes once the game is over and has been stored, or could not be.
    result: Option<GameResult>,
    /// What the outside bot in the game calls itself.
    bot_name: Option<String>,
    /// The rating, if the game is a match of the ladder.
    stakes: Option<Stakes>,
    /// The left and the right one, if two people play the game.
    players: Option<[Player; 2]>,
    /// Whether leaving the game goes back to a review.
    is_over_review: bool,
    /// The uppermost replay, unless a game or practice is over it.
    replay: Option<ReplayView>,
    review: Option<ReviewView>,
    trial: Option<View>,
    demo: Option<View>,
    /// The keys that the player has used, and is no longer shown.
    learnt: Vec<Lesson>,
    importing: Option<ImportProgress>,
    notices: Vec<Notice>,
    alerts: Vec<Alert>,
}

#[derive(Debug, Serialize, TS)]
struct OpenScreen {
    id: ScreenId,
    kind: ScreenKind,
    /// The import that it shows, if it is that kind.
    import: Option<i64>,
}

impl Snapshot {
    /// Whether a board is taking keys.
    pub fn is_in_play(&self) -> bool {
        self.scope.is_play()
    }

    /// The screen that takes the keys.
    pub fn top(&self) -> ScreenKind {
        self.screens[self.screens.len() - 1].kind
    }

    /// The game whose events are heard. The menu's demo is silent.
    pub fn audible(&self) -> Option<&View> {
        let replay = self.replay.as_ref().map(|replay| &replay.game);
        self.trial.as_ref().or(replay).or(self.game.as_ref())
    }

    /// The music plays in a game, and beside the settings so that its volume can be set.
    pub fn music_level(&self) -> Option<u32> {
        let view = self.trial.as_ref().or(self.game.as_ref())?;
        match view.phase {
            Phase::Paused { .. } | Phase::Over { .. } => None,
            _ => Some(view.level),
        }
    }
}

impl App {
    /// What to draw now. Each effect is in one snapshot only.
    pub fn take_snapshot(&mut self) -> Snapshot {
        self.counts.snapshots += 1;
        let open = |(id, screen): (_, &Screen)| {
            let import = if let Screen::Import(import) = *screen { Some(import) } else { None };
            OpenScreen { id, kind: screen.kind(), import }
        };
        let mut snapshot = Snapshot {
            number: self.counts.snapshots,
            launches: self.counts.launches,
            serial: self.counts.games,
            writes: self.counts.writes,
            reviews: self.counts.reviews,
            screens: self.stack.iter().map(open).collect(),
            scope: self.stack.top().scope(),
            visit: self.stack.visit(),
            game: None,
            outdated: false,
            result: None,
            bot_name: None,
            stakes: None,
            players: None,
            is_over_review: false,
            replay: None,
            review: None,
            trial: None,
            demo: None,
            learnt: self.learnt.iter().copied().collect(),
            importing: self.importing,
            notices: self.notices.showing.clone(),
            alerts: self.notices.alerts.clone(),
        };
        let is_question = |screen: &&mut Screen| matches!(screen, Screen::Confirm(_));
        let mut downwards = self.stack.iter_mut().rev().skip_while(is_question).enumerate();
        for (depth, screen) in downwards.by_ref() {
            match screen {
                Screen::Menu(_) | Screen::Versus(_) if depth == 0 => {
                    snapshot.demo = screen.take_view();
                }
                Screen::Custom(_) | Screen::Settings(_) if depth == 0 => {
                    snapshot.trial = screen.take_view();
                }
                Screen::Review(review) if depth == 0 => snapshot.review = Some(review.view()),
                Screen::Replay(viewer, _) if snapshot.replay.is_none() => {
                    snapshot.replay = Some(viewer.take_view());
                }
                Screen::Game(game) => {
                    snapshot.outdated = game.is_outdated(&self.context);
                    snapshot.result = game.result().cloned();
                    snapshot.bot_name = game.bot().and_then(|bot| bot.name.clone());
                    snapshot.players = game.game.players().cloned();
                    if let Rival::Ladder(rated) = &game.rival {
                        snapshot.stakes = Some(rated.stakes());
                    }
                }
                _ => {}
            }
            if screen.is_played() {
                snapshot.game = screen.take_view();
                break;
            }
        }
        snapshot.is_over_review = matches!(downwards.next(), Some((_, Screen::Review(_))));
        snapshot
    }

    /// The uppermost replay's, to be exported.
    pub fn recording(&self) -> Option<Arc<Recording>> {
        self.stack.iter().rev().find_map(|(_, screen)| match screen {
            Screen::Replay(Watched::Own(viewer), _) => Some(Arc::clone(viewer.recording())),
            _ => None,
        })
    }

    /// The game that the top screen reviews. Its link takes too long to be made under a lock.
    pub fn reviewed(&self) -> Option<Arc<GameRecord>> {
        match self.stack.top() {
            Screen::Review(review) => Some(Arc::clone(review.record())),
            _ => None,
        }
    }

    /// The position that the top screen practises, to be saved under a name.
    pub fn practice_position(&self) -> Option<SavedPractice> {
        match self.stack.top() {
            Screen::Practice(screen) => screen.practice.save_position(),
            _ => None,
        }
    }

    /// The top screen's position as a fumen link or, in practice, the `whole_game` so far.
    pub fn link(&self, whole_game: bool) -> Option<Result<String, FumenError>> {
        match self.stack.top() {
            Screen::Review(review) => Some(review.position_link()),
            Screen::Practice(screen) if whole_game => Some(screen.practice.game_link()),
            Screen::Practice(screen) => Some(screen.practice.game().position_link()),
            Screen::Game(screen) => Some(screen.game.position_link()),
            _ => None,
        }
    }
}
