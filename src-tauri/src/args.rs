//! The game's command line.

use std::path::PathBuf;

use clap::Parser;
use ferromino_engine::{Bounded, ClassicLevel, Height, Level, OutOfBounds, Width};
use ferromino_play::Mode;
use ferromino_store::Settings;

/// A falling-block game. Flags last for this run and do not change the saved settings.
#[derive(Parser)]
#[command(name = "ferromino", version, allow_negative_numbers = true)]
pub(crate) struct Args {
    /// Skip the menu and start this mode: marathon, sprint, ultra, dig, daily, zen, classic, wide,
    /// tower, ladder or custom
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
    /// The start level: 1 to 30, or 0 to 29 with --mode classic
    #[arg(long, value_name = "L")]
    level: Option<String>,
    /// A replay to watch
    #[arg(conflicts_with = "mode")]
    pub(crate) replay_file: Option<PathBuf>,
}

fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

impl Args {
    /// Ends the program if the command line is wrong.
    pub(crate) fn read() -> Args {
        let args: Args = ferromino_cli::parse_args();
        if let (Some(text), Some(Err(error))) = (&args.level, args.level()) {
            ferromino_cli::refuse(
                "ferromino",
                format!("invalid value '{text}' for '--level <L>': {error}"),
            );
        }
        if let Some(warning) = args.warning() {
            eprintln!("ferromino: {warning}");
        }
        args
    }

    pub(crate) fn apply_to(&self, settings: &mut Settings) {
        settings.width = self.width.unwrap_or(settings.width);
        settings.height = self.height.unwrap_or(settings.height);
        settings.custom.width = self.width.unwrap_or(settings.custom.width);
        settings.custom.height = self.height.unwrap_or(settings.custom.height);
        settings.simple_size = (self.width, self.height);
        let Some(Ok(level)) = self.level() else { return };
        settings.level = Bounded::new(level).unwrap_or(settings.level);
        settings.classic_level = Bounded::new(level).unwrap_or(settings.classic_level);
        settings.custom.level = Bounded::new(level).unwrap_or(settings.custom.level);
    }

    fn level(&self) -> Option<Result<u16, OutOfBounds>> {
        self.level.as_ref().map(|text| match self.mode {
            Some(Mode::Classic) => text.parse().map(ClassicLevel::get),
            _ => text.parse().map(Level::get),
        })
    }

    /// Says so if the mode that was asked for cannot follow a flag.
    fn warning(&self) -> Option<String> {
        let size = self.width.is_some() || self.height.is_some();
        let (ignored, own) = match self.mode? {
            Mode::Classic => (size, "board"),
            Mode::Wide | Mode::Tower | Mode::Ladder => (self.level.is_some(), "speed"),
            Mode::Daily => {
                (size || self.level.is_some() || self.seed.is_some(), "board, level and seed")
            }
            _ => return None,
        };
        ignored
            .then_some(format!("{} keeps its own {own}, whatever the flags say", self.mode?.name()))
    }
}
