//! `ferromino-cli autoplay`.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use ferromino_app::command_line;
use ferromino_play::{Cause, Match, Mode, RobotSpeed, Summary};
use ferromino_robot::{Robot, Style};
use ferromino_store::Settings;
use indicatif::ProgressBar;
use serde_json::json;

use crate::{Answer, picture};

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
            has_end || self.pieces.is_some(),
            "{} has no end, expected --pieces",
            self.mode.name()
        );

        let mut game =
            Match::without_countdown(setup, settings.mode_options().config(self.mode), 0);
        game.hand_over(0, Some(Style::at_speed(self.speed)));
        let bar = self
            .pieces
            .map_or_else(ProgressBar::new_spinner, |pieces| ProgressBar::new(pieces.into()));
        game.play_out(&mut Robot::default(), |so_far| {
            bar.set_position(so_far.tally.pieces.into());
            self.pieces.is_none_or(|most| so_far.tally.pieces < most)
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
