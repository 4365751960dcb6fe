//! The flags with which both programs set up a game.

use anyhow::{Context, Result};
use ferromino_engine::{Height, Width};
use ferromino_play::Mode;
use ferromino_store::Settings;

#[derive(clap::Args)]
#[expect(missing_docs, reason = "clap would show a doc comment as the program's description")]
pub struct GameFlags {
    /// The board's width, 4 to 32
    #[arg(long, value_name = "W")]
    width: Option<Width>,
    /// The board's height, 8 to 40
    #[arg(long, value_name = "H")]
    height: Option<Height>,
    /// The start level: 1 to 30, or 0 to 29 with --mode classic; with --mode versus, the opponent's, 1 to 10
    #[arg(long, value_name = "L")]
    level: Option<String>,
}

impl GameFlags {
    /// Fails if the level is wrong for the mode.
    pub fn apply_to(&self, settings: &mut Settings, mode: Option<Mode>) -> Result<()> {
        settings.use_size(self.width, self.height);
        let Some(text) = &self.level else { return Ok(()) };
        settings
            .use_level(mode, text)
            .with_context(|| format!("invalid value '{text}' for '--level <L>'"))
    }

    /// Whether `--width` or `--height` was given.
    pub fn sets_size(&self) -> bool {
        self.width.is_some() || self.height.is_some()
    }

    /// Whether `--level` was given.
    pub fn sets_level(&self) -> bool {
        self.level.is_some()
    }
}
