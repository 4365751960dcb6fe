//! The game's command line.

use std::{
    io::{IsTerminal, stderr},
    path::{Path, PathBuf},
    sync::Arc,
};

use clap::Parser;
use ferromino_app::{
    App, Loaded,
    command_line::{GameFlags, parse_args, parse_seed, refuse},
};
use ferromino_engine::Bounded;
use ferromino_play::{Mode, Viewer};
use ferromino_store::{Notice, Settings, SettingsFile, may_be_replay};

use crate::host::{Host, log_file, panics, replay_file, watched_folder};

/// A falling-block game. Flags last for this run and do not change the saved settings.
#[derive(Parser)]
#[command(name = "ferromino", version, allow_negative_numbers = true)]
pub(crate) struct Args {
    /// Skip the menu and start this mode: marathon, sprint, ultra, dig, daily, zen, classic, wide,
    /// tower, ladder, custom, versus or practice
    #[arg(long)]
    mode: Option<Mode>,
    /// Deal every game's pieces from this seed
    #[arg(long, value_name = "N", value_parser = parse_seed)]
    seed: Option<u64>,
    #[command(flatten)]
    flags: GameFlags,
    /// Let the robot play, in marathon unless a mode is given
    #[arg(long)]
    autoplay: bool,
    /// How many people play at this screen: 1, or 2 for a versus match between them
    #[arg(long, value_name = "N")]
    players: Option<Bounded<1, 2>>,
    /// A replay to watch, or a TETR.IO or Jstris replay or a folder of them to import
    #[arg(conflicts_with_all = ["mode", "autoplay", "players"])]
    replay_file: Option<PathBuf>,
}

impl Args {
    /// Ends the program if the command line is wrong.
    pub(crate) fn read() -> Args {
        let mut args: Args = parse_args();
        if args.has_two_players() {
            if args.autoplay {
                refuse("ferromino", "'--players 2' cannot be used with '--autoplay'");
            }
            let mode = *args.mode.get_or_insert(Mode::Versus);
            if mode != Mode::Versus {
                let name = mode.name();
                refuse("ferromino", format!("'--players 2' needs '--mode versus', not '{name}'"));
            }
        }
        if args.autoplay {
            args.mode.get_or_insert(Mode::Marathon);
        }
        args.apply_to(&mut Settings::default());
        args
    }

    /// Opens the player's files in `dir`, and starts the log and the rescue from panics.
    pub(crate) fn start_host(&self, dir: &Path) -> Arc<Host> {
        let mut notices = Vec::new();
        let mut settings = SettingsFile::open(dir, &mut notices);
        self.apply_to(settings.for_this_run());
        let mut to_import = Vec::new();
        let opening = self.opening(&mut notices, &mut to_import);

        let log = log_file::start(dir);
        if let Some(warning) = self.warning() {
            log::warn!("{warning}");
        }
        let mut app = App::new(settings.settings().clone(), opening, self.seed);
        app.tell(notices);
        let host = Arc::new(Host::new(app, settings, dir));
        panics::rescue(Arc::clone(&host), log);
        watched_folder::follow_settings(&host);
        replay_file::open(&host, to_import);
        host
    }

    fn has_two_players(&self) -> bool {
        self.players.is_some_and(|players| players.get() == 2)
    }

    fn opening(&self, notices: &mut Vec<Notice>, to_import: &mut Vec<PathBuf>) -> Option<Loaded> {
        if self.has_two_players() {
            return Some(Loaded::TwoPlayers);
        }
        if let Some(mode) = self.mode {
            return Some(Loaded::NewGame(mode, self.autoplay));
        }
        let path = self.replay_file.as_ref()?;
        match replay_file::read(path) {
            Ok(recording) => Some(Loaded::Replay(Viewer::new(recording).into(), None)),
            Err(notice)
                if path.is_dir() || (replay_file::is_foreign(&notice) && may_be_replay(path)) =>
            {
                to_import.push(path.clone());
                None
            }
            Err(notice) if stderr().is_terminal() => refuse("ferromino", notice),
            // After a double click, only the window can say what is wrong.
            Err(notice) => {
                notices.push(notice);
                None
            }
        }
    }

    /// Ends the program if the level is wrong for the mode.
    fn apply_to(&self, settings: &mut Settings) {
        if let Err(error) = self.flags.apply_to(settings, self.mode) {
            refuse("ferromino", format!("{error:#}"));
        }
    }

    /// Says so if the mode that was asked for cannot follow a flag.
    fn warning(&self) -> Option<String> {
        let (size, level) = (self.flags.sets_size(), self.flags.sets_level());
        if level && self.has_two_players() {
            return Some("--level is the robot's, and does nothing for two players".to_owned());
        }
        let (ignored, own) = match self.mode? {
            Mode::Classic => (size, "board"),
            Mode::Wide | Mode::Tower | Mode::Ladder => (level, "speed"),
            Mode::Daily => (size || level || self.seed.is_some(), "board, level and seed"),
            _ => return None,
        };
        if !ignored {
            return None;
        }
        Some(format!("{} keeps its own {own}, whatever the flags say", self.mode?.name()))
    }
}
