//! Grades, their reasons, and the all-clear finder.

use ferromino_engine::{Board, Game, RuleSet, Rules, Shape};
use ferromino_robot::{
    Aim, AllClear, Brief, Grade, HANDLING, Placement, Position, Reason, Robot, all_clear,
};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};

fn game_on(rules: Rules, rows: &[&str], queue: &str) -> Game {
    let board = Board::from_text(rules.size, rows.iter().copied()).unwrap();
    Game::from_position(rules, HANDLING, 0, board, &Shape::from_letters(queue).unwrap())
}

fn without_hold() -> Rules {
    Rules { hold: false, ..Rules::default() }
}

fn verdict(rows: &[&str], queue: &str, aim: Aim, cells: [(i8, i8); 4]) -> (Grade, Option<Reason>) {
    let game = game_on(without_hold(), rows, queue);
    let choices = Position::of(&game, 0, 0).unwrap().choices();
    let played = choices.into_iter().find(|choice| choice.outcome().0 == cells).unwrap();
    let appraisal =
        Robot::default().appraise(game, Brief { aim, previews: queue.len() - 1 }, played);
    (appraisal.grade(), appraisal.reason)
}

const WELL: [&str; 4] = ["GGGGGGGGG."; 4];

#[test]
fn each_plain_mistake_is_called_one_for_its_own_reason() {
    let reason = |rows, queue, aim, cells| {
        let (grade, reason) = verdict(rows, queue, aim, cells);
        assert!(grade >= Grade::Mistake, "{queue}: {grade:?}");
        reason.unwrap()
    };
    assert_eq!(
        reason(&WELL, "OISZ", Aim::Points, [(8, 4), (8, 5), (9, 4), (9, 5)]),
        Reason::BlocksWell { column: 10 }
    );
    assert_eq!(
        reason(&["GGG.GGGG.."], "OSZO", Aim::Survive, [(3, 1), (3, 2), (4, 1), (4, 2)]),
        Reason::Holes { count: 1, column: 4, columns: 1, better: 0 }
    );
    let all_clear_missed = reason(&WELL, "ISZO", Aim::Attack, [(0, 4), (1, 4), (2, 4), (3, 4)]);
    assert!(matches!(all_clear_missed, Reason::MissesClear { clear } if clear.all_clear));
    assert_eq!(
        reason(&["...GGGG..."; 19], "OO", Aim::Points, [(4, 19), (4, 20), (5, 19), (5, 20)]),
        Reason::TopsOut
    );
}

#[test]
fn a_move_as_good_as_the_best_is_no_mistake() {
    for left in [0, 8] {
        let cells = [(left, 0), (left, 1), (left + 1, 0), (left + 1, 1)];
        assert_eq!(verdict(&[], "OOO", Aim::Survive, cells), (Grade::Best, None));
    }
}

#[test]
fn the_move_that_wins_a_race_is_best_whatever_it_leaves() {
    let rules = Rules { goal: Some(ferromino_engine::Goal::Lines(1)), ..without_hold() };
    let game = game_on(rules, &["GGGGGGGGG.", "GGGGGGGG.G"], "TOOO");
    let choices = Position::of(&game, 0, 0).unwrap().choices().into_iter();
    let grade = |played| {
        Robot::default()
            .appraise(game.clone(), Brief { aim: Aim::Survive, previews: 3 }, played)
            .grade()
    };
    let (wins, others): (Vec<_>, Vec<_>) =
        choices.partition(|choice| game.board().clone().lock(choice.piece) > 0);
    assert!(!wins.is_empty() && wins.into_iter().all(|win| grade(win) == Grade::Best));
    assert!(others.into_iter().all(|other| grade(other) > Grade::Good));
}

#[test]
fn in_classic_a_move_out_of_reach_is_not_held_against_the_player() {
    let advised_column = |start_level| {
        let rows = [".GGGGGGGGG"; 9];
        let mut game = game_on(Rules { start_level, ..Rules::of(RuleSet::Classic) }, &rows, "IO");
        // This ends the first piece's wait.
        game.input(0, ferromino_engine::Key::Soft, true);
        let played = Placement {
            piece: game.board().landing(game.piece().unwrap()),
            spin: ferromino_engine::Spin::None,
        };
        Robot::default().appraise(game, Brief { aim: Aim::Quads, previews: 1 }, played).best[0]
            .outcome()
            .0[0]
            .0
    };
    assert_eq!(advised_column(5), 0);
    assert_ne!(advised_column(29), 0);
}

/// Tries every order and every placement, with nothing left out.
fn can_clear(position: &Position, rows_left: usize) -> bool {
    let leads_there = |choice: &Placement| {
        let Some(after) = after(position, *choice)
            .filter(|_| choice.piece.cells().iter().all(|&(_, y)| (y as usize) < rows_left))
        else {
            return false;
        };
        after.0.is_empty() || after.1.is_some_and(|next| can_clear(&next, rows_left - after.2))
    };
    position.choices().iter().any(leads_there)
}

/// The board, the next position if there is a piece for it, and the lines cleared.
fn after(position: &Position, choice: Placement) -> Option<(Board, Option<Position>, usize)> {
    position.choices().iter().find(|other| other.outcome().0 == choice.outcome().0)?;
    let mut board = position.board.clone();
    let lines = board.lock(choice.piece);
    let held = if choice.piece.shape == position.piece.shape {
        position.held
    } else {
        Some(position.piece.shape)
    };
    let next = match position.next.split_first() {
        Some((&shape, rest)) => Some(Position {
            held,
            next: rest.into(),
            ..Position::new(position.rules, board.clone(), shape)
        }),
        // Hold swaps with whatever comes.
        None => held.map(|shape| Position::new(position.rules, board.clone(), shape)),
    };
    Some((board, next, lines.into()))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_finder_agrees_with_trying_everything_and_its_way_works(
        rows in proptest::collection::vec(select(&["G...", "GG..", "..GG", "GGG.", ".GGG", "G..G", "GG.G"][..]), 0..4),
        shapes in proptest::collection::vec(select(&Shape::ALL[..]), 3),
    ) {
        let mut rules = Rules::default();
        rules.size.width = ferromino_engine::Width::of::<4>();
        let board = Board::from_text(rules.size, rows).unwrap();
        let mut position = Position { held: Some(shapes[0]), next: shapes[2..].into(), ..Position::new(rules, board, shapes[1]) };
        let answer = all_clear(&position);
        prop_assert_eq!(matches!(answer, AllClear::Found(_)), can_clear(&position, 4));
        if let AllClear::Found(line) = answer {
            let (last, earlier) = line.split_last().unwrap();
            for &placement in earlier {
                position = after(&position, placement).unwrap().1.unwrap();
            }
            prop_assert!(after(&position, *last).unwrap().0.is_empty());
        }
    }
}
