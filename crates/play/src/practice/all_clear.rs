//! What the player can ask of practice in order to learn all-clears.

use ferromino_engine::Micros;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Activity, Practice,
    all_clear_drill::AllClearDrill,
    chances::Chances,
    history::{Origin, Position},
};

/// A tool for all-clears. It does nothing outside free play.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
#[non_exhaustive]
pub enum AllClearCommand {
    /// Shows or hides the chance of an all-clear, which follows the position while it is on show.
    ToggleChances,
    /// Outlines another of the best placements, counted from 0.
    Outline(usize),
    /// Back to the board and hold as they were last drawn or given, with a fresh bag for a queue.
    NewBag,
    /// Starts the all-clear drill.
    Drill,
}

impl Practice {
    /// Takes the board back from the robot, and carries the command out.
    pub fn all_clear_command(&mut self, now: Micros, command: AllClearCommand) {
        self.play(now, |game| game.hand_over(now, None));
        if !matches!(self.activity, Activity::Free) {
            return;
        }
        self.game.request = None;
        match command {
            AllClearCommand::ToggleChances => {
                self.chances = if self.chances.is_some() { None } else { Some(Chances::default()) };
                self.supervise();
            }
            AllClearCommand::Outline(index) => {
                if let Some(chances) = &mut self.chances {
                    chances.outlined = index;
                }
                self.supervise();
            }
            AllClearCommand::NewBag => {
                let Position { game, stats } = self.history.start();
                let game = game.rearranged(self.game.config().handling, |arrangement| {
                    arrangement.queue = Some(Vec::new());
                });
                self.history.push(Origin::Dealt, Position { game, stats: *stats });
                self.revision += 1;
                self.set_up(self.game.state().was_helped);
            }
            AllClearCommand::Drill => {
                let setup = self.game.setup();
                let drill = AllClearDrill::new(&setup.rules, setup.seed ^ now);
                self.activity = Activity::Task(Box::new(drill));
                self.set_up(false);
            }
        }
    }
}
