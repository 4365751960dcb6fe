//! The finesse drill: a place on an empty board, asked for until it is reached with the fewest keys.

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_robot::{Placement, Position};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::Serialize;
use ts_rs::TS;

use crate::{Finesse, finesse::Fingers};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub(super) struct DrillScore {
    pub(super) right: u32,
    pub(super) tries: u32,
    pub(super) streak: u32,
    /// What was wrong with the last try at this place.
    pub(super) miss: Option<Miss>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(super) struct Miss {
    is_elsewhere: bool,
    finesse: Finesse,
}

#[derive(Debug)]
pub(super) struct Drill {
    pub(super) game: Game,
    pub(super) target: Placement,
    pub(super) score: DrillScore,
    dice: Xoshiro256PlusPlus,
}

impl Drill {
    pub(super) fn new(like: &Rules, seed: u64) -> Drill {
        let usual = Rules::default();
        let rules =
            Rules { kicks: like.kicks.or(usual.kicks), hold: false, gravity: false, ..usual };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (game, target) = task(rules, &mut dice);
        Drill { game, target, score: DrillScore::default(), dice }
    }

    pub(super) fn mark(&mut self, placed: Placement, finesse: Option<Finesse>) {
        let is_elsewhere = placed.outcome() != self.target.outcome();
        let way_there = || Fingers::on(&self.game)?.judge(self.target);
        let finesse = if is_elsewhere {
            way_there()
        } else {
            finesse.filter(|finesse| finesse.extra_keys() > 0)
        };
        self.score.tries += 1;
        self.score.miss = finesse.map(|finesse| Miss { is_elsewhere, finesse });
        if self.score.miss.is_some() {
            self.score.streak = 0;
        } else {
            self.score.right += 1;
            self.score.streak += 1;
            (self.game, self.target) = task(*self.game.rules(), &mut self.dice);
        }
    }
}

fn task(rules: Rules, dice: &mut Xoshiro256PlusPlus) -> (Game, Placement) {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let shape = Shape::ALL[below(Shape::ALL.len())];
    let game =
        Game::from_position(rules, Handling::default(), 0, Board::empty(rules.size), &[shape]);
    let places = Position::new(rules, game.board().clone(), shape).drops();
    (game, places[below(places.len())])
}
