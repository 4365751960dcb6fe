//! The games on which bots are compared: Modern without gravity or half turns, with five previews.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use ferromino_engine::{AttackRules, Ending, Event, Game, Goal, MILLISECOND, Micros, Rules};
use ferromino_play::{BotError, OutsideBot};
use ferromino_robot::{Aim, Budget, CancelToken, HANDLING, InputPlanner, Position, Robot};

use super::words;

const PREVIEWS: usize = 5;
const ATTACK_PIECES: u32 = 1_000;
const DIG_ROWS: u16 = 100;
/// What a failed dig counts as.
const DIG_PIECES: u32 = 1_000;
/// Each, before a duel is drawn.
const DUEL_PIECES: u32 = 2_000;
/// On the game's clock. Garbage waits 500 ms, so it lets one of the receiver's pieces pass.
const TURN: Micros = 200 * MILLISECOND;

enum Bot {
    Ours(Box<Robot>, Budget),
    Outside(Box<OutsideBot>, Duration),
}

pub(super) struct Contender {
    bot: Bot,
    /// Ends its game with an error.
    cancel: CancelToken,
    pub(super) thought: Duration,
    pub(super) moves: u32,
    /// Each of them loses a game.
    pub(super) impossible_moves: u32,
}

impl Contender {
    pub(super) fn ours(budget: Budget, cancel: &CancelToken) -> Contender {
        Contender::with(Bot::Ours(Box::default(), budget), cancel)
    }

    /// `command` is split into words, and no shell runs.
    pub(super) fn outside(
        command: &str,
        time: Duration,
        cancel: &CancelToken,
    ) -> Result<Contender> {
        let words = words::split(command, cfg!(windows)).context("has an open quote")?;
        let (program, args) = words.split_first().context("is empty, expected a program")?;
        let bot = OutsideBot::start(Path::new(program), args, &|| !cancel.is_cancelled())
            .with_context(|| program.clone())?;
        Ok(Contender::with(Bot::Outside(Box::new(bot), time), cancel))
    }

    fn with(bot: Bot, cancel: &CancelToken) -> Contender {
        Contender {
            bot,
            cancel: cancel.clone(),
            thought: Duration::ZERO,
            moves: 0,
            impossible_moves: 0,
        }
    }

    pub(super) fn name(&self) -> &str {
        match &self.bot {
            Bot::Ours(..) => "Ferromino",
            Bot::Outside(bot, _) => bot.name(),
        }
    }

    /// The attack for each piece. After a death, the rest count as none.
    pub(super) fn attack(&mut self, rules: AttackRules, seed: u64) -> Result<f64> {
        let mut game = new_game(None, seed).with_attack_rules(rules);
        self.play_alone(&mut game, Aim::Attack, ATTACK_PIECES)?;
        Ok(f64::from(game.tally().attack) / f64::from(ATTACK_PIECES))
    }

    /// The pieces that it takes.
    pub(super) fn dig(&mut self, seed: u64) -> Result<f64> {
        let mut game = new_game(Some(Goal::Dig(DIG_ROWS)), seed);
        self.play_alone(&mut game, Aim::Dig, DIG_PIECES)?;
        let is_dug = game.ending() == Some(Ending::GoalReached);
        Ok(f64::from(if is_dug { game.tally().pieces } else { DIG_PIECES }))
    }

    /// Until the game is over or has had `most_pieces`.
    fn play_alone(&mut self, game: &mut Game, aim: Aim, most_pieces: u32) -> Result<()> {
        while game.tally().pieces < most_pieces {
            if self.place(game, aim, false)?.is_none() {
                break;
            }
        }
        Ok(())
    }

    /// Places a piece by its keys, and returns the rows that it sends. `None` if the game is over.
    fn place(&mut self, game: &mut Game, aim: Aim, contested: bool) -> Result<Option<u32>> {
        let planner = InputPlanner::on(game.clone(), 0);
        let Some(seen) = planner.position(PREVIEWS) else { return Ok(None) };
        // The protocol cannot show a bot the garbage that is waiting, so neither side sees it.
        let position = Position { half_turns: false, contested, waiting_garbage: 0, ..seen };
        let is_wanted = || !self.cancel.is_cancelled();
        let started = Instant::now();
        let steered = match &mut self.bot {
            Bot::Ours(robot, budget) => robot
                .unless_cancelled(&self.cancel, |robot| {
                    let choices = position.choices_under(game.rulebook());
                    robot.plan_under(&position, game.rulebook(), &choices, aim, *budget)
                })
                .flatten()
                .and_then(|plan| planner.steer(plan.placements[0])),
            Bot::Outside(bot, time) => match bot.steer(&position, &planner, *time, &is_wanted) {
                Err(BotError::Impossible) => {
                    self.impossible_moves += 1;
                    None
                }
                steered => steered.with_context(|| format!("{} forfeits", bot.name()))?,
            },
        };
        ensure!(is_wanted(), "interrupted");
        self.thought += started.elapsed();
        self.moves += 1;

        let Some(steered) = steered else { return Ok(None) };
        let mut sent = 0;
        for press in steered.drop_at(0).presses {
            for timed in game.input(press.at, press.key, press.pressed) {
                if let Event::Locked(lock) = timed.event {
                    sent += lock.sent;
                }
            }
        }
        Ok(game.ending().is_none().then_some(sent))
    }
}

/// The share of the round that goes to the first of the two: 1, 0, or a half for a draw.
pub(super) fn duel(contenders: &mut [Contender; 2], seed: u64, starter: usize) -> Result<f64> {
    let mut games = [new_game(None, seed), new_game(None, seed)];
    for turn in 0..2 * DUEL_PIECES {
        let mover = (starter + turn as usize) % 2;
        for game in &mut games {
            game.advance(Micros::from(turn) * TURN);
        }
        let Some(sent) = contenders[mover].place(&mut games[mover], Aim::Attack, true)? else {
            return Ok(mover as f64);
        };
        games[1 - mover].receive_garbage(sent);
    }
    Ok(0.5)
}

fn new_game(goal: Option<Goal>, seed: u64) -> Game {
    Game::new(
        Rules { gravity: false, level_rises: false, goal, ..Rules::default() },
        HANDLING,
        seed,
    )
}
