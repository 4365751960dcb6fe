//! Courses of puzzles, cards, openers, finesse and lessons. `docs/train.md` describes them.

mod card;
mod course;
mod exercise;
mod finesse;
mod harvest;
mod lesson;
mod line;
mod logbook;
mod opener;
mod overview;
mod own_opener;
mod puzzle;
mod syllabus;

use ferromino_engine::{Handling, Micros};
use ferromino_formats::{PlayerConfig, Previews};

use crate::{Mode, Practice, Setup, practice::Task};
pub use course::Course;
pub use overview::{OpenerEntry, TrainingView};
pub use own_opener::OwnOpenerError;

impl Practice {
    /// Plays a course, with five previews. Its results come from [`Practice::take_outcomes`].
    pub fn of_course(course: Course, handling: Handling, now: Micros) -> Practice {
        let rules = *course.start().game.rules();
        let setup = Setup { mode: Mode::Practice, day: None, rules, seed: 0, versus: None };
        let config = PlayerConfig { handling, previews: Previews::of::<5>() };
        Practice::new(setup, config, now).with_task(Box::new(course))
    }
}
