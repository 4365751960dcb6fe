//! Another program as a player, by the Tetris Bot Protocol.

mod process;

use std::{
    path::Path,
    process::Command,
    sync::mpsc::RecvTimeoutError,
    thread,
    time::{Duration, Instant},
};

use ferromino_engine::{Shape, Spin, SpinRule};
use ferromino_formats::protocol::{Dealer, FromBot, Move, State, ToBot};
use ferromino_robot::{InputPlanner, Position};
use serde::Serialize;
use ts_rs::TS;

use process::Process;

const PATIENCE: Duration = Duration::from_secs(5);
/// How often a wait asks whether it is still wanted.
const POLL: Duration = Duration::from_millis(20);
/// Of unknown messages, before the one that is waited for.
const MOST_IGNORED: u32 = 1_000;
/// How many times a bot is asked that has found no move yet.
const MOST_TRIES: u32 = 3;
/// Of a bot's name, or its reason for an error.
const MOST_CHARS: usize = 60;

/// Why an outside bot cannot play on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "kind", content = "detail", rename_all = "snake_case")]
pub enum BotError {
    /// The system would not run it, and gave this reason.
    #[error("it could not be started: {0}")]
    CannotStart(String),
    /// It is a batch file, and no shell is ever started.
    #[error("it is a batch file, which only a shell can run")]
    NeedsShell,
    /// It ended, or closed its output.
    #[error("it ended, or closed its output")]
    Ended,
    /// It did not answer in time.
    #[error("it gave no answer for 5 seconds")]
    Hung,
    /// It sent only messages of unknown types.
    #[error("it sent over 1,000 messages and no answer")]
    Flooded,
    /// It sent a line that is no message, in the parser's words.
    #[error("{0}")]
    Rubbish(String),
    /// It sent a message that nothing had asked for.
    #[error("it sent a message out of turn")]
    OutOfTurn,
    /// It reported this error.
    #[error("it reported the error {0:?}")]
    Refused(String),
    /// None of its moves can be reached.
    #[error("it suggested an impossible move")]
    Impossible,
}

/// A running bot. It plays on 10 × 20, and thinks only while it is asked.
pub struct OutsideBot {
    process: Process,
    name: String,
    /// What it believes, while it is calculating.
    believed: Option<State>,
    /// It has been asked for a suggestion, and has yet to send it.
    owes_suggestion: bool,
}

impl OutsideBot {
    /// Starts the program itself, never a shell, and agrees on the rules.
    pub fn start(
        program: &Path,
        args: &[String],
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<OutsideBot, BotError> {
        // Windows ignores dots and spaces at the end of a name.
        let name = program.to_string_lossy().trim_end_matches(['.', ' ']).to_lowercase();
        if name.ends_with(".bat") || name.ends_with(".cmd") {
            return Err(BotError::NeedsShell);
        }
        let mut command = Command::new(program);
        command.args(args);
        let process =
            Process::start(command).map_err(|error| BotError::CannotStart(error.to_string()))?;
        let mut bot =
            OutsideBot { process, name: String::new(), believed: None, owes_suggestion: false };
        let FromBot::Info { name, .. } = bot.receive(is_wanted)? else {
            return Err(BotError::OutOfTurn);
        };
        bot.name = name.chars().take(MOST_CHARS).collect();
        bot.process.send(&ToBot::Rules { randomizer: "seven_bag".into() });
        let FromBot::Ready = bot.receive(is_wanted)? else { return Err(BotError::OutOfTurn) };
        bot.process.suspend(true);
        Ok(bot)
    }

    /// What the bot calls itself: any text.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Lets the bot think for `time`, and steers to the first of its moves that can be reached with
    /// the spin that it claims. `None` if it has no move to suggest.
    ///
    /// Once `is_wanted` is false it gives [`BotError::Hung`], and the bot can still be asked again.
    pub fn steer(
        &mut self,
        position: &Position,
        hands: &InputPlanner,
        time: Duration,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Option<InputPlanner>, BotError> {
        let mut state = self.bring_up_to(position);
        self.process.suspend(false);
        let moves = self.suggestions(time, is_wanted);
        let is_suspended = self.process.suspend(true);
        let moves = moves.inspect_err(|_| self.process.send(&ToBot::Stop))?;

        let choices = position.choices_under(hands.rulebook());
        let playable = moves.iter().find_map(|&suggested| {
            let (cells, spin) = (suggested.piece()?.sorted_cells(), suggested.spin);
            let find = |spin| choices.iter().find(|choice| choice.outcome() == (cells, spin));
            // A bot need not know that these rules count a stuck piece as a spin.
            let is_unaware = spin == Spin::None && hands.rulebook().spins == SpinRule::AllMini;
            let choice = find(spin).or(if is_unaware { find(Spin::Mini) } else { None })?;
            Some((suggested, hands.steer(*choice)?))
        });
        match playable {
            Some((played, _)) if is_suspended => {
                self.process.send(&ToBot::Play { played });
                self.believed = state.play(played).map(|()| state);
            }
            None if !moves.is_empty() => return Err(BotError::Impossible),
            _ => self.process.send(&ToBot::Stop),
        }
        Ok(playable.map(|(_, steered)| steered))
    }

    /// Tells the bot of the new pieces or, if more has changed, starts it afresh.
    fn bring_up_to(&mut self, position: &Position) -> State {
        let rest = &position.rest_of_bag;
        let state = State {
            hold: position.held,
            queue: [position.piece.shape]
                .into_iter()
                .chain(position.next.iter().copied())
                .collect(),
            combo: position.streaks.clearing_pieces,
            back_to_back: position.streaks.difficult_clears > 0,
            board: position.board.clone(),
            randomizer: Dealer::SevenBag {
                bag_state: if rest.is_empty() { Shape::ALL.into() } else { rest.clone() },
            },
        };
        if let Some(believed) = self.believed.take() {
            let known = believed.queue.len();
            let has_same_pieces =
                believed.hold == state.hold && state.queue.iter().take(known).eq(&believed.queue);
            if has_same_pieces && believed.board.rows() == state.board.rows() {
                for &piece in state.queue.range(known..) {
                    self.process.send(&ToBot::NewPiece { piece });
                }
                return state;
            }
            self.process.send(&ToBot::Stop);
        }
        self.process.send(&ToBot::Start(Box::new(state.clone())));
        state
    }

    fn suggestions(
        &mut self,
        time: Duration,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<Vec<Move>, BotError> {
        // The answer to a wait that was given up is for another position.
        if self.owes_suggestion {
            self.receive_suggestion(is_wanted)?;
        }
        for _ in 0..MOST_TRIES {
            sleep(time, is_wanted)?;
            self.process.send(&ToBot::Suggest);
            self.owes_suggestion = true;
            let moves = self.receive_suggestion(is_wanted)?;
            if !moves.is_empty() {
                return Ok(moves);
            }
        }
        Ok(Vec::new())
    }

    fn receive_suggestion(&mut self, is_wanted: &dyn Fn() -> bool) -> Result<Vec<Move>, BotError> {
        let FromBot::Suggestion { moves } = self.receive(is_wanted)? else {
            return Err(BotError::OutOfTurn);
        };
        self.owes_suggestion = false;
        Ok(moves)
    }

    /// The next message of a known type.
    fn receive(&self, is_wanted: &dyn Fn() -> bool) -> Result<FromBot, BotError> {
        let (since, mut ignored) = (Instant::now(), 0);
        while since.elapsed() < PATIENCE {
            match self.process.from_bot.recv_timeout(POLL) {
                Ok(Ok(FromBot::Unknown)) if ignored == MOST_IGNORED => {
                    return Err(BotError::Flooded);
                }
                Ok(Ok(FromBot::Unknown)) if is_wanted() => ignored += 1,
                Ok(Ok(FromBot::Unknown)) => break,
                Ok(Ok(FromBot::Error { reason })) => {
                    return Err(BotError::Refused(reason.chars().take(MOST_CHARS).collect()));
                }
                Ok(message) => {
                    return message.map_err(|error| BotError::Rubbish(error.to_string()));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(BotError::Ended),
                Err(RecvTimeoutError::Timeout) if is_wanted() => {}
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Err(BotError::Hung)
    }
}

fn sleep(time: Duration, is_wanted: &dyn Fn() -> bool) -> Result<(), BotError> {
    let since = Instant::now();
    while let Some(left) = time.checked_sub(since.elapsed()) {
        if !is_wanted() {
            return Err(BotError::Hung);
        }
        thread::sleep(left.min(POLL));
    }
    Ok(())
}
