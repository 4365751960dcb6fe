//! `ferromino-cli tbp`: the robot as a bot for other programs.

use std::{
    io::{self, BufRead, Write},
    time::Duration,
};

use anyhow::Result;
use ferromino_engine::{AttackRules, RuleSet, Rulebook, Rules, Streaks};
use ferromino_formats::protocol::{self, Dealer, FromBot, LineError, Move, State, ToBot};
use ferromino_robot::{Aim, Budget, Position, Robot};

use crate::answer::Answer;

/// More would spread the search too thin.
const MOST_PREVIEWS: usize = 12;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// How long to think for each suggestion, on one thread
    #[arg(long, value_name = "N", default_value_t = 50, value_parser = clap::value_parser!(u64).range(0..=10_000))]
    think_ms: u64,
    #[arg(long, value_enum, ignore_case = true, default_value = "attack")]
    goal: Goal,
    /// The spins and attack to play for: modern, tetrio or tetrio-chain
    #[arg(long, default_value = "modern")]
    rules: AttackRules,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Goal {
    Attack,
    Dig,
    Survive,
}

struct Bot {
    robot: Robot,
    aim: Aim,
    budget: Budget,
    rulebook: Rulebook,
    /// The protocol says only whether there is a back-to-back, so its length is counted here.
    streaks: Streaks,
    /// `None` while it is not calculating.
    state: Option<State>,
    /// The protocol does not say whether there is an opponent, but garbage does.
    has_seen_garbage: bool,
}

impl Args {
    pub(crate) fn serve(self) -> Result<Answer> {
        let aim = [Aim::Attack, Aim::Dig, Aim::Survive][self.goal as usize];
        let budget = Budget::Time(Duration::from_millis(self.think_ms));
        let mut bot = Bot {
            robot: Robot::default(),
            aim,
            budget,
            rulebook: self.rules.rulebook(RuleSet::Modern),
            streaks: Streaks::default(),
            state: None,
            has_seen_garbage: false,
        };
        let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
        let mut reply = Some(FromBot::Info {
            name: "Ferromino".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            author: "The Ferromino authors".into(),
            features: vec!["randomizer".into()],
        });
        loop {
            // A front end that no longer reads has gone.
            if let Some(reply) = &reply
                && output.write_all(protocol::line(reply).as_bytes()).is_err()
            {
                break;
            }
            reply = match protocol::read_line(&mut input) {
                Ok(None) => break,
                Ok(Some(line)) => match serde_json::from_str(&line) {
                    Ok(ToBot::Quit) => break,
                    Ok(message) => bot.reply(message),
                    // The line need not be JSON, so its type cannot be parsed.
                    Err(error) => Some(bot.refuse(error.into(), line.contains("\"start\""))),
                },
                Err(LineError::Unreadable(error)) => return Err(error.into()),
                Err(error) => {
                    input.skip_until(b'\n')?;
                    Some(bot.refuse(error, true))
                }
            };
        }
        Ok(Answer { output: Vec::new(), ok: true })
    }
}

impl Bot {
    /// A `start` ends the game before it, even one that cannot be read.
    fn refuse(&mut self, error: LineError, may_be_start: bool) -> FromBot {
        if may_be_start {
            self.state = None;
        }
        FromBot::Error { reason: error.to_string() }
    }

    fn reply(&mut self, message: ToBot) -> Option<FromBot> {
        let error = |reason: &str| Some(FromBot::Error { reason: reason.into() });
        match (message, &mut self.state) {
            (ToBot::Rules { .. }, _) => return Some(FromBot::Ready),
            (ToBot::Start(state), _) => {
                self.has_seen_garbage |= state.board.garbage_rows() > 0;
                // Garbage makes a front end start again, in the middle of a run.
                let run = if state.back_to_back { self.streaks.difficult_clears.max(1) } else { 0 };
                self.streaks =
                    Streaks { clearing_pieces: state.combo.min(99), difficult_clears: run };
                self.state = Some(*state);
            }
            (ToBot::Suggest, Some(_)) => {
                return Some(FromBot::Suggestion { moves: self.best_move().into_iter().collect() });
            }
            (ToBot::Play { played }, Some(state)) => {
                let mut board = state.board.clone();
                let (Some(()), Some(piece)) = (state.play(played), played.piece()) else {
                    return error("the piece played is not at hand, or does not fit");
                };
                let lines = board.lock(piece);
                self.rulebook.record(
                    &mut self.streaks,
                    lines,
                    played.spin,
                    lines > 0 && board.is_empty(),
                );
            }
            (ToBot::NewPiece { piece }, Some(state)) => state.deal(piece),
            (ToBot::Suggest | ToBot::Play { .. }, None) => {
                return error("no game has been started");
            }
            (ToBot::Stop, _) => self.state = None,
            (ToBot::NewPiece { .. } | ToBot::Quit | ToBot::Unknown, _) => {}
        }
        None
    }

    fn best_move(&mut self) -> Option<Move> {
        let state = self.state.as_ref()?;
        let position = Position {
            half_turns: false,
            held: state.hold,
            next: state.queue.iter().skip(1).take(MOST_PREVIEWS).copied().collect(),
            rest_of_bag: match &state.randomizer {
                Dealer::SevenBag { bag_state } if state.queue.len() <= MOST_PREVIEWS + 1 => {
                    bag_state.iter().take(7).copied().collect()
                }
                _ => Vec::new(),
            },
            streaks: self.streaks,
            contested: self.has_seen_garbage && self.aim == Aim::Attack,
            ..Position::new(Rules::default(), state.board.clone(), *state.queue.front()?)
        };
        let choices = position.choices_under(&self.rulebook);
        let plan =
            self.robot.plan_under(&position, &self.rulebook, &choices, self.aim, self.budget)?;
        let best = plan.placements[0];
        Some(Move::new(best.piece, best.spin))
    }
}
