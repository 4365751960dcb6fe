//! Released names, kept for the programs that use them.

#![allow(deprecated)]

use ferromino_play::{Mode, PlayerConfig, Session, Setup};

use crate::{Notice, SaveKey, Scores, Settings};

impl Settings {
    /// The next game of a mode. `today`, in days since 1970, is the daily challenge's seed.
    #[deprecated = "use `mode_options().setup`"]
    pub fn setup(&self, mode: Mode, seed: u64, today: u16) -> Setup {
        self.mode_options().setup(mode, seed, today)
    }

    /// Practice on the board of a fumen link.
    #[deprecated = "use `mode_options().setup_for_link`"]
    pub fn setup_for_link(&self, seed: u64) -> Setup {
        self.mode_options().setup_for_link(seed)
    }

    /// The next game against an outside bot.
    #[deprecated = "use `mode_options().setup_for_outside_bot`"]
    pub fn setup_for_outside_bot(&self, seed: u64) -> Setup {
        self.mode_options().setup_for_outside_bot(seed)
    }

    /// The player's handling, with the previews that the mode gives.
    #[deprecated = "use `mode_options().config`"]
    pub fn tuning(&self, mode: Mode) -> PlayerConfig {
        self.mode_options().config(mode)
    }
}

impl Scores {
    /// The latest games in progress, paused.
    #[deprecated = "use `saved_matches`"]
    pub fn saved_games(&self, notices: &mut Vec<Notice>) -> Vec<(SaveKey, Session)> {
        self.saved_matches(notices).into_iter().map(|(key, game)| (key, game.into())).collect()
    }
}
