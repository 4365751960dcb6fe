//! The count of a queue's last piece takes a short cut, which must change nothing.

use ferromino_engine::{Board, Bounded, Kicks, Rotation, Rules, Shape, Size};
use ferromino_robot::{Movement, perft, placements};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_counts_what_locking_each_placement_gives(
        width in select(&[4u16, 6, 10, 16, 17]), height in select(&[12u16, 20, 40]),
        rows in vec("[.G]{17}", 0..16), first in select(&Shape::ALL[..]), second in select(&Shape::ALL[..]),
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]), half_turns: bool, spins: bool,
    ) {
        let size = Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() };
        let rows = rows.iter().map(|row| &row[..width.into()]).filter(|row| row.contains('.'));
        let board = Board::from_text(size, rows.take(usize::from(height) - 6)).unwrap();
        let movement = Movement { rotation: Rotation::Kicked(kicks), half_turns, spins };
        let places = |board: &Board, shape| {
            placements(board, Rules { size, ..Rules::default() }.spawn(shape).lower(), movement)
        };
        let after_each = places(&board, first).into_iter().map(|placement| {
            let mut after = board.clone();
            after.lock(placement.piece);
            places(&after, second).len() as u64
        });
        let expected = after_each.sum::<u64>();
        prop_assert_eq!(perft(&board, &[first, second], movement, &mut |_| {})[1], expected);
    }
}
