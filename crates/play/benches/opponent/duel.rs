//! Two robots in a real match, with its clock, keys and garbage.

use ferromino_engine::{AttackRules, Bounded};
use ferromino_play::{Match, Mode, ModeOptions, Opponent, RobotLevel};
use ferromino_robot::{Robot, Style};

pub(crate) fn levels() -> impl Iterator<Item = RobotLevel> {
    (1..).map_while(|level| RobotLevel::new(level).ok())
}

/// One round, or as much of it as the first plays `most_pieces` in.
pub(crate) fn round(
    [first, second]: [Opponent; 2],
    rules: AttackRules,
    seed: u64,
    most_pieces: u32,
) -> Match {
    let mut options = ModeOptions::default();
    options.versus_rounds = Bounded::of::<1>();
    let (setup, config) = (options.setup(Mode::Versus, seed, 0), options.config(Mode::Versus));
    let mut game = Match::without_countdown(setup, config, 0)
        .with_attack_rules(rules)
        .with_opponent(Some(second));
    game.hand_over(0, Some(Style::of_opponent(first)));
    game.play_out(&mut Robot::default(), |so_far| so_far.tally.pieces < most_pieces);
    game
}

/// Rounds against its equal, until the first seat has placed about so many pieces.
pub(crate) fn against_equal(opponent: Opponent, rules: AttackRules, pieces: u32) -> Vec<Match> {
    /// About as long as people's longer rounds.
    const MOST_PIECES: u32 = 200;
    // Twins get the same pieces and the same dice, so one is a tenth faster.
    let speed = Bounded::new(opponent.speed.get() * 11 / 10).expect("no level is the fastest");
    let pair = [opponent, Opponent::new(speed, opponent.skill, opponent.tactic)];
    let (mut rounds, mut placed) = (Vec::new(), 0);
    while placed < pieces {
        let game = round(pair, rules, 1 + rounds.len() as u64, MOST_PIECES);
        placed += game.summary().tally.pieces;
        rounds.push(game);
    }
    rounds
}

/// The ratio of two sums over rounds, with its standard error.
pub(crate) fn ratio(rounds: impl IntoIterator<Item = (f64, f64)>) -> (f64, f64) {
    let rounds = Vec::from_iter(rounds);
    let (count, whole) = (rounds.len() as f64, rounds.iter().map(|it| it.1).sum::<f64>());
    let mean = rounds.iter().map(|it| it.0).sum::<f64>() / whole;
    let squares: f64 = rounds.iter().map(|(part, of)| (part - mean * of).powi(2)).sum();
    (mean, (squares * count / (count - 1.0)).sqrt() / whole)
}
