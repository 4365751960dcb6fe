//! A cancelled search does no more work than the least budget allows.

use ferromino_engine::{Board, Bounded, Game, Rules, Shape, Size};
use ferromino_robot::{
    Aim, AllClear, Budget, CancelToken, HANDLING, Position, Robot, RobotSpeed, Style, Visibility,
};

fn game(rules: Rules, rows: &[&str], queue: &str) -> Game {
    let board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
    Game::from_position(rules, HANDLING, 1, board, &Shape::from_letters(queue).unwrap())
}

/// What `work` had come to, which a caller never sees.
fn cancelled<T>(robot: &mut Robot, work: impl FnOnce(&mut Robot) -> T) -> T {
    let (cancel, mut result) = (CancelToken::default(), None);
    let seen = robot.unless_cancelled(&cancel, |robot| {
        cancel.cancel();
        result = Some(work(robot));
    });
    assert!(seen.is_none());
    result.unwrap()
}

#[test]
fn a_cancelled_plan_is_that_of_no_nodes_and_the_next_plan_is_whole() {
    for previews in [0, 1, 5] {
        let position = Position::of(&game(Rules::default(), &[], ""), previews, 0).unwrap();
        let plan = |robot: &mut Robot, nodes| {
            let plan =
                robot.plan(&position, &position.choices(), Aim::Attack, Budget::Nodes(nodes));
            plan.map(|plan| format!("{plan:?}")).unwrap()
        };
        let mut robot = Robot::default();
        let (least, whole) = (plan(&mut robot, 0), plan(&mut robot, 20_000));
        assert_ne!(least, whole);
        assert_eq!(cancelled(&mut robot, |robot| plan(robot, 20_000)), least);
        assert_eq!(plan(&mut robot, 20_000), whole);
        let uncancelled = robot.unless_cancelled(&CancelToken::default(), |it| plan(it, 20_000));
        assert_eq!(uncancelled, Some(whole));
    }
}

#[test]
fn a_cancelled_finder_tries_not_even_one_piece() {
    let position = Position::of(&game(Rules::default(), &["GGGGGG...."], "I"), 0, 0).unwrap();
    let mut robot = Robot::default();
    assert!(matches!(robot.all_clear(&position), AllClear::Found(_)));
    assert!(matches!(cancelled(&mut robot, |robot| robot.all_clear(&position)), AllClear::Unsure));
}

#[test]
fn cancelled_hands_try_no_key() {
    let size = Size { width: Bounded::of::<16>(), ..Size::default() };
    let fast = game(Rules { size, start_level: 10, hold: false, ..Rules::default() }, &[], "O");
    let below = fast.board().landing(fast.piece().unwrap());
    let (mut robot, visibility) = (Robot::default(), Visibility { aim: Aim::Points, previews: 1 });
    let hint = |robot: &mut Robot| robot.advise(fast.clone(), visibility).unwrap().piece;
    assert_ne!(hint(&mut robot).sorted_cells(), below.sorted_cells());
    assert_eq!(cancelled(&mut robot, hint).sorted_cells(), below.sorted_cells());

    let style = Style::at_speed(RobotSpeed::of::<100>());
    let keys = |robot: &mut Robot| robot.play(fast.clone(), visibility, style, 0, 0).presses.len();
    assert!(keys(&mut robot) > 2);
    assert_eq!(cancelled(&mut robot, keys), 2, "only the drop");
}
