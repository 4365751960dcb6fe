//! The game that the robot plays beside the menu.

use ferromino_engine::Micros;
use ferromino_play::{Match, Mode, ModeOptions, RobotSpeed};
use ferromino_robot::Style;

use crate::context::Context;

const SPEED: RobotSpeed = RobotSpeed::of::<2>();

#[derive(Debug, Default)]
pub(crate) struct Demo {
    pub(super) game: Option<Box<Match>>,
}

impl Demo {
    /// It rests while another window has the focus.
    pub(super) fn advance(&mut self, now: Micros, context: &Context) {
        if !context.wants_demo {
            self.game = None;
            return;
        }
        self.game.take_if(|game| game.is_over());
        let game = self.game.get_or_insert_with(|| {
            let usual = ModeOptions::default();
            let setup = usual.setup(Mode::Zen, rand::random(), 0);
            let mut game = Match::without_countdown(setup, usual.config(Mode::Zen), now);
            game.hand_over(now, Some(Style::at_speed(SPEED)));
            game.into()
        });
        game.set_paused(now, context.is_behind);
    }
}
