//! Practice around a course of training: its buttons, its puzzles, its clock and its results.

use ferromino_engine::Micros;

use super::{Activity, Practice, task::CourseTask};
use crate::{
    Outcome, TrainCommand,
    advice::Request,
    question::{Advice, Ask},
};

impl Activity {
    pub(super) fn course(&mut self) -> Option<&mut dyn CourseTask> {
        match self {
            Activity::Task(task) => task.course(),
            Activity::Free | Activity::Editing(_) => None,
        }
    }
}

impl Practice {
    /// The exercises that have been done since the last call, to be stored in that order.
    pub fn take_outcomes(&mut self) -> Vec<Outcome> {
        self.activity.course().map_or(Vec::new(), CourseTask::take_outcomes)
    }

    /// Presses a button of the course, if there is one.
    pub fn control_course(&mut self, now: Micros, command: TrainCommand) {
        self.play(now, |_| ());
        self.obey(command);
    }

    /// Asks where the piece in play should go: the course if there is one, and else the robot.
    pub fn ask_for_hint(&mut self, now: Micros) {
        self.play(now, |_| ());
        if self.activity.course().is_none() {
            self.play(now, |game| game.ask_for_hint(now));
        } else if self.game.is_running() {
            self.obey(TrainCommand::Hint);
        }
    }

    pub(super) fn obey(&mut self, command: TrainCommand) {
        let Some(course) = self.activity.course() else { return };
        if course.is_offered(command) {
            let request = course.obey(command);
            self.replace_request(request);
            self.set_up(false);
        }
    }

    /// Runs the course's clock, and takes it the puzzle that has been made for it.
    pub(super) fn serve_course(&mut self) {
        let now = self.game.state().now;
        let spent = now.saturating_sub(std::mem::replace(&mut self.seen.now, now));
        let Some(course) = self.activity.course() else { return };
        course.spend(spent);
        let made = self.game.request.take_if(|it| matches!(it.advice, Some(Advice::Puzzle(_))));
        if let Some(Request { advice: Some(Advice::Puzzle(puzzle)), .. }) = made
            && course.deliver(*puzzle)
        {
            self.set_up(false);
        }
    }

    pub(super) fn order_puzzle(&mut self) {
        if !self.is_making_puzzle()
            && let Some(order) = self.activity.course().and_then(CourseTask::order)
        {
            self.game.request = Some(Request::new(self.game.state(), Ask::Puzzle(order)));
        }
    }

    /// A puzzle that is being made is given up only for another request.
    pub(super) fn replace_request(&mut self, request: Option<Request>) {
        if request.is_some() || !self.is_making_puzzle() {
            self.game.request = request;
        }
    }

    fn is_making_puzzle(&self) -> bool {
        matches!(self.game.request, Some(Request { ask: Ask::Puzzle(_), .. }))
    }
}
