//! Counting every way to place a queue of pieces: a test of the move generator, and its benchmark.

use ferromino_engine::{Board, Rules, Shape};

use crate::{Movement, movegen::MoveGenerator, outline::Spot, stack::Stack};

/// Entry `i` of the result is the number of ways to place the first `i + 1` pieces, with lines
/// cleared between them. Each starts facing north in the top visible row. `progress` hears what
/// share of the work is done.
pub fn perft(
    board: &Board,
    queue: &[Shape],
    movement: Movement,
    progress: &mut dyn FnMut(f64),
) -> Vec<u64> {
    let generator = MoveGenerator::new(movement.into(), board.rows().len() as u8);
    let rules = Rules { size: board.size(), ..Rules::default() };
    let mut counts = vec![0; queue.len()];
    let mut lists = vec![Vec::new(); queue.len()];
    if !queue.is_empty() {
        Counter { generator, rules }.visit(
            &Stack::of(board),
            queue,
            &mut counts,
            &mut lists,
            progress,
        );
    }
    counts
}

struct Counter {
    generator: MoveGenerator,
    rules: Rules,
}

impl Counter {
    /// `counts` and `lists` have an entry for each piece of `queue`.
    fn visit(
        &self,
        stack: &Stack,
        queue: &[Shape],
        counts: &mut [u64],
        lists: &mut [Vec<Spot>],
        progress: &mut dyn FnMut(f64),
    ) {
        let ([spots, lists @ ..], [count, counts @ ..], [shape, queue @ ..]) =
            (lists, counts, queue)
        else {
            return;
        };
        spots.clear();
        *count +=
            u64::from(self.generator.find(stack, self.rules.spawn(*shape).lower(), Some(spots)));
        if let [last] = queue {
            counts[0] += self.generator.count_after_each(
                stack,
                *shape,
                spots,
                self.rules.spawn(*last).lower(),
            );
            return;
        }
        for (done, &spot) in spots.iter().enumerate() {
            let mut after = *stack;
            after.place(self.generator.outline(*shape, spot), spot);
            self.visit(&after, queue, counts, lists, &mut |_| {});
            progress((done + 1) as f64 / spots.len() as f64);
        }
    }
}
