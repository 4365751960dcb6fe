//! On low and narrow boards, where kicks can climb, the fast search still finds every placement.

use std::collections::HashSet;

use ferromino_engine::{Board, Bounded, Facing, Kicks, Piece, Rotation, Shape, Size};
use ferromino_robot::{Movement, Placement, placements, routes};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_fast_search_finds_what_the_plain_one_does(
        width in select(&[4u16, 4, 5, 7]), height in 8..=16u16, rows in vec("[.G]{7}", 0..17),
        shape in select(&Shape::ALL[..]), facing in select(&Facing::ALL[..]), lower in 0..4i8,
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]), half_turns: bool, thinned in 0..4usize,
    ) {
        let size = Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() };
        let rows: Vec<_> = rows.iter().map(|row| row[..width.into()].replacen('G', ".", thinned)).collect();
        let board = Board::from_text(size, rows.iter().map(String::as_str).filter(|row| row.contains('.'))).unwrap();
        let start = Piece { shape, facing, x: (width as i8 - 1) / 2, y: height as i8 - lower };
        let movement = Movement { rotation: Rotation::Kicked(kicks), half_turns, spins: true };
        let fast: HashSet<_> = placements(&board, start, movement).into_iter().map(Placement::outcome).collect();
        let plain = routes(&board, start, movement).into_iter().map(|route| route.placement.outcome());
        prop_assert_eq!(fast, plain.collect());
    }
}
