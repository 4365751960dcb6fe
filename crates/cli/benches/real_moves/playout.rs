//! Playing a board on many times, to see what a move was really worth.

use std::iter;

use ferromino_engine::{Board, Rulebook, Shape};
use ferromino_formats::moves::ListedMove;
use ferromino_robot::{Aim, Budget, Placement, Position, Robot};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

const GAMES: u64 = 32;
const PIECES: usize = 20;
const BUDGET: Budget = Budget::Nodes(1_000);
/// In rows of attack.
const TOP_OUT: f64 = 20.0;

/// The mean result of games that start with the move. One seed deals the same fresh pieces and
/// garbage after any move. A result is the attack made or charged, less the rows that are left with
/// holes or garbage, and owes nothing to an evaluator's opinion.
pub(super) fn mean(listed: &ListedMove, seed: u64) -> Option<f64> {
    let first = Placement { piece: listed.piece?, spin: listed.spin };
    let start = Position::of(&listed.game, listed.previews, 0)?;
    let start = Position { contested: true, ..start };
    let mut playout = Playout { rulebook: listed.game.rulebook(), robot: Robot::default() };
    let results = (0..GAMES).map(|game| playout.result(start.clone(), first, seed * GAMES + game));
    Some(results.sum::<f64>() / GAMES as f64)
}

struct Playout<'a> {
    rulebook: &'a Rulebook,
    robot: Robot,
}

impl Playout<'_> {
    fn result(&mut self, mut position: Position, mut placement: Placement, seed: u64) -> f64 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let hole = random.random_range(0..10);
        let mut fresh = iter::repeat_with(|| {
            let mut bag = Shape::ALL;
            bag.shuffle(&mut random);
            bag
        })
        .flatten();
        let mut attack = 0;
        for _ in 0..PIECES {
            attack += self.lock(&mut position, placement, hole);
            let mut deal = |position: &mut Position| {
                position.next.extend(fresh.next());
                position.next.remove(0)
            };
            let in_play = position.piece.shape;
            if placement.piece.shape != in_play && position.held.replace(in_play).is_none() {
                deal(&mut position);
            }
            let shape = deal(&mut position);
            position.piece = Position::new(position.rules, position.board.clone(), shape).piece;

            let choices = position.choices_under(self.rulebook);
            match self.robot.plan_under(&position, self.rulebook, &choices, Aim::Attack, BUDGET) {
                Some(plan) => placement = plan.placements[0],
                None => return f64::from(attack) - TOP_OUT - rows_to_dig(&position.board),
            }
        }
        f64::from(attack + self.rulebook.attack.surge(position.streaks))
            - rows_to_dig(&position.board)
    }

    /// Returns the attack. Waiting garbage is cancelled by it, or rises with its gap at `hole`.
    fn lock(&self, position: &mut Position, placement: Placement, hole: usize) -> u32 {
        let Position { board, streaks, waiting_garbage, .. } = position;
        let (before, garbage) = (*streaks, board.garbage_rows());
        let lines = board.lock(placement.piece);
        let clear = self.rulebook.record(streaks, lines, placement.spin, board.is_empty());
        let dug = (garbage - board.garbage_rows()) as u32;
        let attack = self.rulebook.attack.of_lock(clear, before, dug);
        *waiting_garbage = waiting_garbage.saturating_sub(attack);
        if lines == 0 && *waiting_garbage > 0 {
            let rising = (*waiting_garbage).min(self.rulebook.garbage_cap.into());
            *waiting_garbage -= rising;
            let row = String::from_iter((0..10).map(|x| if x == hole { '.' } else { 'G' }));
            let rows = [board.to_text(), vec![row; rising as usize]].concat();
            *board = Board::from_text(board.size(), rows.iter().map(String::as_str))
                .expect("a live board has room for the cap");
        }
        attack
    }
}

fn rows_to_dig(board: &Board) -> f64 {
    let (mut cover, mut count) = (0, 0.0);
    for (y, row) in board.rows().iter().enumerate().rev() {
        if cover & !row != 0 || y < board.garbage_rows() {
            count += 1.0;
        }
        cover |= row;
    }
    count
}
