//! What the window is showing: the game, its result, the settings' trial board and the notices.

use ferromino_engine::{Key, Micros};
use ferromino_play::{Mode, Session, Summary, View};
use ferromino_store::{Name, Notice, Settings, Standing};
use serde::Serialize;
use ts_rs::TS;

/// The payload of the `state` event.
#[derive(Debug, Serialize, TS)]
#[ts(export)]
pub(crate) struct Snapshot {
    /// Counts up from 1.
    number: u64,
    /// Counts the games of this run, so that a restart can be told from a game going on.
    serial: u64,
    game: Option<View>,
    /// Comes once the game is over and has been stored, or could not be.
    result: Option<GameResult>,
    trial: Option<View>,
    notices: Vec<Notice>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
pub(crate) struct GameResult {
    /// `None` if the game could not be stored.
    standing: Option<Standing>,
}

/// A game that waits to be stored.
pub(crate) struct Finished {
    pub(crate) serial: u64,
    pub(crate) summary: Summary,
    pub(crate) name: Name,
}

#[derive(Default)]
pub(crate) struct Stage {
    settings: Settings,
    /// The mode to start as soon as the page is there to show it.
    opening_mode: Option<Mode>,
    fixed_seed: Option<u64>,
    game: Option<Session>,
    serial: u64,
    /// The serial of the last game that joined `finished`.
    last_finished: u64,
    finished: Vec<Finished>,
    result: Option<GameResult>,
    /// The live board beside the settings. While it is open, it gets the play keys.
    trial: Option<Session>,
    notices: Vec<Notice>,
    snapshots: u64,
}

impl Stage {
    pub(crate) fn new(settings: Settings, opening_mode: Option<Mode>, seed: Option<u64>) -> Stage {
        Stage { settings, opening_mode, fixed_seed: seed, ..Stage::default() }
    }

    pub(crate) fn page_loaded(&mut self, now: Micros) {
        if let Some(mode) = self.opening_mode.take() {
            self.new_game(now, mode);
        }
    }

    pub(crate) fn new_game(&mut self, now: Micros, mode: Mode) {
        self.leave_game(now);
        let seed = self.fixed_seed.unwrap_or_else(rand::random);
        self.game = Some(Session::new(self.settings.setup(mode, seed), now));
        self.serial += 1;
        self.trial = None;
    }

    /// Goes back to the menu. A game that is not over is thrown away.
    pub(crate) fn leave_game(&mut self, now: Micros) {
        self.advance(now);
        self.game = None;
        self.result = None;
    }

    /// Ends the game as it stands. One in which no piece was placed is not worth a result.
    pub(crate) fn end_game(&mut self, now: Micros) {
        self.with_game(|game| game.retire(now));
        self.game.take_if(|game| game.summary().is_some_and(|summary| summary.tally.pieces == 0));
    }

    pub(crate) fn with_game(&mut self, change: impl FnOnce(&mut Session)) {
        self.game.as_mut().map(change);
    }

    pub(crate) fn input(&mut self, now: Micros, key: Key, pressed: bool) {
        if let Some(session) = self.trial.as_mut().or(self.game.as_mut()) {
            session.input(now, key, pressed);
        }
    }

    pub(crate) fn set_trial(&mut self, now: Micros, open: bool) {
        let setup = self.settings.setup(Mode::Zen, rand::random());
        self.trial = open.then(|| Session::without_countdown(setup, now));
    }

    /// Handling and previews apply at once. What decides a game's table waits for the next game.
    pub(crate) fn use_settings(&mut self, now: Micros, settings: Settings) {
        let trial_rules = |settings: &Settings| (settings.category(Mode::Zen), settings.kicks);
        let trial_is_outdated = trial_rules(&settings) != trial_rules(&self.settings);
        self.settings = settings;
        for session in self.game.iter_mut().chain(&mut self.trial) {
            session.set_handling(now, self.settings.handling);
        }
        if trial_is_outdated {
            self.set_trial(now, self.trial.is_some());
        }
    }

    /// Shows each notice once, in the window and on stderr.
    pub(crate) fn tell(&mut self, notices: Vec<Notice>) {
        for notice in notices {
            if !self.notices.contains(&notice) {
                eprintln!("ferromino: {}", ferromino_cli::printable(&notice.to_string()));
                self.notices.push(notice);
            }
        }
    }

    /// Brings everything up to `now`, and starts anew if the restart key has asked for it.
    pub(crate) fn settle(&mut self, now: Micros) {
        self.advance(now);
        if let Some(game) = self.game.as_ref().filter(|game| game.wants_restart()) {
            self.new_game(now, game.mode());
        }
        if let Some(trial) = &mut self.trial {
            // It has no pause screen, so it goes on after a stall.
            trial.set_paused(now, false);
        }
    }

    pub(crate) fn next_deadline(&self) -> Option<Micros> {
        self.game.iter().chain(&self.trial).filter_map(Session::next_deadline).min()
    }

    pub(crate) fn take_finished(&mut self) -> Vec<Finished> {
        std::mem::take(&mut self.finished)
    }

    /// Does nothing if the player has moved on from that game.
    pub(crate) fn show_result(&mut self, serial: u64, standing: Option<Standing>) {
        if self.game.is_some() && self.serial == serial {
            self.result = Some(GameResult { standing });
        }
    }

    pub(crate) fn take_snapshot(&mut self) -> Snapshot {
        let view = |session: &mut Session| session.take_view(self.settings.previews);
        self.snapshots += 1;
        Snapshot {
            number: self.snapshots,
            serial: self.serial,
            game: self.game.as_mut().map(view),
            result: self.result,
            trial: self.trial.as_mut().map(view),
            notices: self.notices.clone(),
        }
    }

    fn advance(&mut self, now: Micros) {
        self.with_game(|game| game.advance(now));
        if let Some(summary) = self.game.as_ref().and_then(Session::summary)
            && self.last_finished != self.serial
        {
            self.last_finished = self.serial;
            let name = self.settings.name.clone();
            self.finished.push(Finished { serial: self.serial, summary, name });
        }
    }
}

#[cfg(test)]
mod tests {
    use ferromino_engine::SECOND;

    use super::*;

    /// A marathon just past its countdown, with one piece placed.
    fn stage_in_play() -> Stage {
        let mut stage = Stage::new(Settings::default(), Some(Mode::Marathon), Some(1));
        stage.page_loaded(0);
        stage.input(2 * SECOND, Key::Hard, true);
        stage
    }

    #[test]
    fn the_result_waits_until_the_game_is_stored() {
        let mut stage = stage_in_play();
        stage.end_game(2 * SECOND);
        stage.settle(2 * SECOND);
        stage.settle(3 * SECOND);
        let finished = stage.take_finished();
        assert_eq!(finished.len(), 1);
        assert!(stage.take_snapshot().result.is_none());
        stage.show_result(finished[0].serial, None);
        assert!(stage.take_snapshot().result.is_some());
    }

    #[test]
    fn a_game_that_ends_just_before_the_next_one_is_still_stored() {
        let mut stage = stage_in_play();
        stage.end_game(2 * SECOND);
        stage.new_game(2 * SECOND, Mode::Zen);
        let finished = stage.take_finished();
        assert_eq!(finished[0].summary.category.mode, Mode::Marathon);
        stage.show_result(finished[0].serial, None);
        assert!(stage.take_snapshot().result.is_none());
    }

    #[test]
    fn a_game_with_no_piece_placed_is_not_stored() {
        let mut stage = Stage::default();
        stage.new_game(0, Mode::Marathon);
        stage.end_game(SECOND);
        stage.settle(SECOND);
        assert!(stage.take_finished().is_empty());
        assert!(stage.take_snapshot().game.is_none());
    }

    #[test]
    fn the_trial_board_takes_the_keys_from_the_game() {
        let mut stage = stage_in_play();
        stage.input(2 * SECOND, Key::Hard, false);
        stage.set_trial(2 * SECOND, true);
        stage.input(2 * SECOND, Key::Hard, true);
        let snapshot = stage.take_snapshot();
        let pieces = [snapshot.game, snapshot.trial].map(|view| view.unwrap().tally.pieces);
        assert_eq!(pieces, [1, 1]);
    }
}
