//! The robot's hands on one board, or an outside bot's.

use std::collections::VecDeque;

use ferromino_engine::Micros;
use ferromino_robot::{Press, Script, Style};

use crate::{
    Question,
    question::{Ask, Claim, Ticket, Turn},
    state::GameState,
};

/// The board's clock waits while its pilot thinks, and then catches up. So the keys always fit the
/// game that they were found for, however slow the machine.
#[derive(Debug)]
pub(crate) struct Pilot {
    pub(super) style: Style,
    script: VecDeque<Press>,
    /// When the script will have been played, and the next is needed.
    pub(super) free_at: Micros,
    /// Of the question that is out.
    claim: Option<Claim>,
}

impl Pilot {
    pub(super) fn new(style: Style, free_at: Micros) -> Pilot {
        Pilot { style, script: VecDeque::new(), free_at, claim: None }
    }

    pub(super) fn next_press_at(&self) -> Option<Micros> {
        self.script.front().map(|press| press.at)
    }

    pub(super) fn take_press(&mut self, until: Micros) -> Option<Press> {
        self.script.pop_front_if(|press| press.at <= until)
    }

    /// The game time from which it has a question. `None` while one is out.
    pub(crate) fn question_due(&self) -> Option<Micros> {
        match self.claim {
            None => Some(self.free_at),
            Some(_) => None,
        }
    }

    /// The piece is not dropped before `played`, so that a slow pilot's delays do not add up.
    pub(super) fn take_question(&mut self, state: &GameState, played: Micros) -> Option<Question> {
        if self.question_due()? > state.now {
            return None;
        }
        let turn = Turn {
            style: self.style,
            seed: state.setup.seed.rotate_left(32) ^ state.now,
            drop_at: played.max(state.now + self.style.pace()),
        };
        let (question, claim) = Question::about(state, Ask::Turn(turn));
        self.claim = Some(claim);
        Some(question)
    }

    pub(crate) fn awaits(&self, ticket: Ticket) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.is_for(ticket))
    }

    pub(crate) fn follow(&mut self, script: Script) {
        *self = Pilot { script: script.presses.into(), ..Pilot::new(self.style, script.ends_at) };
    }
}
