//! What a Classic placement is worth, looking no piece, one or two past it.

use ferromino_engine::{Rulebook, Shape};

use super::{
    features::{Speed, describe},
    hands::Pace,
    matrix::Matrix,
    reach::{Reach, Route},
};
use crate::evaluator::network::Network;

/// How much less a reward counts for each piece that it lies ahead.
pub(crate) const DISCOUNT: f32 = 0.98;
/// A reward is the points at level 0, in this unit, less what a good player's average piece makes.
const POINTS_A_UNIT: f32 = 200.0;
const AVERAGE_PIECE: f32 = 0.45;
/// Boards are valued by the speed that is due this many lines on, so that the stack is low in time.
const LINES_AHEAD: usize = 8;
/// From none to three quads.
pub(crate) const LINES_SEEN: usize = 13;

/// A board between two pieces.
#[derive(Clone, Copy)]
pub(crate) struct Stage {
    pub(crate) matrix: Matrix,
    /// Since the search began.
    pub(crate) lines: usize,
}

/// A placement, with the board that it leaves.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub(crate) route: Route,
    pub(crate) after: Stage,
    pub(crate) reward: f32,
    /// The reward, and the network's value of that board.
    pub(crate) worth: f32,
}

pub(crate) struct Judge<'a> {
    network: &'a Network,
    /// By the lines cleared since the search began.
    paces: [Pace; LINES_SEEN],
    /// One for the whole search, or it would put off the clear that brings a faster one.
    speed: Speed,
    /// By the lines of a clear.
    rewards: [f32; 5],
    routes: Vec<Route>,
}

/// The chance of each shape after `last`, on a cartridge.
pub(crate) fn odds_after(last: Shape) -> [f32; 7] {
    Shape::ALL.map(|shape| {
        let second_roll = if shape == last.favours() { 2.0 } else { 1.0 } / 32.0;
        second_roll + if shape == last { 0.0 } else { 1.0 / 8.0 }
    })
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        network: &'a Network,
        rulebook: &Rulebook,
        paces: [Pace; LINES_SEEN],
    ) -> Judge<'a> {
        let rewards = rulebook.points.lines[0].map(|it| it as f32 / POINTS_A_UNIT - AVERAGE_PIECE);
        Judge { network, paces, speed: Speed::of(&paces[LINES_AHEAD]), rewards, routes: Vec::new() }
    }

    /// The `most` that look best, the best first.
    pub(crate) fn best_moves(
        &mut self,
        stage: &Stage,
        shape: Shape,
        reach: &Reach,
        most: usize,
    ) -> Vec<Move> {
        reach.routes(&mut self.routes);
        self.best_of(stage, shape, &self.routes, most)
    }

    /// The same, of these routes.
    pub(super) fn best_of(
        &self,
        stage: &Stage,
        shape: Shape,
        routes: &[Route],
        most: usize,
    ) -> Vec<Move> {
        let mut moves = Vec::from_iter(routes.iter().map(|&it| self.play(stage, shape, it)));
        moves.sort_unstable_by(|a, b| b.worth.total_cmp(&a.worth));
        moves.truncate(most);
        moves
    }

    /// The worth of the best placement of a piece that is yet to spawn.
    pub(crate) fn best(&mut self, stage: &Stage, shape: Shape) -> f32 {
        self.reach(stage, shape).routes(&mut self.routes);
        let worths = self.routes.iter().map(|&route| self.play(stage, shape, route).worth);
        worths.reduce(f32::max).unwrap_or(self.speed.lost())
    }

    /// Its worth if `next` follows.
    pub(crate) fn followed_by(&mut self, first: &Move, next: Shape) -> f32 {
        first.reward + DISCOUNT * self.best(&first.after, next)
    }

    /// The same, with the `most` best placements of `next` each followed by any piece: an expectimax.
    pub(super) fn followed_further(&mut self, first: &Move, next: Shape, most: usize) -> f32 {
        let reach = self.reach(&first.after, next);
        let seconds = self.best_moves(&first.after, next, &reach, most);
        let lost = self.speed.lost();
        let mean = |second: &Move| {
            let thirds = Shape::ALL.into_iter().zip(odds_after(next));
            thirds.map(|(third, odds)| odds * self.followed_by(second, third)).sum::<f32>()
        };
        first.reward + DISCOUNT * seconds.iter().map(mean).reduce(f32::max).unwrap_or(lost)
    }

    pub(crate) fn reach(&self, stage: &Stage, shape: Shape) -> Reach {
        Reach::from_spawn(&stage.matrix, shape, self.paces[stage.lines])
    }

    #[inline(always)]
    pub(super) fn play(&self, stage: &Stage, shape: Shape, route: Route) -> Move {
        let (matrix, lines) = stage.matrix.with(shape, route.to);
        let after = Stage { matrix, lines: stage.lines + usize::from(lines) };
        let reward = self.rewards[usize::from(lines)];
        let value = self.network.output_of(
            #[inline(always)]
            |list| describe(&after.matrix, shape, self.speed, list),
        );
        Move { route, after, reward, worth: reward + DISCOUNT * value }
    }
}
