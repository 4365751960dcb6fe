//! The all-clear finder and its counts, against a search that leaves nothing out.

use std::{cmp::Reverse, collections::HashSet, num::NonZero};

use ferromino_engine::{Board, Kicks, Randomizer, Rotation, Rules, Shape, Size, Width};
use ferromino_robot::{
    AllClear, AllClearCount, AllClearRows, Chance, CountError, Movement, Outlook, Pattern,
    PatternError, Placement, Position, Robot, Shortage, placements,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SRS: Movement =
    Movement { rotation: Rotation::Kicked(Kicks::Srs), half_turns: false, spins: false };

fn board(rows: &[&str]) -> Board {
    let width = Width::new(rows.first().map_or(10, |row| row.len() as u16)).unwrap();
    Board::from_text(Size { width, ..Size::default() }, rows.iter().copied()).unwrap()
}

fn shapes(letters: &str) -> Vec<Shape> {
    Shape::from_letters(letters).unwrap()
}

fn position(board: Board, queue: &str) -> Position {
    let (rules, queue) = (Rules { size: board.size(), ..Rules::default() }, shapes(queue));
    Position { next: queue[1..].into(), half_turns: false, ..Position::new(rules, board, queue[0]) }
}

fn count_on(
    threads: usize,
    board: &Board,
    rows: u16,
    pattern: &str,
    hold: bool,
) -> Result<(u64, u64), CountError> {
    let (rows, pattern) = (AllClearRows::new(rows).unwrap(), pattern.parse().unwrap());
    let count = AllClearCount::new(board.clone(), rows, &pattern, hold)?;
    let chance = count.run(NonZero::new(threads).unwrap(), &|_| {})?;
    Ok((chance.solved, chance.of))
}

fn count(board: &Board, rows: u16, pattern: &str, hold: bool) -> (u64, u64) {
    count_on(1, board, rows, pattern, hold).unwrap()
}

/// Tries every placement of the first `choice` pieces: two with hold, and one without.
fn can_clear(
    board: &Board,
    rows: i8,
    queue: &[Shape],
    choice: usize,
    tried: &mut HashSet<(Vec<u32>, Vec<Shape>)>,
) -> bool {
    if rows == 0 || !tried.insert((board.rows()[..8].into(), queue.into())) {
        return rows == 0;
    }
    let rules = Rules { size: board.size(), ..Rules::default() };
    (0..choice.min(queue.len())).any(|index| {
        let mut rest = queue.to_vec();
        let places = placements(board, rules.spawn(rest.remove(index)), SRS);
        places.iter().filter(|it| it.piece.cells().iter().all(|&(_, y)| y < rows)).any(|it| {
            let mut after = board.clone();
            let lines = after.lock(it.piece) as i8;
            can_clear(&after, rows - lines, &rest, choice, tried)
        })
    })
}

/// A ragged well with a gap in each row, that `pieces` pieces have room in.
fn well(dice: &mut Xoshiro256PlusPlus, width: usize, rows: usize, pieces: usize) -> Board {
    let left = dice.random_range(0..=width - 4);
    loop {
        let mut runs = vec![1; rows];
        for _ in rows..4 * pieces {
            runs[dice.random_range(0..rows)] += 1;
        }
        if runs.iter().all(|&run| run < width && run <= 7) {
            let text = Vec::from_iter(runs.into_iter().map(|run| {
                let start = (left + dice.random_range(0..2)).min(width - run);
                "G".repeat(start) + &".".repeat(run) + &"G".repeat(width - start - run)
            }));
            return board(&Vec::from_iter(text.iter().map(String::as_str)));
        }
    }
}

#[test]
fn counts_agree_with_trying_everything_on_boards_of_any_width_and_height() {
    let (mut dice, mut telling) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for round in 0..120 {
        let width = [10, 10, 5, 16, 20, 32][round % 6];
        let rows = dice.random_range(3..=if width > 16 { 4 } else { 8 });
        let pieces = if rows > 4 { 4 } else { 3 };
        let (board, hold) = (well(&mut dice, width, rows, pieces), dice.random_bool(0.7));
        let known = dice.random_range(pieces - 2..pieces);
        let first =
            String::from_iter((0..known).map(|_| Shape::ALL[dice.random_range(0..7)].letter()));
        let queues = Shape::ALL.iter().flat_map(|&a| Shape::ALL.map(|b| [a, b]));
        let solved = queues.filter(|last| {
            let queue = [&shapes(&first)[..], last].concat();
            can_clear(&board, rows as i8, &queue, 1 + usize::from(hold), &mut HashSet::new())
        });
        let expected = (solved.count() as u64, 49);
        let found = count(&board, rows as u16, &format!("{first},*,*"), hold);
        assert_eq!(found, expected, "{first} with hold {hold} on {:#?}", board.to_text());
        telling += usize::from(expected.0 > 0);
    }
    assert!(telling > 30, "only {telling} boards had any all-clear");
}

#[test]
fn a_count_is_the_same_on_any_number_of_threads() {
    let board = board(&["GGGG......", "GGGGG.....", "GGGGGG....", "GGGGG....."]);
    let alone = count(&board, 4, "*p6", true);
    assert!(0 < alone.0 && alone.0 < alone.1);
    for threads in [2, 3, 64] {
        assert_eq!(count_on(threads, &board, 4, "*p6", true), Ok(alone));
    }
}

#[test]
fn a_pattern_counts_each_of_its_queues_once() {
    // Only an I fills this, and hold reaches the second piece.
    let board = board(&["GGGGGG...."]);
    for (pattern, expected) in [
        ("i", (1, 1)),
        ("*", (1, 7)),
        ("*p2", (12, 42)),
        ("*!", (1440, 5040)),
        ("*!,*!,*!", (1440 * 5040 * 5040, 5040 * 5040 * 5040)),
        ("**", (13, 49)),
        ("[ITO]!", (4, 6)),
        ("[^TO]P2", (8, 20)),
        (" '[^^t, o] p2' ", (8, 20)),
        ("TO[IJ]", (0, 2)),
        ("T,*,* ; *,I,* # they overlap\r\n\r\nSZI", (49, 7 * 7 + 6 * 7 + 1)),
    ] {
        assert_eq!(count(&board, 1, pattern, true), expected, "{pattern}");
    }
    assert_eq!(count(&board, 1, "*p2", false), (6, 42));
}

#[test]
fn text_that_is_no_pattern_is_refused_with_its_cause() {
    for (text, error) in [
        (" , # T", PatternError::Empty),
        ("T,X", PatternError::UnknownPart('X')),
        ("Tp2", PatternError::UnknownPart('p')),
        ("[T*]", PatternError::UnknownShape('*')),
        ("[TZ", PatternError::Unclosed),
        ("[TZt]", PatternError::Repeated(Shape::T)),
        ("[]", PatternError::NoChoice),
        ("[^IOTSZJL]", PatternError::NoChoice),
        ("*p0", PatternError::BadCount(7)),
        ("*p", PatternError::BadCount(7)),
        ("*p99999999999999999999", PatternError::BadCount(7)),
        ("[TZ]p3", PatternError::BadCount(2)),
        ("*!*!*!T", PatternError::TooLong(22)),
        ("T;IO", PatternError::Uneven(1, 2)),
        (&"T;".repeat(40_000), PatternError::TooLarge),
    ] {
        assert_eq!(text.parse::<Pattern>(), Err(error));
    }
}

#[test]
fn a_question_without_an_answer_or_past_a_limit_is_refused() {
    let refusal = |rows: &[&str], height, pattern| count_on(1, &board(rows), height, pattern, true);
    assert_eq!(refusal(&["GG........"; 3], 2, "*!"), Err(CountError::TooTall(3)));
    assert_eq!(refusal(&[], 3, "*!"), Err(CountError::OddCells(30)));
    assert_eq!(refusal(&[], 4, "*!"), Err(CountError::TooFewPieces { given: 7, needed: 10 }));
    assert_eq!(refusal(&[], 4, "***********"), Err(CountError::TooManyQueues(7u64.pow(11))));
    assert_eq!(refusal(&[&".".repeat(17)], 8, "*!"), Err(CountError::TooWide(4)));
}

#[test]
fn the_finder_clears_up_to_eight_rows_when_it_is_asked_to() {
    let position = position(board(&["GGGGGGG..."; 8]), "LJOTSZI");
    let within =
        |rows| Robot::default().all_clear_within(&position, AllClearRows::new(rows).unwrap());
    assert!(matches!(Robot::default().all_clear(&position), AllClear::Impossible));
    assert!(matches!(within(7), AllClear::Impossible));
    let AllClear::Found(line) = within(8) else { panic!("{:?}", within(8)) };
    let (mut board, mut queue) = (position.board.clone(), shapes("LJOTSZI"));
    for step in line {
        let places = placements(&board, position.rules.spawn(step.piece.shape), SRS);
        assert!(places.iter().any(|place| place.outcome() == step.outcome()));
        queue.remove(queue[..2].iter().position(|&shape| shape == step.piece.shape).unwrap());
        board.lock(step.piece);
    }
    assert!(board.is_empty());
}

#[test]
fn a_shortage_is_of_the_lowest_all_clear_within_the_rows() {
    let position = position(board(&["GGGGGG...."; 6]), "SSS");
    assert_eq!(Shortage::of(&position), None);
    let shortage = Shortage::within(&position, AllClearRows::of::<8>()).unwrap();
    assert_eq!((shortage.known, shortage.needed), (3, 6));
}

fn outlook(position: &Position) -> (u8, Chance, Vec<(Placement, Chance)>) {
    match Robot::default().all_clear_outlook(position) {
        Outlook::Possible { rows, chance, best } => (rows, chance, best),
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_outlook_is_the_count_over_the_rest_of_the_bag_and_ranks_every_placement() {
    let start = board(&["GGGG......", "GGGGG.....", "GGGGGG....", "GGGGG....."]);
    let position = Position { rest_of_bag: shapes("OZ"), ..position(start.clone(), "TL") };
    let (rows, chance, best) = outlook(&position);
    assert_eq!((rows, (chance.solved, chance.of)), (4, count(&start, 4, "TL,[OZ]!,*p2", true)));

    let kept_by = |placement: &Placement| {
        let mut after = start.clone();
        let rows = 4 - u16::from(after.lock(placement.piece));
        let spare = if placement.piece.shape == Shape::T { 'L' } else { 'T' };
        count_on(1, &after, rows, &format!("{spare},[OZ]!,*p2"), true).map_or(0, |it| it.0)
    };
    let mut choices = position.choices();
    choices.retain(|it| it.piece.cells().iter().all(|&(_, y)| y < 4));
    let mut all = Vec::from_iter(choices.iter().map(|it| (Reverse(kept_by(it)), it.outcome().0)));
    all.sort();
    all.dedup();
    assert_eq!(best.len(), 3);
    for ((placement, kept), (Reverse(expected), _)) in best.iter().zip(all) {
        assert_eq!([kept.solved, kept_by(placement)], [expected; 2]);
    }
}

#[test]
fn the_outlook_follows_the_hold_and_the_randomizer() {
    let (o_then_any, well) = (position(board(&["GGGGGGGG.."; 4]), "O"), board(&["GGGGGG...."]));
    let of = |position: &Position| (outlook(position).1.solved, outlook(position).1.of);
    assert_eq!(of(&o_then_any).1, 42);
    let rules = Rules { randomizer: Randomizer::Uniform, hold: false, ..o_then_any.rules };
    assert_eq!(of(&Position { rules, may_hold: false, ..o_then_any }), (1, 7));

    let holding = Position { held: Some(Shape::I), ..position(well, "SSSSSSSSSSSSSSSSSSSSS") };
    let (rows, _, best) = outlook(&holding);
    assert_eq!((rows, best[0].0.piece.shape), (1, Shape::I));
    let used_up = Robot::default().all_clear_outlook(&Position { may_hold: false, ..holding });
    assert!(!matches!(used_up, Outlook::Possible { rows: 1, .. }));
}

#[test]
fn the_outlook_tells_no_chance_from_too_many_queues() {
    let outlook = |rows: &[&str]| Robot::default().all_clear_outlook(&position(board(rows), "T"));
    assert!(matches!(outlook(&["G........."]), Outlook::Hopeless { rows: 8 }));
    assert!(matches!(outlook(&["GG........"; 8]), Outlook::Unsure));
}
