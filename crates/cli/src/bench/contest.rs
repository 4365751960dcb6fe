//! The games on which bots are compared: Modern without gravity or half turns, with five previews.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use ferromino_engine::{Ending, Event, Game, Goal, MILLISECOND, Micros, Rules};
use ferromino_play::{BotError, OutsideBot};
use ferromino_robot::{Aim, Budget, HANDLING, InputPlanner, Position, Robot};

const PREVIEWS: usize = 5;
const ATTACK_PIECES: u32 = 1_000;
const DIG_ROWS: u16 = 100;
/// What a failed dig counts as.
const DIG_PIECES: u32 = 1_000;
/// Each, before a duel is drawn.
const DUEL_PIECES: u32 = 2_000;
/// On the game's clock. Garbage waits 500 ms, so it lets one of the receiver's pieces pass.
const TURN: Micros = 200 * MILLISECOND;

enum Mind {
    Ours(Box<Robot>, Budget),
    Outside(Box<OutsideBot>, Duration),
}

pub(super) struct Contender {
    mind: Mind,
    pub(super) thought: Duration,
    pub(super) moves: u32,
    /// Each of them loses a game.
    pub(super) impossible_moves: u32,
}

impl Contender {
    pub(super) fn ours(budget: Budget) -> Contender {
        Contender::with(Mind::Ours(Box::default(), budget))
    }

    /// `command` is split into words as a shell would, but no shell runs.
    pub(super) fn outside(command: &str, time: Duration) -> Result<Contender> {
        let words = shlex::split(command).context("has an open quote")?;
        let (program, args) = words.split_first().context("is empty, expected a program")?;
        let bot = OutsideBot::start(Path::new(program), args, &|| true)
            .with_context(|| program.clone())?;
        Ok(Contender::with(Mind::Outside(Box::new(bot), time)))
    }

    fn with(mind: Mind) -> Contender {
        Contender { mind, thought: Duration::ZERO, moves: 0, impossible_moves: 0 }
    }

    pub(super) fn name(&self) -> &str {
        match &self.mind {
            Mind::Ours(..) => "Ferromino",
            Mind::Outside(bot, _) => bot.name(),
        }
    }

    /// The attack for each piece. After a death, the rest count as none.
    pub(super) fn attack(&mut self, seed: u64) -> Result<f64> {
        let mut game = new_game(None, seed);
        while game.tally().pieces < ATTACK_PIECES
            && self.place(&mut game, Aim::Attack, false)?.is_some()
        {}
        Ok(f64::from(game.tally().attack) / f64::from(ATTACK_PIECES))
    }

    /// The pieces that it takes.
    pub(super) fn dig(&mut self, seed: u64) -> Result<f64> {
        let mut game = new_game(Some(Goal::Dig(DIG_ROWS)), seed);
        while game.tally().pieces < DIG_PIECES && self.place(&mut game, Aim::Dig, false)?.is_some()
        {
        }
        Ok(if game.ending() == Some(Ending::GoalReached) {
            game.tally().pieces
        } else {
            DIG_PIECES
        }
        .into())
    }

    /// Places a piece by its keys, and returns the rows that it sends. `None` if the game is over.
    fn place(&mut self, game: &mut Game, aim: Aim, contested: bool) -> Result<Option<u32>> {
        let hands = InputPlanner::on(game.clone(), 0);
        let Some(seen) = hands.position(PREVIEWS) else { return Ok(None) };
        // The protocol cannot show a bot the garbage that is waiting, so neither side sees it.
        let position = Position { half_turns: false, contested, waiting_garbage: 0, ..seen };
        let started = Instant::now();
        let steered = match &mut self.mind {
            Mind::Ours(robot, budget) => robot
                .plan(&position, &position.choices(), aim, *budget)
                .and_then(|plan| hands.steer(plan.placements[0])),
            Mind::Outside(bot, time) => match bot.steer(&position, &hands, *time, &|| true) {
                Err(BotError::Impossible) => {
                    self.impossible_moves += 1;
                    None
                }
                steered => steered.with_context(|| format!("{} forfeits", bot.name()))?,
            },
        };
        self.thought += started.elapsed();
        self.moves += 1;

        let (Some(steered), mut sent) = (steered, 0) else { return Ok(None) };
        for press in steered.drop_at(0).presses {
            for timed in game.input(press.at, press.key, press.pressed) {
                sent += if let Event::Locked(lock) = timed.event { lock.sent } else { 0 };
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
        games.iter_mut().for_each(|game| drop(game.advance(Micros::from(turn) * TURN)));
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
