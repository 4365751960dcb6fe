//! The robot plays well with few previews and at every width, and combos at its strongest.

use ferromino_engine::{Board, Bounded, Ending, Game, Goal, Rules, Shape, Size};
use ferromino_robot::{
    Aim, Budget, Grade, HANDLING, InputPlanner, Position, Robot, Style, Visibility,
};
use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

fn rules(width: u16) -> Rules {
    let usual = Rules { gravity: false, level_rises: false, ..Rules::default() };
    Rules { size: Size { width: Bounded::new(width).unwrap(), ..usual.size }, ..usual }
}

fn flat_out() -> Style {
    Style::at_speed(Bounded::of::<100>())
}

fn played(rules: Rules, visibility: Visibility, style: Style, pieces: u32) -> Game {
    let (mut game, mut robot) = (Game::new(rules, HANDLING, 11), Robot::default());
    while game.ending().is_none() && game.tally().pieces < pieces {
        for press in robot.play(game.clone(), visibility, style, 0, game.now()).presses {
            game.input(press.at, press.key, press.pressed);
        }
    }
    game
}

fn attack_a_piece(width: u16, previews: usize, style: Style) -> f32 {
    let game = played(rules(width), Visibility { aim: Aim::Attack, previews }, style, 200);
    assert_eq!(game.ending(), None, "{width} wide");
    game.tally().attack as f32 / 200.0
}

#[test]
fn without_previews_it_fills_the_hold_at_once_if_there_is_one() {
    let blind = Visibility { aim: Aim::Attack, previews: 0 };
    for hold in [true, false] {
        let game = played(Rules { hold, ..rules(10) }, blind, flat_out(), 1);
        assert_eq!((game.tally().pieces, game.held().is_some()), (1, hold));
    }
}

#[test]
fn without_previews_it_still_attacks() {
    for (width, least) in [(4, 2.0), (10, 0.6), (16, 0.4)] {
        let attack = attack_a_piece(width, 0, flat_out());
        assert!(attack > least, "{attack} at {width} wide");
    }
}

#[test]
fn it_attacks_on_narrow_and_wide_boards() {
    for (width, least) in [(6, 1.7), (12, 0.55), (32, 0.2)] {
        let attack = attack_a_piece(width, 5, flat_out());
        assert!(attack > least, "{attack} at {width} wide");
    }
}

#[test]
fn it_digs_on_narrow_and_wide_boards() {
    for (width, previews) in [(4, 0), (32, 5)] {
        let rules = Rules { goal: Some(Goal::Dig(20)), ..rules(width) };
        let game = played(rules, Visibility { aim: Aim::Dig, previews }, flat_out(), 100);
        assert_eq!(game.ending(), Some(Ending::GoalReached), "{width} wide");
    }
}

#[test]
fn only_a_long_search_sends_more_than_back_to_back_spins_can() {
    let [short, long] = [15_000, 60_000].map(|nodes| {
        let (mut game, mut robot) = (Game::new(rules(10), HANDLING, 11), Robot::default());
        while game.tally().pieces < 200 {
            let planner = InputPlanner::on(game.clone(), 0);
            let position = planner.position(5).unwrap();
            let choices = planner.choices(&position);
            let plan = robot.plan(&position, &choices, Aim::Attack, Budget::Nodes(nodes)).unwrap();
            for press in planner.steer(plan.placements[0]).unwrap().drop_at(game.now()).presses {
                game.input(press.at, press.key, press.pressed);
            }
        }
        game.tally().attack as f32 / 200.0
    });
    assert!(short < 0.95 && long > 0.95, "{short} and {long}");
}

#[test]
fn the_coach_finds_no_fault_with_a_hint() {
    let visibility = Visibility { aim: Aim::Attack, previews: 5 };
    for (width, pieces) in [(6, 9), (10, 9), (10, 20), (16, 20)] {
        let (game, mut robot) =
            (played(rules(width), visibility, flat_out(), pieces), Robot::default());
        let hint = robot.advise(game.clone(), visibility).unwrap();
        let grade = robot.grade(game, visibility, hint).grade();
        assert!(matches!(grade, Grade::Best | Grade::Good), "{grade:?} at {width} wide");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_of_any_width_gets_a_plan(
        width in 4..=32u16, rows in vec("[.GG]{31}", 0..20), is_dense: bool,
        shape in select(&Shape::ALL[..]), aim in select(&[Aim::Attack, Aim::Points, Aim::Dig][..]),
    ) {
        let row = |row: &String| {
            let cells = &row[..usize::from(width) - 1];
            format!(".{}", if is_dense { cells.replace('.', "G") } else { cells.to_owned() })
        };
        let (rules, rows) = (rules(width), Vec::from_iter(rows.iter().map(row)));
        let board = Board::from_text(rules.size, rows.iter().map(String::as_str)).unwrap();
        let position = Position::new(rules, board, shape);
        let plan = Robot::default().plan(&position, &position.choices(), aim, Budget::Nodes(0));
        prop_assert!(plan.unwrap().value.is_finite());
    }
}
