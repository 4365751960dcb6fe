//! The game's command line.

use clap::Parser;
use ferromino_engine::{Height, Level, Width};
use ferromino_play::Mode;
use ferromino_store::Settings;

/// A falling-block game. Flags last for this run and do not change the saved settings.
#[derive(Parser)]
#[command(name = "ferromino", version, allow_negative_numbers = true)]
pub(crate) struct Args {
    /// Skip the menu and start this mode: marathon or zen
    #[arg(long)]
    pub(crate) mode: Option<Mode>,
    /// Deal every game's pieces from this seed
    #[arg(long, value_name = "N", value_parser = seed)]
    pub(crate) seed: Option<u64>,
    /// The board's width, 4 to 32
    #[arg(long, value_name = "W")]
    width: Option<Width>,
    /// The board's height, 8 to 40
    #[arg(long, value_name = "H")]
    height: Option<Height>,
    /// The start level, 1 to 30
    #[arg(long, value_name = "L")]
    level: Option<Level>,
}

fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

impl Args {
    pub(crate) fn apply_to(&self, settings: &mut Settings) {
        settings.width = self.width.unwrap_or(settings.width);
        settings.height = self.height.unwrap_or(settings.height);
        settings.level = self.level.unwrap_or(settings.level);
    }
}
