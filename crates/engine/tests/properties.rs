//! What holds for any keys, on any board, with any handling.

use ferromino_engine::{
    Bounded, Event, Game, Handling, Key, Kicks, MILLISECOND, Micros, RuleSet, Rules, SECOND, Size,
    SoftDrop, Timed,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

/// Classic has rules of its own against two of these properties: its pieces may spawn overlapping,
/// and its cells vanish above the top.
const ALL_BUT_CLASSIC: &[RuleSet] =
    &[RuleSet::Modern, RuleSet::Wide, RuleSet::Tower, RuleSet::Ladder];

type Input = (Micros, Key, bool);

fn up_to<const MIN: u16, const MAX: u16>(most: u16) -> impl Strategy<Value = Bounded<MIN, MAX>> {
    prop_oneof![1 => Just(MIN), 1 => Just(most), 4 => MIN..=most]
        .prop_map(|n| Bounded::new(n).unwrap())
}

prop_compose! {
    fn handlings()(
        das_ms in up_to(200), arr_ms in up_to(50), das_cut_ms in up_to(50),
        hard_drop_guard_ms in up_to(200), factor in proptest::option::of(up_to(1000)),
        soft_drop_delay_ms in up_to(100), initial_turn: bool, initial_hold: bool, fresh_das: bool,
    ) -> Handling {
        let soft_drop = factor.map_or(SoftDrop::Instant, SoftDrop::Times);
        Handling {
            das_ms, arr_ms, das_cut_ms, hard_drop_guard_ms, soft_drop,
            soft_drop_delay_ms, initial_turn, initial_hold, fresh_das,
        }
    }
}

prop_compose! {
    fn games(sets: &'static [RuleSet])(
        width in up_to(32), height in up_to(40), start_level in 0..22u16, forgiving: bool,
        set in prop_oneof![Just(RuleSet::Modern), select(sets)],
        kicks in select(&[Some(Kicks::Srs), Some(Kicks::SrsPlus), None]),
        handling in handlings(), seed: u64,
    ) -> Game {
        let size = Size { width, height };
        Game::new(Rules { size, start_level, kicks, forgiving, ..Rules::of(set) }, handling, seed)
    }
}

/// Gaps of whole milliseconds make inputs meet deadlines often.
fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let gap = prop_oneof![Just(0), 0..50u64, Just(100), Just(500)];
    proptest::collection::vec((gap, select(&Key::ALL[..]), any::<bool>()), 0..500).prop_map(
        |steps| {
            let timed = steps.into_iter().scan(0, |now, (gap, key, pressed)| {
                *now += gap * MILLISECOND;
                Some((*now, key, pressed))
            });
            timed.collect()
        },
    )
}

fn filled_cells(game: &Game) -> i64 {
    game.board().to_text().concat().replace('.', "").len() as i64
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_piece_never_overlaps(mut game in games(ALL_BUT_CLASSIC), inputs in inputs()) {
        let width = game.board().size().width.get() as i8;
        for (at, key, pressed) in inputs {
            game.input(at, key, pressed);
            let rows = game.board().to_text();
            for (x, y) in game.piece().into_iter().flat_map(|piece| piece.cells()) {
                prop_assert!((0..width).contains(&x) && y >= 0);
                let row = rows.iter().rev().nth(y as usize);
                prop_assert!(row.is_none_or(|row| row.as_bytes()[x as usize] == b'.'));
            }
        }
    }

    #[test]
    fn cells_are_conserved(mut game in games(ALL_BUT_CLASSIC), inputs in inputs()) {
        let width = i64::from(game.board().size().width.get());
        let mut expected = 0;
        for (at, key, pressed) in inputs {
            for Timed { event, .. } in game.input(at, key, pressed) {
                match event {
                    Event::Locked(lock) => expected += 4 - width * i64::from(lock.clear.lines),
                    Event::BoardEmptied => expected = 0,
                    _ => {}
                }
            }
            prop_assert_eq!(filled_cells(&game), expected);
        }
    }

    /// The player stalls as well as they can: each key comes just before the next deadline.
    #[test]
    fn every_piece_locks_in_bounded_time(
        mut game in games(&RuleSet::ALL),
        keys in proptest::collection::vec(select(&Key::ALL[..]), 1..12),
    ) {
        game.advance(0);
        // Two spawns (one by hold); 15 kicks up by two rows; 16 lock delays on each row.
        let rows = Micros::from(game.board().size().height.get()) + 2;
        let bound = 2 * ((rows + 30) * SECOND + rows * 16 * SECOND / 2);
        for &key in keys.iter().filter(|&&key| key != Key::Hard).chain(&[Key::Hold]).cycle() {
            let deadline = game.next_deadline().unwrap();
            game.input(deadline - 1, key, true);
            game.input(deadline - 1, key, false);
            if game.next_deadline() <= Some(deadline) {
                game.advance(deadline);
            }
            if game.tally().pieces > 0 {
                break;
            }
            prop_assert!(game.now() <= bound);
        }
    }

    #[test]
    fn the_result_does_not_depend_on_how_often_the_game_is_advanced(
        game in games(&RuleSet::ALL),
        inputs in inputs(),
        step in select(&[1_000, 6_944, 16_667, 33_333][..]),
    ) {
        let play = |next_stop: &dyn Fn(&Game) -> Option<Micros>| {
            let (mut game, mut events) = (game.clone(), Vec::new());
            for &(at, key, pressed) in &inputs {
                while let Some(stop) = next_stop(&game).filter(|&stop| stop < at) {
                    events.extend(game.advance(stop));
                }
                events.extend(game.input(at, key, pressed));
            }
            (events, game.board().clone(), game.piece(), game.tally(), game.next_deadline())
        };
        let at_inputs_only = play(&|_| None);
        prop_assert_eq!(&at_inputs_only, &play(&Game::next_deadline));
        prop_assert_eq!(&at_inputs_only, &play(&|game| game.piece().map(|_| game.now() + step)));
    }

    #[test]
    fn nothing_changes_before_the_next_deadline(mut game in games(&RuleSet::ALL), inputs in inputs()) {
        for (at, key, pressed) in inputs {
            game.input(at, key, pressed);
            if let Some(deadline) = game.next_deadline() {
                let mut later = game.clone();
                prop_assert_eq!(later.advance(deadline - 1).count(), 0);
                prop_assert_eq!(later.piece(), game.piece());
            }
        }
    }
}
