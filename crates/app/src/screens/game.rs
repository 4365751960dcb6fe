//! A game from its countdown to its result, and when it goes to disk.

use std::path::PathBuf;

use ferromino_engine::{Cartridge, MILLISECOND, Micros, RuleSet, Rulebook};
use ferromino_play::{LadderMatch, Match, Mode, Setup};
use ferromino_store::{Name, SaveKey, Standing};
use serde::Serialize;
use ts_rs::TS;

use crate::{Job, SaveJob, Scope, context::Context};

/// The most play that a crash can lose.
const SAVE_EVERY_MS: u32 = 3_000;
/// Keys that were meant for the game must not close its result.
const DEAF_FOR: Micros = 500 * MILLISECOND;
/// The winner of two is watching their own board, and goes on playing for longer.
const DEAF_TO_TWO_FOR: Micros = 1_200 * MILLISECOND;

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct GameResult {
    /// `None` if the game could not be stored.
    standing: Option<Standing>,
}

/// The program in the opponent's seat.
#[derive(Clone, Debug)]
pub(crate) struct Bot {
    pub(crate) program: PathBuf,
    /// Known once it has started.
    pub(crate) name: Option<String>,
}

/// What a game's opponent needs beyond its match.
#[derive(Debug)]
pub(crate) enum Rival {
    /// There is none, or the match says all. Only such a game can be continued later: no file may
    /// name a program to start, and a save would let a rated match be played again from any point.
    Usual,
    Bot(Bot),
    Ladder(LadderMatch),
}

#[derive(Debug)]
pub(crate) struct GameScreen {
    pub(crate) game: Match,
    pub(crate) key: SaveKey,
    pub(crate) rival: Rival,
    /// What the settings made of its mode when it began or was continued.
    on_offer: (Setup, Rulebook),
    stored: Stored,
    /// Comes once the game is over and has been stored, or could not be.
    result: Option<(GameResult, Focus)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stored {
    Nothing,
    /// A save made at this game time, after this many keys.
    Save {
        ms: u32,
        keys: u32,
    },
    Result,
}

/// What a result's keys go to. Only the player's own command leads to the name.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Focus {
    NothingUntil(Micros),
    Buttons,
    Name,
}

impl GameScreen {
    pub(crate) fn new(game: Match, key: SaveKey, rival: Rival, context: &Context) -> GameScreen {
        let on_offer = context.on_offer(game.setup().mode);
        GameScreen { game, key, rival, on_offer, stored: Stored::Nothing, result: None }
    }

    /// Whether the player has chosen other rules for its mode while it has been open.
    pub(crate) fn is_outdated(&self, context: &Context) -> bool {
        let is_rated = matches!(self.rival, Rival::Ladder(_));
        !is_rated && self.settings_have_changed(context) && context.is_outdated(&self.game)
    }

    /// The same game with new pieces, unless the player has chosen otherwise meanwhile.
    pub(crate) fn next_game(&self, now: Micros, context: &Context) -> Match {
        let played = *self.game.setup();
        let mode = played.mode;
        let mut config = context.config(mode);
        let (setup, rulebook) = if played.day.is_some() || self.settings_have_changed(context) {
            (context.next_setup(mode), context.rulebook(mode))
        } else {
            if mode == Mode::Custom {
                config.previews = self.game.config().previews;
            }
            let mut rulebook = *self.game.rulebook();
            // A Classic game that was saved without a cartridge is the last to be played so.
            if played.rules.set == RuleSet::Classic && rulebook.cartridge().is_none() {
                rulebook = Cartridge::default().rulebook();
            }
            (Setup { seed: context.seed(), ..played }, rulebook)
        };
        match self.game.players() {
            Some(two) => context.match_between(now, setup, two.clone()).with_rulebook(rulebook),
            None => Match::new(setup, config, now)
                .with_rulebook(rulebook)
                .with_opponent(self.game.opponent()),
        }
    }

    fn settings_have_changed(&self, context: &Context) -> bool {
        context.on_offer(self.game.setup().mode) != self.on_offer
    }

    pub(super) fn advance(&mut self, now: Micros) {
        self.game.advance(now);
        if let Some((_, focus)) = &mut self.result
            && matches!(*focus, Focus::NothingUntil(at) if at <= now)
        {
            *focus = Focus::Buttons;
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Micros> {
        match self.result {
            Some((_, Focus::NothingUntil(at))) => Some(at),
            _ => self.game.next_deadline(),
        }
    }

    pub(super) fn scope(&self) -> Scope {
        match self.result {
            Some((_, Focus::Buttons)) => Scope::Result,
            Some((_, Focus::Name)) => Scope::Name,
            _ if self.game.is_over() => Scope::Deaf,
            _ if self.game.is_running() => Scope::Play,
            _ => Scope::Paused,
        }
    }

    pub(crate) fn result(&self) -> Option<&GameResult> {
        self.result.as_ref().map(|(result, _)| result)
    }

    /// Once it has been stored.
    pub(super) fn id(&self) -> Option<i64> {
        Some(self.result()?.standing.as_ref()?.id)
    }

    /// A game that could not be stored at first may get its standing later.
    pub(crate) fn show_result(&mut self, now: Micros, standing: Option<Standing>) {
        let deaf_for = if self.game.players().is_some() { DEAF_TO_TWO_FOR } else { DEAF_FOR };
        let focus = self.result.take().map_or(Focus::NothingUntil(now + deaf_for), |(_, it)| it);
        self.result = Some((GameResult { standing }, focus));
    }

    pub(crate) fn type_name(&mut self, typing: bool) {
        match &mut self.result {
            Some((GameResult { standing: Some(_) }, focus @ Focus::Buttons)) if typing => {
                *focus = Focus::Name;
            }
            Some((_, focus @ Focus::Name)) if !typing => *focus = Focus::Buttons,
            _ => {}
        }
    }

    /// Whether it can be continued later.
    pub(crate) fn can_be_saved(&self) -> bool {
        !self.game.is_over() && matches!(self.rival, Rival::Usual) && self.game.has_begun()
    }

    pub(crate) fn has_save(&self) -> bool {
        matches!(self.stored, Stored::Save { .. })
    }

    /// A game is stored once when it ends. Until then it is saved at each pause and every few
    /// seconds, from its first piece on. What the robot plays is only saved at a pause, because
    /// flat out it makes megabytes. A match of two people is stored under the left one's name.
    pub(crate) fn take_job(&mut self, name: &Name) -> Option<Job> {
        let saved_ms = match self.stored {
            Stored::Result => return None,
            Stored::Save { ms, .. } => ms,
            Stored::Nothing => 0,
        };
        let summary = self.game.summary();
        if self.game.is_over() {
            self.stored = Stored::Result;
            let name = self.game.players().map_or_else(|| name.clone(), |[left, _]| left.into());
            return Some(self.job(SaveJob::Finish(summary.into(), self.game.replay(), name)));
        }
        let save = Stored::Save { ms: summary.ms, keys: summary.stats.keys };
        let is_overdue = !self.game.is_piloted() && summary.ms >= saved_ms + SAVE_EVERY_MS;
        let is_time = is_overdue || !self.game.is_running();
        if !is_time || !self.can_be_saved() || self.stored == save {
            return None;
        }
        self.stored = save;
        Some(self.job(SaveJob::Save(self.game.replay())))
    }

    /// What a match of the ladder has to store, at its first piece and at its end.
    pub(crate) fn take_rating(&mut self) -> Option<Job> {
        let Rival::Ladder(rated) = &mut self.rival else { return None };
        rated.take_outcome(&self.game).map(Job::Train)
    }

    pub(crate) fn bot(&self) -> Option<&Bot> {
        if let Rival::Bot(bot) = &self.rival { Some(bot) } else { None }
    }

    pub(crate) fn job(&self, job: SaveJob) -> Job {
        Job::Store(self.key, job.into())
    }
}
