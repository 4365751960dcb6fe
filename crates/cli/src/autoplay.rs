//! `ferromino-cli autoplay`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use ferromino_app::command_line;
use ferromino_play::{Cause, ClassicHands, Match, Mode, ReactionMs, RobotSpeed, Summary, TapHz};
use ferromino_robot::{Robot, Style};
use ferromino_store::Settings;
use indicatif::ProgressBar;
use serde_json::json;

use crate::{answer::Answer, picture};

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct Args {
    /// Any mode of the game, with its default settings
    #[arg(long)]
    mode: Mode,
    #[arg(long, value_name = "N", value_parser = command_line::parse_seed)]
    seed: u64,
    #[command(flatten)]
    flags: command_line::GameFlags,
    /// Pieces a second on the game's clock, 1 to 100; the faster, the less it thinks
    #[arg(long, value_name = "N", default_value = "10")]
    speed: RobotSpeed,
    /// Stop after this many pieces; a mode with no end needs it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=5_000_000))]
    pieces: Option<u32>,
    /// Stop once this many lines are cleared, in place of --pieces or beside it
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=2_000_000))]
    lines: Option<u32>,
    /// In Classic, the fastest tapping: 4 to 30 a second [default: 30]
    #[arg(long, value_name = "N")]
    tap_hz: Option<TapHz>,
    /// In Classic, how long after a spawn it may first act on the new preview: 0 to 1000 [default: 0]
    #[arg(long, value_name = "N")]
    reaction_ms: Option<ReactionMs>,
    /// Write the replay to this file, or - for stdout in place of the result
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        let mut settings = Settings::default();
        self.flags.apply_to(&mut settings, Some(self.mode))?;
        let mut setup = settings.mode_options().setup(self.mode, self.seed, 0);
        // No day's challenge is meant, but the seed's.
        (setup.seed, setup.day) = (self.seed, None);
        let has_end = setup.rules.goal.is_some() || setup.versus.is_some();
        ensure!(
            has_end || self.pieces.or(self.lines).is_some(),
            "{} has no end, expected --pieces or --lines",
            self.mode.name()
        );
        let has_limits = self.tap_hz.is_some() || self.reaction_ms.is_some();
        ensure!(
            !has_limits || self.mode == Mode::Classic,
            "--tap-hz and --reaction-ms are for --mode classic"
        );
        let perfect = ClassicHands::PERFECT;
        let hands = ClassicHands::new(
            self.tap_hz.or(perfect.tap_hz),
            self.reaction_ms.unwrap_or(perfect.reaction_ms),
        );

        let options = settings.mode_options();
        let mut game = Match::without_countdown(setup, options.config(self.mode), 0)
            .with_rulebook(options.rulebook(self.mode));
        game.hand_over(0, Some(Style::at_speed(self.speed).with_classic_hands(hands)));
        let bar = self
            .pieces
            .map_or_else(ProgressBar::new_spinner, |pieces| ProgressBar::new(pieces.into()));
        game.play_out(&mut Robot::default(), |so_far| {
            bar.set_position(so_far.tally.pieces.into());
            self.pieces.is_none_or(|most| so_far.tally.pieces < most)
                && self.lines.is_none_or(|most| so_far.tally.lines < most)
        });
        bar.finish_and_clear();

        match self.out {
            Some(out) if out == *"-" => {
                return Ok(Answer { output: game.replay().to_bytes(), ok: true });
            }
            Some(out) => fs::write(&out, game.replay().to_bytes())
                .with_context(|| format!("cannot write {}", out.display()))?,
            None => {}
        }
        let Summary { tally, ms, cause, .. } = game.summary();
        let over = matches!(cause, Cause::BlockOut | Cause::LockOut | Cause::TopOut | Cause::Lost)
            .then_some(cause);
        if as_json {
            return Ok(Answer::line(
                json!({ "score": tally.score, "lines": tally.lines, "pieces": tally.pieces, "ms": ms, "over": over }),
            ));
        }
        let ending = if over.is_some() { "lost after" } else { "placed" };
        let board = picture::draw(&game.take_view());
        Ok(Answer::line(format!("{board}\nThe robot {ending} {} pieces.", tally.pieces)))
    }
}
