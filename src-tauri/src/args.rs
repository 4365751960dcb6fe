//! The game's command line.

use std::path::PathBuf;

use clap::Parser;
use ferromino_engine::{Height, Width};
use ferromino_play::Mode;
use ferromino_store::Settings;

/// A falling-block game. Flags last for this run and do not change the saved settings.
#[derive(Parser)]
#[command(name = "ferromino", version, allow_negative_numbers = true)]
pub(crate) struct Args {
    /// Skip the menu and start this mode: marathon, sprint, ultra, dig, daily, zen, classic, wide,
    /// tower, ladder, custom, versus or practice
    #[arg(long)]
    pub(crate) mode: Option<Mode>,
    /// Deal every game's pieces from this seed
    #[arg(long, value_name = "N", value_parser = ferromino_cli::parse_seed)]
    pub(crate) seed: Option<u64>,
    /// The board's width, 4 to 32
    #[arg(long, value_name = "W")]
    width: Option<Width>,
    /// The board's height, 8 to 40
    #[arg(long, value_name = "H")]
    height: Option<Height>,
    /// The start level: 1 to 30, or 0 to 29 with --mode classic; with --mode versus, the robot's, 1 to 10
    #[arg(long, value_name = "L")]
    level: Option<String>,
    /// Let the robot play, in marathon unless a mode is given
    #[arg(long)]
    pub(crate) autoplay: bool,
    /// A replay to watch
    #[arg(conflicts_with_all = ["mode", "autoplay"])]
    pub(crate) replay_file: Option<PathBuf>,
}

impl Args {
    /// Ends the program if the command line is wrong.
    pub(crate) fn read() -> Args {
        let mut args: Args = ferromino_cli::parse_args();
        args.mode = args.mode.or(args.autoplay.then_some(Mode::Marathon));
        args.apply_to(&mut Settings::default());
        if let Some(warning) = args.warning() {
            eprintln!("ferromino: {warning}");
        }
        args
    }

    /// Ends the program if the level is wrong for the mode.
    pub(crate) fn apply_to(&self, settings: &mut Settings) {
        settings.use_size(self.width, self.height);
        if let Some(text) = &self.level
            && let Err(error) = settings.use_level(self.mode, text)
        {
            ferromino_cli::refuse(
                "ferromino",
                format!("invalid value '{text}' for '--level <L>': {error}"),
            );
        }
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
