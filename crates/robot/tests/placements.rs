use std::collections::HashSet;

use ferromino_engine::{
    Board, Bounded, Event, Facing, Game, Handling, Key, Kicks, Piece, Rotation, RuleSet, Rules,
    Shape, Size, Spin,
};
use ferromino_robot::{Movement, Placement, Stroke, perft, placements, routes};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const SRS: Movement =
    Movement { rotation: Rotation::Kicked(Kicks::Srs), half_turns: false, spins: false };

/// Noise of any height and density, which is full of overhangs and slots for kicks.
fn boards(sizes: impl Strategy<Value = (u16, u16)>) -> impl Strategy<Value = Board> {
    sizes.prop_flat_map(|(width, height)| {
        let size = Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() };
        let rows = prop_oneof![4 => 0..8usize, 3 => 0..usize::from(height) + 2, 1 => Just(usize::from(height) + 20)];
        (rows, 0.1..0.6).prop_flat_map(move |(rows, density)| {
            let row = proptest::collection::vec(proptest::bool::weighted(density), usize::from(width));
            proptest::collection::vec(row, rows).prop_map(move |rows| {
                let letters = |row: &Vec<bool>| row.iter().map(|&filled| if filled { 'G' } else { '.' }).collect();
                let rows: Vec<String> = rows.iter().filter(|row| row.contains(&false)).map(letters).collect();
                Board::from_text(size, rows.iter().map(String::as_str)).unwrap()
            })
        })
    })
}

fn any_size() -> impl Strategy<Value = (u16, u16)> {
    prop_oneof![Just((10, 20)), Just((32, 40)), (4..=32u16, 8..=40u16), (4..=6u16, 8..=40u16)]
}

prop_compose! {
    fn rule_sets()(
        set in prop_oneof![3 => Just(RuleSet::Modern), 1 => select(&RuleSet::ALL[..])],
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]),
    ) -> Rules {
        let usual = Rules::of(set);
        Rules { kicks: usual.kicks.and(Some(kicks)), gravity: false, ..usual }
    }
}

fn shapes() -> impl Strategy<Value = Shape> {
    prop_oneof![1 => Just(Shape::T), 2 => select(&Shape::ALL[..])]
}

fn outcomes(found: impl IntoIterator<Item = Placement>) -> HashSet<([(i8, i8); 4], Spin)> {
    found.into_iter().map(Placement::outcome).collect()
}

fn strike(game: &mut Game, stroke: Stroke) {
    let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
    game.input(game.now(), key, true);
    while let (Stroke::Hold(_), Some(due)) = (stroke, game.next_deadline()) {
        game.advance(due);
    }
    game.input(game.now(), key, false);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_tuned_search_finds_what_the_plain_one_does_and_nothing_twice(
        board in boards(any_size()), rules in rule_sets(), shape in shapes(),
        facing in select(&Facing::ALL[..]), half_turns: bool, spins: bool,
    ) {
        let (x, y) = ((board.size().width.get() as i8 - 1) / 2, board.size().height.get() as i8 - 1);
        let (start, movement) = (Piece { shape, facing, x, y }, Movement { rotation: rules.rotation(), half_turns, spins });
        let tuned = placements(&board, start, movement);
        let plain = outcomes(routes(&board, start, movement).into_iter().map(|route| route.placement));
        prop_assert_eq!(tuned.len(), plain.len());
        prop_assert_eq!(outcomes(tuned), plain);
    }

    #[test]
    fn perft_counts_what_the_plain_search_finds(
        board in boards(Just((10, 20))), rules in rule_sets(), shape in shapes(), half_turns: bool, spins: bool,
    ) {
        let movement = Movement { rotation: rules.rotation(), half_turns, spins };
        let plain = routes(&board, Piece { shape, facing: Facing::North, x: 4, y: 19 }, movement);
        prop_assert_eq!(perft(&board, &[shape], movement, &mut |_| {}), [plain.len() as u64]);
    }

    /// Classic is left out: its pieces fall whatever the keys do.
    #[test]
    fn each_route_played_in_the_engine_lands_where_it_says(
        board in boards((4..=12u16, 8..=20u16)), rules in rule_sets(), shape in shapes(),
    ) {
        prop_assume!(rules.set != RuleSet::Classic);
        let game = Game::from_position(Rules { size: board.size(), ..rules }, Handling::default(), 0, board, &[shape]);
        let movement = Movement { rotation: rules.rotation(), half_turns: true, spins: rules.set == RuleSet::Modern };
        for route in game.piece().into_iter().flat_map(|start| routes(game.board(), start, movement)) {
            let mut game = game.clone();
            route.strokes.iter().for_each(|&stroke| strike(&mut game, stroke));
            let locked = game.input(game.now(), Key::Hard, true).find_map(|timed| match timed.event {
                Event::Locked(lock) => Some(Placement { piece: lock.piece, spin: lock.clear.spin }),
                _ => None,
            });
            prop_assert_eq!(locked.map(Placement::outcome), Some(route.placement.outcome()));
        }
    }
}

#[test]
fn no_placement_on_an_empty_board_needs_more_than_two_moves_and_a_turn() {
    for shape in Shape::ALL {
        let start = Piece { shape, facing: Facing::North, x: 4, y: 19 };
        let found =
            routes(&Board::empty(Size::default()), start, Movement { half_turns: true, ..SRS });
        assert!(found[0].strokes.is_empty());
        assert!(found.iter().all(|route| route.strokes.len() <= 3), "{shape:?}");
    }
}

/// The counts are those of Kixenon/cobra-movegen.
#[test]
fn perft_on_an_empty_board_gives_the_published_counts() {
    let count = |queue, movement| {
        perft(
            &Board::empty(Size::default()),
            &Shape::from_letters(queue).unwrap(),
            movement,
            &mut |_| {},
        )
    };
    assert_eq!(count("IOLJS", SRS), [17, 153, 5266, 188_374, 3_497_187]);
    assert_eq!(count("LSTT", Movement { spins: true, ..SRS }), [34, 598, 21_713, 815_224]);
}
