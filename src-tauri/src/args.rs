//! The game's command line.

use std::path::PathBuf;

use clap::Parser;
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
    #[command(flatten)]
    flags: ferromino_cli::GameFlags,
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
        if let Err(error) = self.flags.apply_to(settings, self.mode) {
            ferromino_cli::refuse("ferromino", format!("{error:#}"));
        }
    }

    /// Says so if the mode that was asked for cannot follow a flag.
    fn warning(&self) -> Option<String> {
        let (size, level) = (self.flags.sets_size(), self.flags.sets_level());
        let (ignored, own) = match self.mode? {
            Mode::Classic => (size, "board"),
            Mode::Wide | Mode::Tower | Mode::Ladder => (level, "speed"),
            Mode::Daily => (size || level || self.seed.is_some(), "board, level and seed"),
            _ => return None,
        };
        ignored
            .then_some(format!("{} keeps its own {own}, whatever the flags say", self.mode?.name()))
    }
}
