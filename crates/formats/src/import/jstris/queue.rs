//! The order of the pieces.

use ferromino_engine::Shape::{self, I, J, L, O, S, T, Z};

use super::{
    alea::Alea,
    config::{Config, Mode},
};

/// From this version on, only a sprint has its opening changed.
const PLAIN_OPENINGS: f64 = 3.3;

/// The first `count` pieces of the game, or a few more.
pub(super) fn deal(config: &Config, count: usize) -> Vec<Shape> {
    let mut alea = Alea::new(&config.seed);
    let mut queue = Vec::new();
    for _ in 0..=count / 7 {
        let mut bag = vec![I, O, T, L, J, S, Z];
        // The last piece of a bag uses up a draw too.
        while !bag.is_empty() {
            queue.push(bag.remove((alea.draw() * bag.len() as f64) as usize));
        }
    }
    // An S or a Z on an empty board leaves a hole, which Jstris spares the player.
    match (config.mode, &queue[..2]) {
        (Mode::Practice, _) => {}
        (Mode::Sprint { .. }, [S | Z, S | Z]) => queue.swap(0, 2),
        (Mode::Sprint { .. }, [S | Z, _]) => queue.swap(0, 1),
        (_, [S | Z, S | Z]) if config.version < PLAIN_OPENINGS => queue.swap(0, 2),
        _ => {}
    }
    queue
}
