//! What every screen may know.

use std::time::SystemTime;

use ferromino_engine::{Micros, Rulebook};
use ferromino_play::{Match, Mode, Player, PlayerConfig, Setup};
use ferromino_robot::Style;
use ferromino_store::Settings;

#[derive(Debug, Default)]
pub(crate) struct Context {
    pub(crate) settings: Settings,
    /// From the flag `--seed`.
    pub(crate) fixed_seed: Option<u64>,
    /// Whether another window has the focus.
    pub(crate) is_behind: bool,
    /// The page asks for the menu's demo once it has painted the menu.
    pub(crate) wants_demo: bool,
}

impl Context {
    pub(crate) fn seed(&self) -> u64 {
        self.fixed_seed.unwrap_or_else(rand::random)
    }

    pub(crate) fn next_setup(&self, mode: Mode) -> Setup {
        self.settings.mode_options().setup(mode, self.seed(), today())
    }

    pub(crate) fn rulebook(&self, mode: Mode) -> Rulebook {
        self.settings.mode_options().rulebook(mode)
    }

    /// The game that the settings make of a mode, at its countdown.
    pub(crate) fn next_match(&self, now: Micros, mode: Mode) -> Match {
        Match::new(self.next_setup(mode), self.config(mode), now).with_rulebook(self.rulebook(mode))
    }

    /// The same for the two people of the settings.
    pub(crate) fn next_match_of_two(&self, now: Micros) -> Match {
        let setup = self.next_setup(Mode::Versus);
        self.match_between(now, setup, self.settings.two_players().players())
            .with_rulebook(self.rulebook(Mode::Versus))
    }

    /// Each has the handling of their side. The setup must be for versus without an outside bot.
    pub(crate) fn match_between(&self, now: Micros, setup: Setup, players: [Player; 2]) -> Match {
        Match::between(setup, players, self.settings.two_player_configs(), now)
            .expect("the setup has a second seat")
    }

    /// The setup and the rulebook, without the seed and the day, to be compared.
    pub(crate) fn on_offer(&self, mode: Mode) -> (Setup, Rulebook) {
        (self.settings.mode_options().setup(mode, 0, 0), self.rulebook(mode))
    }

    pub(crate) fn config(&self, mode: Mode) -> PlayerConfig {
        self.settings.mode_options().config(mode)
    }

    pub(crate) fn autoplay_style(&self, on: bool) -> Option<Style> {
        let style = Style::at_speed(self.settings.robot_speed);
        if on { Some(style.with_classic_hands(self.settings.classic_hands())) } else { None }
    }

    /// Whether the settings would now give a game of that mode other rules.
    pub(crate) fn is_outdated(&self, game: &Match) -> bool {
        let setup = game.setup();
        let (offered, rulebook) = self.on_offer(setup.mode);
        !setup.has_outside_bot() && (offered.rules, &rulebook) != (setup.rules, game.rulebook())
    }
}

/// Days since 1970, in UTC, so that the day changes for everyone at the same moment.
pub(crate) fn today() -> u16 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / (24 * 60 * 60)) as u16
}
