use std::collections::HashSet;

use ferromino_engine::{
    Board, Bounded, Direction, Ending, Game, Goal, Handling, Key, RuleSet, Rules, SECOND, Shape,
    Size, Turn,
};

fn start(rules: Rules) -> Game {
    Game::new(rules, Handling::default(), 9)
}

fn tap(game: &mut Game, key: Key) {
    game.input(game.now(), key, true);
    game.input(game.now(), key, false);
}

/// The hole of each row of garbage, top row first. A row that a piece has filled has none.
fn holes(game: &Game) -> Vec<usize> {
    game.board()
        .to_text()
        .iter()
        .filter(|row| row.contains('G'))
        .filter_map(|row| row.find('.'))
        .collect()
}

#[test]
fn a_timed_game_ends_at_its_time_and_takes_no_key_from_then_on() {
    let mut game =
        start(Rules { goal: Some(Goal::Seconds(2)), gravity: false, ..Rules::default() });
    assert_eq!(game.next_deadline(), Some(2 * SECOND));
    game.input(2 * SECOND, Key::Hard, true);
    game.advance(9 * SECOND);
    assert_eq!(
        (game.ending(), game.now(), game.tally().pieces),
        (Some(Ending::GoalReached), 2 * SECOND, 0)
    );
}

#[test]
fn a_dig_starts_with_nine_rows_or_half_the_board() {
    for (height, rows) in [(8, 4), (13, 6), (20, 9), (40, 9)] {
        let size = Size { height: Bounded::new(height).unwrap(), ..Size::default() };
        assert_eq!(
            holes(&start(Rules { size, goal: Some(Goal::Dig(10)), ..Rules::default() })).len(),
            rows
        );
    }
}

#[test]
fn a_dig_refills_to_four_after_a_clear_and_to_nine_otherwise_until_all_rows_have_come() {
    let size = Size { width: Bounded::of::<4>(), height: Bounded::of::<40>() };
    let rules = Rules { size, goal: Some(Goal::Dig(18)), ..Rules::default() };
    let mut game =
        Game::from_position(rules, Handling::default(), 9, Board::empty(size), &[Shape::I; 200]);
    let mut locks_by_kind = [0, 0];
    while game.ending().is_none() {
        // An upright I on the top hole, or once that is covered on the lowest column.
        let (rows, before) = (game.board().to_text(), game.tally());
        let depth = |x: usize| rows.iter().take_while(|row| row.as_bytes()[x] == b'.').count();
        let (column, garbage_before) =
            ((0..4).max_by_key(|&x| depth(x)).unwrap(), holes(&game).len() as u32);
        tap(&mut game, Key::Turn(Turn::Cw));
        (0..2).for_each(|_| tap(&mut game, Key::Shift(Direction::Left)));
        (0..column).for_each(|_| tap(&mut game, Key::Shift(Direction::Right)));
        tap(&mut game, Key::Hard);

        let (after, holes) = (game.tally(), holes(&game));
        let cleared = after.lines > before.lines;
        let left = garbage_before - (after.dug - before.dug);
        assert_eq!(holes.len() as u32, left.max(if cleared { 4 } else { 9 }).min(18 - after.dug));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        locks_by_kind[usize::from(cleared)] += 1;
    }
    assert_eq!((game.ending(), game.tally().dug), (Some(Ending::GoalReached), 18));
    assert!(locks_by_kind.iter().all(|&locks| locks > 0), "{locks_by_kind:?}");
}

#[test]
fn an_attack_keeps_one_hole_even_when_it_enters_in_two_parts() {
    let size = Size { height: Bounded::of::<40>(), ..Size::default() };
    let mut game = start(Rules { size, ..Rules::default() });
    game.receive_garbage(11);
    game.advance(SECOND);
    (0..2).for_each(|_| tap(&mut game, Key::Hard));
    assert_eq!(holes(&game), [holes(&game)[0]; 11]);
}

#[test]
fn timed_garbage_comes_on_time_and_leaves_the_pieces_as_they_were() {
    let plain = Rules::default();
    let mut games =
        [start(plain), start(Rules { garbage_every: Some(Bounded::of::<2>()), ..plain })];
    for game in &mut games {
        game.advance(6 * SECOND);
        (0..8).for_each(|_| tap(game, Key::Hard));
    }
    assert_eq!((holes(&games[1]).len(), games[1].waiting_garbage()), (2, 1));
    assert!(games[0].upcoming().take(7).eq(games[1].upcoming().take(7)));
}

#[test]
fn ladder_spawns_its_pieces_in_every_facing() {
    let first_pieces = (0..300).filter_map(|seed| {
        Game::new(Rules::of(RuleSet::Ladder), Handling::default(), seed).piece()
    });
    let ts: HashSet<_> =
        first_pieces.filter(|piece| piece.shape == Shape::T).map(|piece| piece.cells()).collect();
    assert_eq!(ts.len(), 4);
}

#[test]
fn ladder_never_falls_faster_than_100_ms_a_row() {
    let rules = Rules {
        size: Size { width: Bounded::of::<4>(), ..Size::default() },
        ..Rules::of(RuleSet::Ladder)
    };
    let mut game = Game::from_position(
        rules,
        Handling::default(),
        0,
        Board::empty(rules.size),
        &[Shape::I; 700],
    );
    (0..600).for_each(|_| tap(&mut game, Key::Hard));
    assert_eq!((game.tally().score, game.next_deadline()), (600, Some(SECOND / 10)));
}
