//! Under the league rows the robot's placements, routes, play and grades agree with the engine.

use std::collections::HashSet;

use ferromino_engine::{
    AttackRules, Board, Bounded, Event, Game, Handling, Key, Kicks, Lock, Rules, Shape, Size, Spin,
    SpinRule, Streaks, Tally,
};
use ferromino_robot::{
    Aim, Grade, HANDLING, InputPlanner, Movement, Placement, Robot, RobotLevel, Script, Stroke,
    Style, Visibility, placements_under, routes_under,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

const ATTACKING: Visibility = Visibility { aim: Aim::Attack, previews: 3 };

/// Noise, which is full of places that only a kick reaches.
fn boards() -> impl Strategy<Value = Board> {
    let sizes = prop_oneof![2 => Just((10, 20)), 1 => (4..=32u16, 8..=24u16)];
    sizes.prop_flat_map(|(width, height)| {
        let size =
            Size { width: Bounded::new(width).unwrap(), height: Bounded::new(height).unwrap() };
        let cell = proptest::bool::weighted(0.4).prop_map(|filled| if filled { 'G' } else { '.' });
        let row = proptest::collection::vec(cell, usize::from(width)).prop_map(String::from_iter);
        proptest::collection::vec(row, 0..usize::from(height)).prop_map(move |rows| {
            let open = rows.iter().map(String::as_str).filter(|row| row.contains('.'));
            Board::from_text(size, open.collect::<Vec<_>>()).unwrap()
        })
    })
}

fn league_game(rows: &[&str], pieces: &str) -> Game {
    let rules = Rules { hold: false, ..Rules::default() };
    let board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
    Game::from_position(rules, HANDLING, 0, board, &Shape::from_letters(pieces).unwrap())
        .with_attack_rules(AttackRules::Tetrio)
}

fn lock_of(event: Event) -> Option<Lock> {
    if let Event::Locked(lock) = event { Some(lock) } else { None }
}

fn follow(mut game: Game, strokes: &[Stroke]) -> Lock {
    for &stroke in strokes {
        let (Stroke::Tap(key) | Stroke::Hold(key)) = stroke;
        game.input(game.now(), key, true);
        while let (Stroke::Hold(_), Some(due)) = (stroke, game.next_deadline()) {
            game.advance(due);
        }
        game.input(game.now(), key, false);
    }
    game.input(game.now(), Key::Hard, true).find_map(|timed| lock_of(timed.event)).unwrap()
}

fn perform(game: &mut Game, script: Script) -> Lock {
    let mut events = Vec::new();
    for press in script.presses {
        events.extend(game.input(press.at, press.key, press.pressed));
    }
    events.into_iter().find_map(|timed| lock_of(timed.event)).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn both_searches_and_the_engine_agree_on_the_spins_of_every_piece(
        board in boards(), shape in select(&Shape::ALL[..]),
        kicks in select(&[Kicks::Srs, Kicks::SrsPlus]), half_turns: bool,
    ) {
        let rules = Rules { size: board.size(), kicks: Some(kicks), gravity: false, ..Rules::default() };
        let game = Game::from_position(rules, Handling::default(), 0, board, &[shape])
            .with_attack_rules(AttackRules::Tetrio);
        let (start, movement) = (game.piece().unwrap(), Movement::of(&rules, half_turns));
        let routes = routes_under(SpinRule::AllMini, game.board(), start, movement);
        for route in &routes {
            let locked = Placement::from(follow(game.clone(), &route.strokes));
            prop_assert_eq!(locked.outcome(), route.placement.outcome());
        }
        let tuned = placements_under(SpinRule::AllMini, game.board(), start, movement);
        prop_assert_eq!(tuned.len(), routes.len());
        prop_assert_eq!(
            tuned.into_iter().map(Placement::outcome).collect::<HashSet<_>>(),
            routes.iter().map(|route| route.placement.outcome()).collect::<HashSet<_>>()
        );
    }
}

#[test]
fn it_spins_an_s_to_keep_a_surge_and_faults_a_move_that_throws_the_clear_away() {
    let streaks = Streaks { clearing_pieces: 0, difficult_clears: 6 };
    let mut game = league_game(&["GGGG..GGGG", "GGG..GGGGG", "GGGG.GGGGG"], "SOLJ")
        .with_progress(Tally::default(), streaks);
    let mut robot = Robot::default();
    let advice = robot.advise(game.clone(), ATTACKING).unwrap();
    assert_eq!(advice.spin, Spin::Mini);
    assert_eq!(robot.grade(game.clone(), ATTACKING, advice).grade(), Grade::Best);
    let dropped = Placement::from(follow(game.clone(), &[]));
    assert!(robot.grade(game.clone(), ATTACKING, dropped).loss > 1.0);

    let script = InputPlanner::of_person(game.clone()).steer(advice).unwrap().drop_at(0);
    let lock = perform(&mut game, script);
    assert_eq!((lock.clear.spin, lock.clear.lines, lock.sent, game.surge()), (Spin::Mini, 2, 3, 6));
}

#[test]
fn it_releases_a_surge_against_garbage_that_would_bury_it() {
    let streaks = Streaks { clearing_pieces: 0, difficult_clears: 12 };
    let rows = [&["GGGGGG...."][..], &["GGG.GGGGGG"; 13]].concat();
    let mut game = league_game(&rows, "IOOO").with_progress(Tally::default(), streaks);
    game.receive_garbage(11);
    let style = Style::of_level(RobotLevel::of::<10>());
    let script = Robot::default().play(game.clone(), ATTACKING, style, 0, 0);
    perform(&mut game, script);
    assert_eq!((game.waiting_garbage(), game.surge()), (0, 0));
}

#[test]
fn in_whole_games_each_lock_is_one_of_its_choices() {
    for (rules, spins_others) in [(AttackRules::Tetrio, true), (AttackRules::TetrioChain, false)] {
        let mut game = Game::new(Rules::default(), HANDLING, 3).with_attack_rules(rules);
        let (mut robot, style) = (Robot::default(), Style::of_level(RobotLevel::of::<9>()));
        let mut has_spun_another = false;
        for piece in 0..200 {
            game.receive_garbage(if piece % 10 == 9 { 3 } else { 0 });
            let planner = style.hands(game.clone());
            let choices = planner.choices(&planner.position(3).unwrap());
            let script = robot.play(game.clone(), ATTACKING, style, piece, 0);
            let locked = Placement::from(perform(&mut game, script));
            assert!(choices.iter().any(|choice| choice.outcome() == locked.outcome()));
            has_spun_another |= locked.piece.shape != Shape::T && locked.spin != Spin::None;
        }
        assert_eq!(has_spun_another, spins_others);
        assert!(game.tally().attack > 100, "{rules:?} {:?}", game.tally());
    }
}
