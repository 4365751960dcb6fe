//! What a game asks of the robot. A question has its own copy of the game, so it can be thought
//! about on any thread while the game goes on.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use ferromino_engine::{Game, Micros};
use ferromino_robot::{
    AllClear, Appraisal, Brief, Placement, Position, Robot, Script, Style, all_clear,
};

use crate::{BotError, OutsideBot, course::Course};

/// How long an outside bot gets for a move, unless it takes longer.
const OUTSIDE_THINKING: Duration = Duration::from_millis(100);

/// Differs for every question, so that a late answer is never taken for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

#[derive(Debug)]
pub struct Question {
    pub(crate) ticket: Ticket,
    game: Game,
    brief: Brief,
    ask: Ask,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ask {
    Turn(Turn),
    Hint,
    AllClear,
    Appraisal(Placement),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) style: Style,
    pub(crate) seed: u64,
    pub(crate) drop_at: Micros,
}

#[derive(Debug)]
pub struct Answer {
    pub(crate) ticket: Ticket,
    pub(crate) reply: Reply,
}

#[derive(Debug)]
pub(crate) enum Reply {
    Keys(Script),
    Advice(Advice),
}

#[derive(Debug)]
pub(crate) enum Advice {
    Hint(Option<Placement>),
    AllClear(AllClear),
    Appraisal(Appraisal),
}

impl Question {
    pub(crate) fn about(course: &Course, ask: Ask) -> Question {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        let ticket = Ticket(ASKED.fetch_add(1, Ordering::Relaxed));
        Question { ticket, game: course.game.clone(), brief: course.brief(), ask }
    }

    pub fn think(self, robot: &mut Robot) -> Answer {
        let Question { ticket, game, brief, ask } = self;
        let reply = match ask {
            Ask::Turn(Turn { style, seed, drop_at }) => {
                Reply::Keys(robot.play(game, brief, style, seed, drop_at))
            }
            Ask::Hint => Reply::Advice(Advice::Hint(robot.advise(game, brief))),
            Ask::AllClear => {
                let position = Position::of(&game, brief.previews.max(game.given_pieces()), 0);
                Reply::Advice(Advice::AllClear(
                    position.as_ref().map_or(AllClear::Impossible, all_clear),
                ))
            }
            Ask::Appraisal(played) => {
                Reply::Advice(Advice::Appraisal(robot.appraise(game, brief, played)))
            }
        };
        Answer { ticket, reply }
    }

    /// Has an outside bot make the rival's move. The wait ends early once `is_wanted` is false.
    pub fn put_to(
        &self,
        bot: &mut OutsideBot,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Answer, BotError> {
        let Ask::Turn(Turn { style, drop_at, .. }) = self.ask else {
            unreachable!("a rival is only asked to play")
        };
        let hands = style.hands(self.game.clone());
        let steered = match self.brief.position(&hands) {
            Some(position) => bot.steer(&position, &hands, OUTSIDE_THINKING, is_wanted)?,
            None => None,
        };
        // A bot that sees no way to live just loses the round.
        Ok(Answer {
            ticket: self.ticket,
            reply: Reply::Keys(steered.unwrap_or(hands).drop_at(drop_at)),
        })
    }
}
