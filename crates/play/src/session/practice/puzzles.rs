//! A game's worst moments, each asked again until it is played well.

use std::collections::VecDeque;

use ferromino_robot::{Appraisal, Grade, Placement};
use serde::Serialize;
use ts_rs::TS;

use crate::{course::Course, review::Judgement};

#[derive(Debug)]
pub(super) struct Puzzles {
    /// The first is being asked. The last one stays here once it is solved.
    open: VecDeque<Course>,
    total: usize,
    solved: usize,
    /// The answer, until the player goes on.
    pub(super) attempt: Option<Attempt>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) played: Placement,
    pub(super) had_hint: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(super) struct PuzzleView {
    solved: usize,
    total: usize,
    /// The move's place in its game, from 0.
    index: u32,
    judgement: Option<Judgement>,
    /// Whether the answer counts.
    is_right: bool,
}

impl Puzzles {
    pub(super) fn new(moments: Vec<Course>) -> Puzzles {
        Puzzles { total: moments.len(), open: moments.into(), solved: 0, attempt: None }
    }

    pub(super) fn current(&self) -> &Course {
        &self.open[0]
    }

    /// Leaves a puzzle that has been judged. One that was failed comes back after the others.
    /// Returns whether there is another.
    pub(super) fn go_on(&mut self, appraisal: &Appraisal) -> bool {
        if !self.is_right(appraisal) {
            self.open.rotate_left(1);
        } else if self.open.len() > 1 {
            self.open.pop_front();
            self.solved += 1;
        } else {
            return false;
        }
        true
    }

    pub(super) fn view(&self, appraisal: Option<&Appraisal>) -> PuzzleView {
        let game = &self.current().game;
        let is_right = appraisal.is_some_and(|appraisal| self.is_right(appraisal));
        let judgement = appraisal.zip(self.attempt).map(|(appraisal, Attempt { played, .. })| {
            Judgement::of(appraisal, game.piece().unwrap_or(played.piece).shape, played.piece.shape)
        });
        PuzzleView {
            solved: self.solved + usize::from(is_right),
            total: self.total,
            index: game.tally().pieces,
            judgement,
            is_right,
        }
    }

    fn is_right(&self, appraisal: &Appraisal) -> bool {
        appraisal.grade() <= Grade::Good && self.attempt.is_some_and(|attempt| !attempt.had_hint)
    }
}
