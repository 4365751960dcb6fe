//! How well the robot plays with other widths, few previews or no hold, for the figures in
//! `docs/robot.md`. Names after `--`, such as `attack` or `dig`, play only for those aims.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use std::env;

use ferromino_engine::{Bounded, Ending, Game, Goal, Rules, Size};
use ferromino_robot::{Aim, HANDLING, Robot, Style, Visibility};

const GAMES: u64 = 6;
const PIECES: u32 = 400;
const DIG_ROWS: u16 = 40;

/// The width, the previews, and whether there is hold.
const SETTINGS: [(u16, usize, bool); 15] = [
    (10, 5, true),
    (10, 1, true),
    (10, 0, true),
    (10, 5, false),
    (10, 0, false),
    (4, 5, true),
    (6, 5, true),
    (8, 5, true),
    (12, 5, true),
    (16, 5, true),
    (32, 5, true),
    (4, 0, true),
    (6, 0, true),
    (8, 0, true),
    (16, 0, true),
];

fn main() {
    let names: Vec<_> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    for aim in [Aim::Attack, Aim::Points, Aim::Dig, Aim::Survive] {
        if !names.is_empty() && !names.iter().any(|name| name == aim.name()) {
            continue;
        }
        for (width, previews, hold) in SETTINGS {
            let usual = Rules { gravity: false, level_rises: false, hold, ..Rules::default() };
            let rules = Rules {
                size: Size { width: Bounded::new(width).expect("it is allowed"), ..usual.size },
                goal: if aim == Aim::Dig { Some(Goal::Dig(DIG_ROWS)) } else { None },
                ..usual
            };
            let games =
                Vec::from_iter((1..=GAMES).map(|seed| {
                    play(Game::new(rules, HANDLING, seed), Visibility { aim, previews })
                }));
            let lost = games.iter().filter(|game| is_lost(game)).count();
            let (mean, error) =
                mean_and_error(games.iter().map(|game| figure(game, aim)).collect());
            println!(
                "{:7} {width:2} wide, {previews} previews, hold {hold:5}: {mean:8.3} ± {error:6.3}, {lost} of {GAMES} lost",
                aim.name()
            );
        }
    }
}

/// Flat out, which is 2,000 boards a move.
fn play(mut game: Game, visibility: Visibility) -> Game {
    let (mut robot, style) = (Robot::default(), Style::at_speed(Bounded::of::<100>()));
    while game.ending().is_none() && game.tally().pieces < PIECES {
        for press in robot.play(game.clone(), visibility, style, 0, game.now()).presses {
            game.input(press.at, press.key, press.pressed);
        }
    }
    game
}

fn is_lost(game: &Game) -> bool {
    game.ending().is_some_and(|ending| ending != Ending::GoalReached)
}

/// Attack or points a piece, pieces a garbage row, or pieces placed.
fn figure(game: &Game, aim: Aim) -> f64 {
    let tally = game.tally();
    match aim {
        Aim::Attack => f64::from(tally.attack) / f64::from(PIECES),
        Aim::Points => tally.score as f64 / f64::from(PIECES),
        Aim::Dig => f64::from(tally.pieces) / f64::from(tally.dug.max(1)),
        Aim::Survive | Aim::Quads => tally.pieces.into(),
    }
}

fn mean_and_error(values: Vec<f64>) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt())
}
