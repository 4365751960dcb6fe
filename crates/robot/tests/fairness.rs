//! Sound play of any style passes, plain faults do not, and each strictness asks what it should.

use ferromino_engine::{Board, Game, RuleSet, Rules, Shape, Spin};
use ferromino_robot::{
    Aim, AllClear, Grade, GradedMove, HANDLING, InputPlanner, Placement, Position, Reason, Robot,
    Strictness, Visibility, all_clear,
};

/// `#` marks where the first piece is played. The board is top row first.
fn graded(rows: &[&str], pieces: &str, aim: Aim) -> GradedMove {
    let rules = Rules::default();
    let stack = Vec::from_iter(rows.iter().map(|row| row.replace('#', ".")));
    let board = Board::from_text(rules.size, stack.iter().map(String::as_str)).unwrap();
    let game =
        Game::from_position(rules, HANDLING, 0, board, &Shape::from_letters(pieces).unwrap());
    let is_marked = |&(x, y): &(i8, i8)| {
        rows.iter().rev().nth(y as usize).is_some_and(|row| row.as_bytes()[x as usize] == b'#')
    };
    let choices = Position::of(&game, 0, 0).unwrap().choices().into_iter();
    let played = choices.filter(|it| it.piece.cells().iter().all(is_marked));
    let played = played.max_by_key(|it| it.spin == Spin::Full).unwrap();
    Robot::default().grade(game, Visibility { aim, previews: pieces.len() - 1 }, played)
}

fn heights(board: &Board) -> Vec<i32> {
    let top = |x: u32| board.rows().iter().rposition(|row| row >> x & 1 == 1);
    (0..10).map(|x| top(x).map_or(0, |y| y as i32 + 1)).collect()
}

fn holes(board: &Board) -> i32 {
    let cells: u32 = board.rows().iter().map(|row| row.count_ones()).sum();
    heights(board).iter().sum::<i32>() - cells as i32
}

/// What a player minds who keeps the last column for the I: holes, then a low and even stack.
fn untidiness(board: &Board, placement: Placement) -> i32 {
    let mut board = board.clone();
    let lines = board.lock(placement.piece);
    let heights = heights(&board);
    let steps: i32 = heights[..9].windows(2).map(|it| (it[0] - it[1]).pow(2).min(12)).sum();
    let top = placement.piece.cells().map(|(_, y)| i32::from(y)).iter().sum::<i32>() / 2;
    match lines {
        4 => -1_000,
        _ => 100 * holes(&board) + 100 * heights[9] + 30 * i32::from(lines) + steps + top,
    }
}

#[test]
fn a_clean_stack_with_a_well_for_fours_is_good_play() {
    let modern = Rules::default();
    let classic = Rules { start_level: 5, ..Rules::of(RuleSet::Classic) };
    for (rules, aim, previews) in [
        (modern, Aim::Points, 5),
        (modern, Aim::Attack, 5),
        (modern, Aim::Survive, 5),
        (classic, Aim::Quads, 1),
    ] {
        let (mut game, mut robot) = (Game::new(rules, HANDLING, 5), Robot::default());
        let mut reasons = Vec::new();
        for _ in 0..80 {
            let planner = InputPlanner::on(game.clone(), 34_000);
            let position = planner.position(1).unwrap();
            let choices = planner.choices(&position).into_iter();
            let played = choices.min_by_key(|&it| untidiness(&position.board, it)).unwrap();
            let graded = robot.grade(game.clone(), Visibility { aim, previews }, played);
            // Without hold this player does make holes, and is then fairly told so.
            if holes(game.board()) == 0 && untidiness(game.board(), played) < 100 {
                reasons.push(graded.reason);
            }
            let script = planner.steer(played).unwrap().drop_at(0);
            for press in script.presses {
                game.input(press.at, press.key, press.pressed);
            }
            game.advance(script.ends_at);
        }
        let flags = reasons.iter().flatten().count();
        assert!(reasons.len() >= 10 && 20 * flags <= reasons.len(), "{aim:?} {reasons:?}");
    }
}

#[rustfmt::skip]
const WASTED_T: [&str; 5] = [
    ".......#..",
    "JJJL..###.",
    "LLL...SSZZ",
    "IIII.OOZZJ",
    "IIII.OOJJJ",
];

#[rustfmt::skip]
const MISDROP: [&str; 4] = [
    "...##.....",
    "...##.....",
    "LLLL..JJJ.",
    "LLLL..JJJ.",
];

#[test]
fn a_wasted_t_is_flagged_but_not_for_a_beginner() {
    for aim in [Aim::Attack, Aim::Points] {
        let graded = graded(&WASTED_T, "TOLSZJ", aim);
        let is_spin = matches!(graded.reason, Some(Reason::MissesClear { clear }) if clear.spin == Spin::Full);
        assert!(is_spin, "{graded:?}");
        assert_eq!(graded.at(Strictness::Beginner).grade(), Grade::Good);
    }
}

#[test]
fn a_misdrop_is_flagged_at_every_strictness_and_shows_where_it_was_meant_to_go() {
    let graded = graded(&MISDROP, "OOZIJL", Aim::Attack);
    assert_eq!(graded.near_miss.unwrap().outcome().0, [(4, 0), (4, 1), (5, 0), (5, 1)]);
    assert_eq!(graded.marks, [(4, 0), (4, 1)]);
    let [mild, usual, strict] = [0, 1, 2].map(|it| graded.clone().at(Strictness::ALL[it]));
    assert!(mild.reason.is_some() && usual.grade() >= Grade::Mistake, "{usual:?}");
    assert!(mild.loss < usual.loss && usual.loss < strict.loss);
    assert_eq!(mild.accuracy(), strict.accuracy());
}

#[test]
fn every_move_that_keeps_an_all_clear_in_sight_is_best() {
    let rules = Rules::default();
    let rows = ["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"];
    let board = Board::from_text(rules.size, rows).unwrap();
    let game =
        Game::from_position(rules, HANDLING, 0, board, &Shape::from_letters("ITJLOS").unwrap());
    let position = Position::of(&game, 5, 0).unwrap();
    let keeps_it = |choice: &Placement| {
        let mut board = position.board.clone();
        board.lock(choice.piece);
        let after =
            Position { next: position.next[1..].into(), ..Position::new(rules, board, Shape::T) };
        choice.piece.shape == Shape::I && matches!(all_clear(&after), AllClear::Found(_))
    };
    let ways = Vec::from_iter(position.choices().into_iter().filter(keeps_it));
    assert!(ways.len() > 1);
    for way in ways {
        let visibility = Visibility { aim: Aim::Points, previews: 5 };
        assert_eq!(Robot::default().grade(game.clone(), visibility, way).grade(), Grade::Best);
    }
}

#[test]
fn the_robot_makes_a_few_hard_finds_and_a_plain_stacker_would_make_none_of_them() {
    let (mut game, mut robot) = (Game::new(Rules::default(), HANDLING, 2), Robot::default());
    let visibility = Visibility { aim: Aim::Attack, previews: 5 };
    let mut finds = 0;
    for _ in 0..150 {
        let advice = robot.advise(game.clone(), visibility).unwrap();
        let graded = robot.grade(game.clone(), visibility, advice);
        if graded.is_hard_find {
            let choices = Position::of(&game, 5, 0).unwrap().choices().into_iter();
            let tidiest = choices.min_by_key(|&it| untidiness(game.board(), it)).unwrap();
            assert!(graded.grade() == Grade::Best && tidiest.outcome() != advice.outcome());
            finds += 1;
        }
        for press in InputPlanner::on(game.clone(), 0).steer(advice).unwrap().drop_at(0).presses {
            game.input(press.at, press.key, press.pressed);
        }
    }
    assert!((1..=15).contains(&finds), "{finds}");
}
