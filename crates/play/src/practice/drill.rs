//! The finesse drill: a place on an empty board, asked for until it is reached with the fewest keys.

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_robot::Placement;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    history::Position,
    task::{Attempt, Task},
};
use crate::{
    Stats, View,
    advice::Request,
    finesse::FinesseTracker,
    view::{DrillScore, Miss, PracticeView},
};

#[derive(Debug)]
pub(super) struct Drill {
    game: Game,
    target: Placement,
    score: DrillScore,
    dice: Xoshiro256PlusPlus,
}

impl Drill {
    pub(super) fn new(like: &Rules, seed: u64) -> Drill {
        let usual = Rules::default();
        let rules =
            Rules { kicks: like.kicks.or(usual.kicks), hold: false, gravity: false, ..usual };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (game, target) = deal(rules, &mut dice);
        Drill { game, target, score: DrillScore::default(), dice }
    }

    fn miss(&self, attempt: Attempt) -> Option<Miss> {
        let is_elsewhere = attempt.played.outcome() != self.target.outcome();
        let finesse = if is_elsewhere {
            FinesseTracker::on(&self.game)?.judge(self.target)?
        } else {
            attempt.finesse.filter(|finesse| finesse.extra_keys() > 0)?
        };
        Some(Miss { is_elsewhere, finesse })
    }
}

impl Task for Drill {
    fn start(&self) -> Position {
        Position { game: self.game.clone(), stats: Stats::default() }
    }

    fn check(&mut self, attempt: Attempt) -> Option<Request> {
        self.score.tries += 1;
        self.score.miss = self.miss(attempt);
        if self.score.miss.is_some() {
            self.score.streak = 0;
        } else {
            self.score.right += 1;
            self.score.streak += 1;
            (self.game, self.target) = deal(*self.game.rules(), &mut self.dice);
        }
        None
    }

    fn show(&self, view: &mut View, panel: &mut PracticeView) {
        panel.drill = Some(self.score.clone());
        view.field.hint = view.field.piece.map(|_| self.target.piece.into());
        view.previews = 0;
    }
}

fn deal(rules: Rules, dice: &mut Xoshiro256PlusPlus) -> (Game, Placement) {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let shape = Shape::ALL[below(Shape::ALL.len())];
    let game =
        Game::from_position(rules, Handling::default(), 0, Board::empty(rules.size), &[shape]);
    let places = ferromino_robot::Position::new(rules, game.board().clone(), shape).drops();
    (game, places[below(places.len())])
}
