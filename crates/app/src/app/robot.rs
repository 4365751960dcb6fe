//! The thinking that the screens need, by the robot or by an outside bot.

use std::path::{Path, PathBuf};

use ferromino_engine::Micros;
use ferromino_play::{Answer, BotError, Question, SeatId};
use ferromino_store::Notice;

use super::App;
use crate::{
    ScreenId,
    screens::{Rival, Screen},
};

/// An outside bot's part in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Engagement {
    program: PathBuf,
    game: ScreenId,
}

impl Engagement {
    /// The one that the player picked.
    pub fn program(&self) -> &Path {
        &self.program
    }
}

/// A question to be thought about off the lock.
#[derive(Debug)]
#[non_exhaustive]
pub struct Search {
    /// Where its answer goes.
    pub screen: ScreenId,
    /// With its own copy of the game.
    pub question: Question,
    /// The bot to put it to, if it is not for the robot.
    pub bot: Option<Engagement>,
}

impl App {
    /// When a seat of the top screen will have a question, if the app is advanced to that time.
    pub fn search_due(&self, seat: SeatId) -> Option<Micros> {
        self.stack.top().game()?.question_due(seat)
    }

    /// That question, once it is due.
    pub fn take_search(&mut self, now: Micros, seat: SeatId) -> Option<Search> {
        let question = self.stack.top_mut().play(now, |game| game.take_question(seat))??;
        let bot = if question.is_for_outside_bot() { self.engagement() } else { None };
        Some(Search { screen: self.stack.top_id(), question, bot })
    }

    /// Takes an answer to its screen, even one that has been covered meanwhile.
    pub fn answer(&mut self, now: Micros, screen: ScreenId, answer: Answer) {
        if let Some(screen) = self.stack.get_mut(screen) {
            screen.play(now, |game| game.answer(now, answer));
        }
    }

    /// The outside bot that should be running.
    pub fn engagement(&self) -> Option<Engagement> {
        self.stack.iter().find_map(|(id, screen)| match screen {
            Screen::Game(screen) if !screen.game.is_over() => {
                Some(Engagement { program: screen.bot()?.program.clone(), game: id })
            }
            _ => None,
        })
    }

    /// Notes what a bot calls itself.
    pub fn name_bot(&mut self, engagement: &Engagement, name: &str) {
        if let Some(Screen::Game(screen)) = self.stack.get_mut(engagement.game)
            && let Rival::Bot(bot) = &mut screen.rival
        {
            bot.name = Some(name.to_owned());
        }
    }

    /// Ends the game of a bot that has broken down, unless the player has left it.
    pub fn forfeit(
        &mut self,
        now: Micros,
        engagement: &Engagement,
        bot: String,
        problem: BotError,
    ) {
        if let Some(Screen::Game(screen)) = self.stack.get_mut(engagement.game)
            && !screen.game.is_over()
        {
            screen.game.accept_forfeit(now);
            self.notices.tell(Notice::BotForfeits { bot, problem });
            self.advance(now);
        }
    }
}
