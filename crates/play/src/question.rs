//! What a game asks of the robot. A question has its own copy of the game, so it can be thought
//! about on any thread while the game goes on.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use ferromino_engine::{Game, Micros};
use ferromino_robot::{
    AllClear, AllClearRows, CancelToken, ClassicHands, GradedMove, Outlook, Placement, Position,
    Puzzle, PuzzleTheme, Robot, Script, Shortage, Style, Visibility,
};

use crate::{BotError, OutsideBot, cancel::CancelOnDrop, state::GameState};

/// How long an outside bot gets for a move, unless it takes longer.
const OUTSIDE_THINKING: Duration = Duration::from_millis(100);

/// Differs for every question, so that a late answer is never taken for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ticket(u64);

/// Held by whoever waits for an answer. Dropping it cancels the search.
#[derive(Debug)]
pub(crate) struct Claim {
    ticket: Ticket,
    _search: CancelOnDrop,
}

impl Claim {
    pub(crate) fn is_for(&self, ticket: Ticket) -> bool {
        self.ticket == ticket
    }
}

/// A move, a hint, a grade or a puzzle that a game needs. It can be sent to another thread, and is cancelled
/// as soon as the game no longer waits for it.
#[derive(Debug)]
pub struct Question {
    ticket: Ticket,
    cancel: CancelToken,
    pub(crate) is_for_outside_bot: bool,
    game: Game,
    visibility: Visibility,
    classic_hands: ClassicHands,
    ask: Ask,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Ask {
    Turn(Turn),
    Hint,
    AllClear,
    Outlook,
    Grade(Placement),
    Puzzle(PuzzleOrder),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum PuzzleOrder {
    Near {
        theme: PuzzleTheme,
        rating: u32,
        seed: u64,
    },
    /// In days since 1970.
    OfTheDay(u32),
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
    Cancelled,
}

#[derive(Debug)]
pub(crate) enum Advice {
    Hint(Option<Placement>),
    AllClear(AllClear),
    /// The known pieces make no all-clear, but more might.
    TooFewPieces(Shortage),
    Outlook(Outlook),
    Grade(GradedMove),
    Puzzle(Box<Puzzle>),
}

impl Question {
    pub(crate) fn about(state: &GameState, ask: Ask) -> (Question, Claim) {
        static ASKED: AtomicU64 = AtomicU64::new(0);
        let ticket = Ticket(ASKED.fetch_add(1, Ordering::Relaxed));
        let search = CancelOnDrop::default();
        let question = Question {
            ticket,
            cancel: search.0.clone(),
            is_for_outside_bot: false,
            game: state.game.clone(),
            visibility: state.visibility(),
            classic_hands: state.classic_hands,
            ask,
        };
        (question, Claim { ticket, _search: search })
    }

    /// Whether the game has stopped waiting for the answer.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Whether its seat is an outside bot's, so that it is meant for [`Question::put_to`].
    pub fn is_for_outside_bot(&self) -> bool {
        self.is_for_outside_bot
    }

    /// Whether it asks for a move in a running game, and not for advice or a puzzle.
    pub fn is_turn(&self) -> bool {
        matches!(self.ask, Ask::Turn(_))
    }

    /// Has the robot answer it, which takes until the search ends or is cancelled.
    pub fn think(self, robot: &mut Robot) -> Answer {
        robot.set_classic_hands(self.classic_hands);
        let Question { ticket, cancel, game, visibility, ask, .. } = self;
        let reply = robot.unless_cancelled(&cancel, |robot| match ask {
            Ask::Turn(Turn { style, seed, drop_at }) => {
                Reply::Keys(robot.play(game, visibility, style, seed, drop_at))
            }
            Ask::Hint => Reply::Advice(Advice::Hint(robot.advise(game, visibility))),
            Ask::AllClear => Reply::Advice(find_all_clear(robot, &game, visibility)),
            Ask::Outlook => {
                Reply::Advice(Advice::Outlook(match known_position(&game, visibility) {
                    Some(position) => robot.all_clear_outlook(&position),
                    None => Outlook::Unsure,
                }))
            }
            Ask::Puzzle(order) => Reply::Advice(Advice::Puzzle(Box::new(match order {
                PuzzleOrder::Near { theme, rating, seed } => Puzzle::near(theme, rating, seed),
                PuzzleOrder::OfTheDay(day) => Puzzle::of_the_day(day),
            }))),
            Ask::Grade(played) => {
                Reply::Advice(Advice::Grade(robot.grade(game, visibility, played)))
            }
        });
        Answer { ticket, reply: reply.unwrap_or(Reply::Cancelled) }
    }

    /// Has an outside bot make the rival's move. The wait ends early once `is_wanted` is false,
    /// or once the question is cancelled, which is no fault of the bot's.
    pub fn put_to(
        &self,
        bot: &mut OutsideBot,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Answer, BotError> {
        let Ask::Turn(Turn { style, drop_at, .. }) = self.ask else {
            unreachable!("a rival is only asked to play")
        };
        let hands = style.hands(self.game.clone());
        let is_wanted = || !self.is_cancelled() && is_wanted();
        let steered = match self.visibility.position(&hands) {
            Some(position) => bot.steer(&position, &hands, OUTSIDE_THINKING, &is_wanted),
            None => Ok(None),
        };
        let reply = match steered {
            Err(BotError::Hung) if self.is_cancelled() => Reply::Cancelled,
            // A bot that sees no way to live just loses the round.
            steered => Reply::Keys(steered?.unwrap_or(hands).drop_at(drop_at)),
        };
        Ok(Answer { ticket: self.ticket, reply })
    }
}

/// With the previews, or all of a typed queue.
fn known_position(game: &Game, visibility: Visibility) -> Option<Position> {
    Position::of(game, visibility.previews.max(game.given_pieces()), 0)
}

fn find_all_clear(robot: &Robot, game: &Game, visibility: Visibility) -> Advice {
    let Some(position) = known_position(game, visibility) else {
        return Advice::AllClear(AllClear::Impossible);
    };
    let rows = AllClearRows::of::<8>();
    match (robot.all_clear_within(&position, rows), Shortage::within(&position, rows)) {
        (AllClear::Impossible, Some(shortage)) => Advice::TooFewPieces(shortage),
        (answer, _) => Advice::AllClear(answer),
    }
}
