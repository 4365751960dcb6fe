//! The 10 × 10 game of the research papers: uniform pieces, no preview or hold, and straight drops.

use ferromino_engine::{Board, Height, Rules, Shape, Size};
use ferromino_robot::{Aim, Budget, Position, Robot};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

const ROWS: u16 = 10;

/// Plays until a piece sticks out over the top, or `most_lines` are cleared. Returns the lines and the pieces.
pub(super) fn play(robot: &mut Robot, seed: u64, budget: Budget, most_lines: u64) -> (u64, u64) {
    let size = Size { height: Height::of::<ROWS>(), ..Size::default() };
    let rules = Rules { size, hold: false, ..Rules::default() };
    let mut position = Position::new(rules, Board::empty(size), Shape::I);
    let (mut dice, mut lines, mut pieces) = (Xoshiro256PlusPlus::seed_from_u64(seed), 0, 0);
    while lines < most_lines {
        position.piece = rules.spawn(Shape::ALL[(dice.next_u64() % 7) as usize]);
        let plan = robot.plan(&position, &position.drops(), Aim::Survive, budget);
        let piece = plan.expect("a drop always lands").placements[0].piece;
        if piece.cells().iter().any(|&(_, y)| y >= ROWS as i8) {
            break;
        }
        lines += u64::from(position.board.lock(piece));
        pieces += 1;
    }
    (lines, pieces)
}
