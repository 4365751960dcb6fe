//! What the player can ask of practice.

use ferromino_engine::{Micros, Shape};
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Activity, Practice, drill,
    history::{History, Origin, Position},
};
use crate::{TrainCommand, advice::Request, draft::Draft, links::known_pieces, question::Ask};

/// A tool of practice. One that does not fit what is going on does nothing.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum PracticeCommand {
    /// Takes a piece back, or all that the robot played at a stretch.
    Undo,
    /// Plays again what was taken back.
    Redo,
    /// Back to the board as it was last drawn or given, or to the start of the puzzle.
    Restart,
    /// Whether pieces fall by themselves in free play.
    Gravity(bool),
    /// Searches for a perfect clear with the known pieces.
    FindAllClear,
    /// Turns to a page of the link that was opened.
    Page(usize),
    /// Opens the editor on the position in play.
    Edit,
    /// Fills a cell of the draft.
    Fill {
        /// From 0, on the left.
        x: usize,
        /// From 0, on the floor.
        y: usize,
        /// Whose colour it gets. Without one it is garbage.
        shape: Option<Shape>,
    },
    /// Empties a cell of the draft.
    Erase {
        /// From 0, on the left.
        x: usize,
        /// From 0, on the floor.
        y: usize,
    },
    /// Empties the draft's board.
    EraseAll,
    /// Sets the draft's pieces, as they were typed.
    Type {
        /// One letter or none.
        hold: String,
        /// Letters, the piece in play first.
        queue: String,
    },
    /// Plays the draft, if that can be.
    Apply,
    /// Starts the finesse drill.
    Drill,
    /// Goes on from an answer that has been graded.
    NextPuzzle,
    /// Leaves the editor or the task for free play.
    Leave,
}

impl Practice {
    /// Takes the board back from the robot, and carries the command out.
    pub fn command(&mut self, now: Micros, command: PracticeCommand) {
        use PracticeCommand::*;

        self.play(now, |game| game.hand_over(now, None));
        if self.activity.course().is_some() {
            return match command {
                Undo => self.obey(TrainCommand::Undo),
                Restart => self.obey(TrainCommand::Retry),
                _ => {}
            };
        }
        self.revision += 1;
        let mut was_helped = self.game.state().was_helped;
        let setup = *self.game.setup();
        match (command, &mut self.activity) {
            (Undo, Activity::Free) => self.history.undo(),
            (Redo, Activity::Free) if self.history.can_redo() => self.history.redo(),
            (Restart, Activity::Free) => self.history.rewind(),
            (Gravity(on), Activity::Free) => self.gravity = on,
            (FindAllClear, Activity::Free) => {
                self.game.request = Some(Request::new(self.game.state(), Ask::AllClear));
                return;
            }
            (Page(index), Activity::Free | Activity::Editing(_)) => {
                if !self.turn_to(index) {
                    return;
                }
            }
            (Edit, Activity::Free) => {
                let game = &self.history.current().game;
                let queue = known_pieces(game, self.game.config());
                self.activity =
                    Activity::Editing(Draft::new(game.board().to_text(), game.held(), &queue));
            }
            (Fill { x, y, shape }, Activity::Editing(draft)) => {
                return draft.paint(setup.rules.size, (x, y), shape.map_or('G', Shape::letter));
            }
            (Erase { x, y }, Activity::Editing(draft)) => {
                return draft.paint(setup.rules.size, (x, y), '.');
            }
            (EraseAll, Activity::Editing(draft)) => return draft.erase_all(),
            (Type { hold, queue }, Activity::Editing(draft)) => {
                return draft.set_pieces(hold, queue);
            }
            (Apply, Activity::Editing(_)) => self.apply_draft(),
            (Drill, Activity::Free) => {
                let drill = drill::Drill::new(&setup.rules, Vec::new(), setup.seed ^ now);
                self.activity = Activity::Task(Box::new(drill));
            }
            (Restart, Activity::Task(task)) if !task.is_waiting() => {}
            (NextPuzzle, Activity::Task(task)) => {
                if !task.go_on() {
                    return;
                }
                was_helped = false;
            }
            (Leave, _) => self.return_to_free_play(),
            _ => return,
        }
        self.set_up(was_helped);
    }

    /// Closes the editor and plays its board or, if that cannot be, has it say why.
    fn apply_draft(&mut self) {
        let Activity::Editing(draft) = &mut self.activity else { return };
        let (Position { game, stats }, config) = (self.history.current(), self.game.config());
        match draft.applied_to(game, &known_pieces(game, config), config.handling) {
            Ok(game) => {
                self.history.push(Origin::Drawn, Position { game, stats: *stats });
                self.activity = Activity::Free;
                self.game.request = None;
            }
            Err(problem) => draft.problem = Some(problem),
        }
    }

    fn return_to_free_play(&mut self) {
        if let Activity::Task(task) = &self.activity
            && let Some(position) = task.end()
        {
            self.history = History::starting_at(Origin::Given, position);
        }
        self.activity = Activity::Free;
        self.game.request = None;
        if self.history.is_placeholder() {
            self.leave_unplayable_page();
        }
    }
}
