//! The robot on stage: autoplay, the menu's demo, outside bots, and the work that they make.

use std::path::PathBuf;

use ferromino_engine::Micros;
use ferromino_play::{Answer, Mode, RobotSpeed, Seat, Session};
use ferromino_robot::Style;
use ferromino_store::{Notice, Settings};

use super::Stage;
use crate::thinker::{Engagement, Task};

const DEMO_SPEED: RobotSpeed = RobotSpeed::of::<2>();

pub(super) struct Outsider {
    program: PathBuf,
    /// Known once it has started.
    name: Option<String>,
}

impl Stage {
    /// Hands the game to the robot, or takes it back.
    pub(crate) fn set_autoplay(&mut self, now: Micros, on: bool) {
        let style = on.then_some(Style::at_speed(self.settings.robot_speed));
        self.with_game(|game| game.hand_over(now, style));
    }

    pub(crate) fn set_demo(&mut self, now: Micros, on: bool) {
        self.demo = on.then(|| {
            let usual = Settings::default();
            let mut demo = Session::without_countdown(
                usual.setup(Mode::Zen, rand::random(), 0),
                usual.tuning(Mode::Zen),
                now,
            );
            demo.hand_over(now, Some(Style::at_speed(DEMO_SPEED)));
            demo
        });
    }

    /// A person's game pauses, and so does the demo. The robot plays on in a game that it was given.
    pub(crate) fn set_in_front(&mut self, now: Micros, in_front: bool) {
        self.is_behind = !in_front;
        if !in_front && self.game.as_ref().is_some_and(|game| !game.session.is_piloted()) {
            self.with_game(|game| game.set_paused(now, true));
        }
    }

    pub(super) fn run_demo(&mut self, now: Micros) {
        if let Some(demo) = &mut self.demo {
            demo.set_paused(now, self.is_behind);
            if demo.is_over() {
                self.set_demo(now, true);
            }
        }
    }

    pub(crate) fn challenge(&mut self, now: Micros, program: PathBuf) {
        self.leave_game(now);
        self.outsider = Some(Outsider { program, name: None });
        self.start(now, self.settings.setup_for_outside_bot(self.seed()));
    }

    /// The outside bot that should be running.
    pub(crate) fn engagement(&self) -> Option<Engagement> {
        let session = &self.game.as_ref()?.session;
        let outsider = self
            .outsider
            .as_ref()
            .filter(|_| session.setup().has_outside_bot() && !session.is_over())?;
        Some(Engagement { program: outsider.program.clone(), serial: self.serial })
    }

    pub(crate) fn has_had_outside_bot(&self) -> bool {
        self.outsider.is_some()
    }

    pub(crate) fn name_bot(&mut self, of: &Engagement, name: &str) {
        if let Some(outsider) =
            self.outsider.as_mut().filter(|outsider| outsider.program == of.program)
        {
            outsider.name = Some(name.to_owned());
        }
    }

    pub(super) fn bot_name(&self) -> Option<String> {
        self.game.as_ref().filter(|game| game.session.setup().has_outside_bot())?;
        self.outsider.as_ref()?.name.clone()
    }

    /// Does nothing if the player has left that game.
    pub(crate) fn forfeit(&mut self, now: Micros, engagement: &Engagement, notice: Notice) {
        if self.engagement().as_ref() == Some(engagement) {
            self.notices.tell(vec![notice]);
            self.with_game(|game| game.accept_forfeit(now));
        }
    }

    pub(crate) fn question_due(&self, seat: Seat) -> Option<Micros> {
        self.game.as_ref().map(|game| &game.session).or(self.demo.as_ref())?.question_due(seat)
    }

    pub(crate) fn take_task(&mut self, seat: Seat) -> Option<Task> {
        let question = self.robots_game()?.take_question(seat)?;
        Some(match self.engagement().filter(|_| seat == Seat::Rival) {
            Some(engagement) => Task::Ask(question, engagement),
            None => Task::Think(question),
        })
    }

    pub(crate) fn answer(&mut self, now: Micros, answer: Answer) {
        if let Some(session) = self.robots_game() {
            session.answer(now, answer);
        }
    }

    fn robots_game(&mut self) -> Option<&mut Session> {
        self.game.as_mut().map(|game| &mut game.session).or(self.demo.as_mut())
    }
}
