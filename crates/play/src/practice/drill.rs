//! The finesse drill: a place on an empty board, asked for until it is reached with the fewest keys.

use ferromino_engine::{Board, Game, Handling, Rules, Shape};
use ferromino_robot::Placement;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    history::Position,
    task::{Attempt, Task},
};
use crate::{
    Figure, Stats, View,
    advice::Request,
    finesse::{FinesseTracker, Miss},
    view::{DrillScore, PracticeView},
};

#[derive(Debug)]
pub(crate) struct Drill {
    game: Game,
    pub(crate) target: Placement,
    pub(crate) score: DrillScore,
    /// Two pieces in three go to one of these places, if there are any.
    favoured: Vec<Figure>,
    dice: Xoshiro256PlusPlus,
}

impl Drill {
    pub(crate) fn new(like: &Rules, favoured: Vec<Figure>, seed: u64) -> Drill {
        let usual = Rules::default();
        let rules =
            Rules { kicks: like.kicks.or(usual.kicks), hold: false, gravity: false, ..usual };
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (game, target) = deal(rules, &favoured, &mut dice);
        Drill { game, target, score: DrillScore::default(), favoured, dice }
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
            (self.game, self.target) = deal(*self.game.rules(), &self.favoured, &mut self.dice);
        }
        None
    }

    fn show(&self, view: &mut View, panel: &mut PracticeView) {
        panel.drill = Some(self.score.clone());
        view.field.hint = view.field.piece.map(|_| self.target.piece.into());
        view.previews = 0;
    }
}

fn deal(rules: Rules, favoured: &[Figure], dice: &mut Xoshiro256PlusPlus) -> (Game, Placement) {
    let mut below = |limit: usize| dice.next_u32() as usize % limit;
    let is_favoured = !favoured.is_empty() && below(3) > 0;
    let wanted = is_favoured.then(|| favoured[below(favoured.len())]);
    let shape = wanted.map_or_else(|| Shape::ALL[below(Shape::ALL.len())], |figure| figure.shape);
    let game =
        Game::from_position(rules, Handling::default(), 0, Board::empty(rules.size), &[shape]);
    let places = ferromino_robot::Position::new(rules, game.board().clone(), shape).drops();
    let is_wanted = |place: &&Placement| {
        wanted.is_some_and(|it| it.cells.iter().all(|cell| place.piece.cells().contains(cell)))
    };
    let place = places.iter().find(is_wanted).unwrap_or_else(|| &places[below(places.len())]);
    (game, *place)
}
