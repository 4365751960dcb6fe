//! Who plays a board.

use std::sync::Arc;

use ferromino_engine::{Key, Micros};
use ferromino_formats::{PlayerConfig, Versus};
use ferromino_robot::{Opponent, Style};

use super::pilot::Pilot;
use crate::playback::{Playhead, Timeline};

#[derive(Debug)]
pub(crate) enum Controller {
    Person(Person),
    Robot(Pilot),
    OutsideBot(Pilot),
    Recording(Arc<Timeline>, Playhead),
}

#[derive(Debug)]
pub(crate) struct Person {
    /// While the robot plays for them, the game has the robot's handling instead.
    pub(crate) config: PlayerConfig,
    /// In the order pressed.
    pub(crate) keys_down: Vec<Key>,
    /// The robot, while it plays for them.
    pub(crate) autopilot: Option<Pilot>,
}

impl Controller {
    pub(crate) fn person(config: PlayerConfig) -> Controller {
        Controller::Person(Person { config, keys_down: Vec::new(), autopilot: None })
    }

    /// `robot`, or else the one that the terms name. It first thinks at the game time `free_at`.
    pub(crate) fn opponent(versus: Versus, robot: Option<Opponent>, free_at: Micros) -> Controller {
        let pilot =
            Pilot::new(robot.map_or(Style::of_level(versus.level), Style::of_opponent), free_at);
        if versus.is_outside_bot { Controller::OutsideBot(pilot) } else { Controller::Robot(pilot) }
    }

    pub(crate) fn pilot(&self) -> Option<&Pilot> {
        match self {
            Controller::Person(person) => person.autopilot.as_ref(),
            Controller::Robot(pilot) | Controller::OutsideBot(pilot) => Some(pilot),
            Controller::Recording(..) => None,
        }
    }

    pub(crate) fn pilot_mut(&mut self) -> Option<&mut Pilot> {
        match self {
            Controller::Person(person) => person.autopilot.as_mut(),
            Controller::Robot(pilot) | Controller::OutsideBot(pilot) => Some(pilot),
            Controller::Recording(..) => None,
        }
    }
}
