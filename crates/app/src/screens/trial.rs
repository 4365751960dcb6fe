//! The live board beside the settings, which follows each change.

use ferromino_engine::Micros;
use ferromino_play::{Match, Mode, Setup};

use crate::context::Context;

#[derive(Debug)]
pub(crate) struct Trial {
    pub(super) game: Box<Match>,
    /// Whether the play keys are for this board, and not for the controls beside it.
    pub(crate) has_keys: bool,
}

impl Trial {
    pub(crate) fn new(now: Micros, mode: Mode, context: &Context) -> Trial {
        let setup = Setup { seed: rand::random(), ..context.next_setup(mode) };
        let game = Match::without_countdown(setup, context.config(mode), now)
            .with_rulebook(context.rulebook(mode));
        Trial { game: game.into(), has_keys: false }
    }

    /// It has no pause or result, so it always goes on.
    pub(super) fn advance(&mut self, now: Micros, context: &Context) {
        self.game.set_paused(now, false);
        if self.game.is_over() || self.game.wants_restart() || context.is_outdated(&self.game) {
            self.game = Trial::new(now, self.game.setup().mode, context).game;
        }
    }
}
