//! `ferromino-cli bench`. `docs/robot.md` has the figures and explains the games.

mod classic;
mod contest;
mod interrupt;
mod sample;
mod survival;
mod words;

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::{Subcommand, value_parser};
use ferromino_app::command_line::{self, printable};
use ferromino_engine::AttackRules;
use ferromino_play::{Cause, Match, Mode, ModeOptions, RobotLevel, Versus};
use ferromino_robot::{Budget, CancelToken, ClassicHands, ReactionMs, Robot, Style, TapHz};
use indicatif::ProgressIterator;
use serde_json::{Value, json};

use crate::answer::Answer;
use contest::Contender;
use sample::Sample;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Lines cleared on 10 x 10 with no preview or hold
    Survive {
        #[command(flatten)]
        games: Games,
        /// The most boards to judge for a piece
        #[arg(long, value_name = "N", default_value_t = 300, value_parser = value_parser!(u64).range(..=MOST_NODES))]
        nodes: u64,
        /// Stop a game at this many lines
        #[arg(long, value_name = "N")]
        lines: Option<u64>,
    },
    /// Points in Classic, from level 18 to 430 lines
    Classic {
        #[command(flatten)]
        games: Games,
        /// The fastest tapping; without it, directions are held
        #[arg(long, value_name = "N")]
        tap_hz: Option<TapHz>,
        /// How long after a spawn it may first act on the new preview
        #[arg(long, value_name = "N", default_value = "300")]
        reaction_ms: ReactionMs,
    },
    /// Attack for each piece, over 1,000 pieces; 20 ms a move
    Attack {
        #[command(flatten)]
        contest: Contest,
        /// The spins and attack to play by: modern, tetrio or tetrio-chain
        #[arg(long, default_value = "modern")]
        rules: AttackRules,
    },
    /// Pieces to dig through 100 rows; 50 ms a move
    Dig(Contest),
    /// Rounds won in turns against another bot, or against itself; 20 ms a move
    Duel(Contest),
    /// Rounds that each versus level wins against the one below
    Levels(Games),
}

const MOST_NODES: u64 = 10_000_000;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Games {
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// The first game's seed; the others follow it
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = command_line::parse_seed)]
    seed: u64,
}

#[derive(clap::Args)]
pub(crate) struct Contest {
    #[command(flatten)]
    games: Games,
    /// A bot that speaks the Tetris Bot Protocol, with its arguments
    #[arg(long, value_name = "COMMAND")]
    against: Option<String>,
    /// Another time for each move, for both bots
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=4_000))]
    think_ms: Option<u64>,
    /// Limit the robot to this many boards a move instead, which makes it repeatable
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MOST_NODES))]
    nodes: Option<u64>,
}

/// The same results twice.
struct Report {
    json: Value,
    words: String,
}

impl Command {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let report = match self {
            Command::Survive { games, nodes, lines } => {
                survive(&games, nodes, lines.unwrap_or(u64::MAX))
            }
            Command::Classic { games, tap_hz, reaction_ms } => {
                let hands = ClassicHands::new(tap_hz, reaction_ms);
                let (json, words) = classic::play(games.seeds(), hands);
                Report { json, words }
            }
            Command::Attack { contest, rules } => interrupt::deferred(|cancel| {
                contest.alone(20, "attack a piece", |bot, seed| bot.attack(rules, seed), cancel)
            })?,
            Command::Dig(contest) => {
                interrupt::deferred(|cancel| contest.alone(50, "pieces", Contender::dig, cancel))?
            }
            Command::Duel(contest) => interrupt::deferred(|cancel| contest.duel(20, cancel))?,
            Command::Levels(games) => levels(&games),
        };
        Ok(if as_json { Answer::line(report.json) } else { Answer::line(report.words) })
    }
}

impl Games {
    /// Shows its progress.
    fn seeds(&self) -> impl Iterator<Item = u64> {
        (0..self.games).progress().map(|game| self.seed.wrapping_add(game.into()))
    }
}

fn survive(games: &Games, nodes: u64, most_lines: u64) -> Report {
    let (mut robot, started) = (Robot::default(), Instant::now());
    let played = games
        .seeds()
        .map(|seed| survival::play(&mut robot, seed, Budget::Nodes(nodes), most_lines));
    let (lines, pieces): (Vec<_>, Vec<_>) =
        played.map(|(lines, pieces)| (lines as f64, pieces)).unzip();
    let speed = pieces.iter().sum::<u64>() as f64 / started.elapsed().as_secs_f64();
    let lines = Sample(lines);
    let (mean, error) = (lines.mean(), lines.error());
    Report {
        json: json!({ "mean_lines": mean, "error": error, "pieces_a_second": speed, "lines": lines.0 }),
        words: format!("{mean:.0} ± {error:.0} lines, at {speed:.0} pieces a second"),
    }
}

impl Contest {
    /// Ours, and the outside bot if there is one.
    fn contenders(
        &self,
        usual_ms: u64,
        cancel: &CancelToken,
    ) -> Result<(Contender, Option<Contender>)> {
        let time = Duration::from_millis(self.think_ms.unwrap_or(usual_ms));
        let outside =
            self.against.as_deref().map(|command| Contender::outside(command, time, cancel));
        let ours = Contender::ours(self.nodes.map_or(Budget::Time(time), Budget::Nodes), cancel);
        Ok((ours, outside.transpose().context("--against")?))
    }

    fn alone(
        &self,
        usual_ms: u64,
        unit: &str,
        play: impl Fn(&mut Contender, u64) -> Result<f64>,
        cancel: &CancelToken,
    ) -> Result<Report> {
        let (ours, outside) = self.contenders(usual_ms, cancel)?;
        let mut results: Vec<_> =
            [ours].into_iter().chain(outside).map(|bot| (bot, Sample::default())).collect();
        for seed in self.games.seeds() {
            for (contender, sample) in &mut results {
                sample.0.push(play(contender, seed)?);
            }
        }
        Ok(compare(&results, unit))
    }

    fn duel(&self, usual_ms: u64, cancel: &CancelToken) -> Result<Report> {
        let (ours, outside) = self.contenders(usual_ms, cancel)?;
        let rival = match outside {
            Some(outside) => outside,
            None => self.contenders(usual_ms, cancel)?.0,
        };
        let mut contenders = [ours, rival];
        let mut shares = Vec::new();
        for (round, seed) in self.games.seeds().enumerate() {
            shares.push(contest::duel(&mut contenders, seed, round % 2)?);
        }
        let samples =
            [Sample(shares.clone()), Sample(shares.iter().map(|share| 1.0 - share).collect())];
        Ok(compare(&Vec::from_iter(contenders.into_iter().zip(samples)), "of the rounds"))
    }
}

fn compare(results: &[(Contender, Sample)], unit: &str) -> Report {
    let describe = |(bot, sample): &(Contender, Sample)| {
        let (name, mean, error, impossible) =
            (bot.name(), sample.mean(), sample.error(), bot.impossible_moves);
        let ms = 1000.0 * bot.thought.as_secs_f64() / f64::from(bot.moves.max(1));
        let json = json!({ "name": name, "mean": mean, "error": error, "ms_a_move": ms, "impossible_moves": impossible, "games": sample.0 });
        let words = format!(
            "{}: {mean:.3} ± {error:.3} {unit}, {ms:.1} ms a move, {impossible} impossible moves",
            printable(name)
        );
        (json, words)
    };
    let (bots, lines): (Vec<_>, Vec<_>) = results.iter().map(describe).unzip();
    Report { json: json!({ "bots": bots }), words: lines.join("\n") }
}

fn levels(games: &Games) -> Report {
    let (options, mut robot) = (ModeOptions::default(), Robot::default());
    let mut wins_round = |level, below, seed| {
        let mut setup = options.setup(Mode::Versus, seed, 0);
        setup.versus = Some(Versus {
            first_to: ferromino_engine::Bounded::of::<1>(),
            level: below,
            is_outside_bot: false,
        });
        let mut game = Match::without_countdown(setup, options.config(Mode::Versus), 0);
        game.hand_over(0, Some(Style::of_level(level)));
        game.play_out(&mut robot, |_| true);
        game.summary().cause == Cause::Won
    };
    let levels: Vec<_> = (1..).map_while(|level| RobotLevel::new(level).ok()).collect();
    let describe = |&[below, level]: &[RobotLevel; 2]| {
        let wins = games.seeds().filter(|&seed| wins_round(level, below, seed)).count();
        let words =
            format!("Level {level} wins {wins} of {} rounds against level {below}", games.games);
        (json!({ "level": level, "wins": wins, "rounds": games.games }), words)
    };
    let (levels, lines): (Vec<_>, Vec<_>) = levels.array_windows().map(describe).unzip();
    Report { json: json!({ "levels": levels }), words: lines.join("\n") }
}
