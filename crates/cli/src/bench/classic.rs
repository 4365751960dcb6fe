//! Classic from level 18 to 430 lines, under a person's limits.

use std::time::Instant;

use ferromino_engine::ClassicLevel;
use ferromino_play::{ClassicHands, Match, Mode, ModeOptions, RobotSpeed};
use ferromino_robot::{Robot, Style};
use serde_json::json;

use super::sample::Sample;

const LINES: u32 = 430;

/// The results as JSON, and in words.
pub(super) fn play(
    seeds: impl Iterator<Item = u64>,
    hands: ClassicHands,
) -> (serde_json::Value, String) {
    let mut options = ModeOptions::default();
    options.classic_level = ClassicLevel::of::<18>();
    let (mut scores, mut lines, mut pieces) = (Sample::default(), Sample::default(), 0);
    let started = Instant::now();
    for seed in seeds {
        let setup = options.setup(Mode::Classic, seed, 0);
        let mut game = Match::without_countdown(setup, options.config(Mode::Classic), 0)
            .with_rulebook(options.rulebook(Mode::Classic));
        // So slow that it earns next to nothing by pushing pieces down.
        game.hand_over(0, Some(Style::at_speed(RobotSpeed::of::<1>()).with_classic_hands(hands)));
        game.play_out(&mut Robot::default(), |so_far| so_far.tally.lines < LINES);
        let tally = game.summary().tally;
        scores.0.push(tally.score as f64);
        lines.0.push(tally.lines.into());
        pieces += u64::from(tally.pieces);
    }
    let (mean, error, lines) = (scores.mean(), scores.error(), lines.mean());
    let ms = 1000.0 * started.elapsed().as_secs_f64() / pieces as f64;
    (
        json!({ "mean": mean, "error": error, "mean_lines": lines, "ms_a_move": ms, "games": scores.0 }),
        format!("{mean:.0} ± {error:.0} points in {lines:.0} lines, {ms:.1} ms a move"),
    )
}
