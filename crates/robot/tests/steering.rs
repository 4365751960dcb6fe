//! Whatever the robot's hands say that they can reach, their keys reach in the engine.

use ferromino_engine::{
    Board, Bounded, Event, Game, MILLISECOND, RuleSet, Rules, Shape, Size, Spin,
};
use ferromino_robot::{Aim, Brief, Budget, HANDLING, Hands, Placement, Robot, Script};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn locks(mut game: Game, script: &Script) -> Vec<Placement> {
    let mut events = Vec::new();
    for press in &script.presses {
        events.extend(game.input(press.at, press.key, press.pressed));
    }
    events.extend(game.advance(script.ends_at));
    let placement = |event| match event {
        Event::Locked(lock) => Some(Placement { piece: lock.piece, spin: lock.clear.spin }),
        _ => None,
    };
    events.into_iter().filter_map(|timed| placement(timed.event)).collect()
}

fn game_on(rules: Rules, rows: &[&str], queue: &str) -> Game {
    let board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
    Game::from_position(rules, HANDLING, 0, board, &Shape::from_letters(queue).unwrap())
}

prop_compose! {
    fn games()(
        set in select(&RuleSet::ALL[..]), start_level in 0..30u16, width in 4..13u16, seed: u64,
        rows in proptest::collection::vec(any::<u16>(), 0..7),
    ) -> Game {
        let size = Size { width: Bounded::new(width).unwrap(), ..Size::default() };
        let rules = Rules { size, start_level, ..Rules::of(set) }.allowed();
        let cells = |bits: u16| (0..rules.size.width.get()).map(|x| if bits >> x & 1 == 1 { 'G' } else { '.' }).collect();
        let rows: Vec<String> = rows.into_iter().map(cells).filter(|row: &String| row.contains('.')).collect();
        let board = Board::from_text(rules.size, rows.iter().map(String::as_str)).unwrap();
        Game::from_position(rules, HANDLING, seed, board, &[])
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_script_locks_one_piece_where_it_says(game in games(), tap_ms in select(&[0, 3, 34, 100]), drop_ms in 0..1500u64) {
        let hands = Hands::on(game.clone(), tap_ms * MILLISECOND);
        let reached = hands.reach(&hands.position(1).unwrap());
        prop_assert!(!reached.is_empty());
        for target in reached {
            let script = hands.steer(target).unwrap().drop_at(drop_ms * MILLISECOND);
            let outcomes: Vec<_> = locks(game.clone(), &script).into_iter().map(Placement::outcome).collect();
            prop_assert_eq!(outcomes, [target.outcome()]);
        }
    }
}

#[test]
fn at_classics_top_speed_a_high_stack_puts_the_left_wall_out_of_reach() {
    let reaches_wall = |start_level| {
        let game = game_on(
            Rules { start_level, ..Rules::of(RuleSet::Classic) },
            &["GGGGGGGGG."; 14],
            "OO",
        );
        // The first piece is given time.
        let first = Hands::on(game.clone(), 0).drop_at(0);
        let mut game = game;
        first.presses.iter().for_each(|press| drop(game.input(press.at, press.key, press.pressed)));
        let hands = Hands::on(game, 100 * MILLISECOND);
        hands.reach(&hands.position(1).unwrap()).iter().any(|choice| choice.outcome().0[0].0 == 0)
    };
    assert_eq!([9, 29].map(reaches_wall), [true, false]);
}

#[test]
fn advice_holds_for_the_t_and_spins_it_into_its_slot() {
    let game = game_on(Rules::default(), &["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "STZOSZ");
    let advice = Robot::default().advise(game, Brief { aim: Aim::Attack, previews: 1 }).unwrap();
    assert_eq!(advice.outcome(), ([(3, 1), (4, 0), (4, 1), (5, 1)], Spin::Full));
}

#[test]
fn a_plan_depends_on_nothing_past_the_previews_and_on_no_earlier_search() {
    let mut robot = Robot::default();
    let mut plan = |queue| {
        let position =
            Hands::on(game_on(Rules::default(), &["GG.GGGG..G"], queue), 0).position(3).unwrap();
        let plan =
            robot.plan(&position, &position.choices(), Aim::Attack, Budget::Nodes(3_000)).unwrap();
        (Vec::from_iter(plan.placements.into_iter().map(Placement::outcome)), plan.value)
    };
    let first = plan("SZJLTIO");
    assert_ne!(plan("SZJITIO"), first);
    assert_eq!(plan("SZJLOOO"), first);
}
