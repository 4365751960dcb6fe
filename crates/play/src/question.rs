//! What a game asks of the robot. A question has its own copy of the game, so it can be thought
//! about on any thread while the game goes on.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use ferromino_engine::{Game, Micros};
use ferromino_robot::{
    AllClear, GradedMove, Placement, Position, Robot, Script, Style, Visibility, all_clear,
};

use crate::{BotError, OutsideBot, state::GameState};

/// How long an outside bot gets for a move, unless it takes longer.
const OUTSIDE_THINKING: Duration = Duration::from_millis(100);

/// Differs for every question, so that a late answer is never taken for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// A move, a hint or a grade that a game needs. It can be sent to another thread.
#[derive(Debug)]
pub struct Question {
    pub(crate) ticket: Ticket,
    pub(crate) is_for_outside_bot: bool,
    game: Game,
    visibility: Visibility,
    ask: Ask,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ask {
    Turn(Turn),
    Hint,
    AllClear,
    Grade(Placement),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Turn {
    pub(crate) style: Style,
    pub(crate) seed: u64,
    pub(crate) drop_at: Micros,
}

/// What goes back to the game that asked.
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
    Grade(GradedMove),
}

impl Question {
    pub(crate) fn about(state: &GameState, ask: Ask) -> Question {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        let ticket = Ticket(ASKED.fetch_add(1, Ordering::Relaxed));
        Question {
            ticket,
            is_for_outside_bot: false,
            game: state.game.clone(),
            visibility: state.visibility(),
            ask,
        }
    }

    /// Whether its seat is an outside bot's, so that it is meant for [`Question::put_to`].
    pub fn is_for_outside_bot(&self) -> bool {
        self.is_for_outside_bot
    }

    /// Has the robot answer it, which takes as long as the search does.
    pub fn think(self, robot: &mut Robot) -> Answer {
        let Question { ticket, game, visibility, ask, .. } = self;
        let reply = match ask {
            Ask::Turn(Turn { style, seed, drop_at }) => {
                Reply::Keys(robot.play(game, visibility, style, seed, drop_at))
            }
            Ask::Hint => Reply::Advice(Advice::Hint(robot.advise(game, visibility))),
            Ask::AllClear => {
                let position = Position::of(&game, visibility.previews.max(game.given_pieces()), 0);
                Reply::Advice(Advice::AllClear(
                    position.as_ref().map_or(AllClear::Impossible, all_clear),
                ))
            }
            Ask::Grade(played) => {
                Reply::Advice(Advice::Grade(robot.grade(game, visibility, played)))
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
        let steered = match self.visibility.position(&hands) {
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
