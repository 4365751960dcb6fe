//! Puzzles, held against the engine and against a search without bounds.

use std::sync::LazyLock;

use ferromino_engine::{Board, Event, Game, Lock, Shape, Spin};
use ferromino_robot::{
    HANDLING, InputPlanner, Movement, Placement, Position, Puzzle, PuzzleGoalKind, PuzzleProgress,
    PuzzleTheme, placements,
};

/// Six of each theme, made once for all tests.
fn puzzles() -> &'static [Puzzle] {
    static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let of_theme = |theme| (0..6).map(move |seed| Puzzle::make(theme, seed));
        PuzzleTheme::ALL.into_iter().flat_map(of_theme).collect()
    });
    &PUZZLES
}

fn game_of(puzzle: &Puzzle) -> Game {
    Game::new(Puzzle::rules(), HANDLING, 0).rearranged(HANDLING, |it| {
        (it.board, it.held) = (puzzle.board().clone(), puzzle.hold());
        it.queue = Some(puzzle.queue().to_vec());
    })
}

fn resting_places(board: &Board, shape: Shape) -> Vec<Placement> {
    let rules = Puzzle::rules();
    placements(board, rules.spawn(shape), Movement::of(&rules, false))
}

/// The places of the piece in play and of the held one, after `played`.
fn choices(puzzle: &Puzzle, played: &[Placement]) -> Vec<Placement> {
    let (mut board, mut hold) = (puzzle.board().clone(), puzzle.hold().unwrap());
    for (placement, &dealt) in played.iter().zip(puzzle.queue()) {
        board.lock(placement.piece);
        if placement.piece.shape != dealt {
            hold = dealt;
        }
    }
    [puzzle.queue()[played.len()], hold].map(|shape| resting_places(&board, shape)).concat()
}

fn has_way(puzzle: &Puzzle, played: &[Placement]) -> bool {
    match puzzle.progress(played) {
        PuzzleProgress::Open { .. } => {
            choices(puzzle, played).into_iter().any(|it| has_way(puzzle, &[played, &[it]].concat()))
        }
        progress => progress == PuzzleProgress::Met,
    }
}

/// Plays a placement by its keys.
fn play(game: &mut Game, placement: Placement) -> Lock {
    let planner = InputPlanner::of_person(game.clone()).steer(placement).expect("keys lead there");
    let script = planner.drop_at(game.now());
    let mut events = Vec::new();
    for press in script.presses {
        events.extend(game.input(press.at, press.key, press.pressed));
    }
    match events[..] {
        [timed] if let Event::Locked(lock) = timed.event => lock,
        _ => panic!("expected one lock, got {events:?}"),
    }
}

/// How much of the goal the engine has seen, after the game's latest lock.
fn done(puzzle: &Puzzle, game: &Game, lock: Lock) -> u32 {
    match puzzle.goal().kind {
        PuzzleGoalKind::TSpin if lock.clear.spin == Spin::Full => lock.clear.lines.into(),
        PuzzleGoalKind::AllClear => lock.clear.all_clear.into(),
        PuzzleGoalKind::Garbage => game.tally().dug,
        PuzzleGoalKind::Combo => game.streaks().clearing_pieces,
        PuzzleGoalKind::Attack => game.tally().attack,
        _ => 0,
    }
}

#[test]
fn a_solution_meets_its_goal_by_keys_in_the_engine_with_its_last_piece() {
    for puzzle in puzzles() {
        let (mut game, solution) = (game_of(puzzle), puzzle.solution());
        assert_eq!(solution.len(), puzzle.queue().len());
        assert!((1..=6).contains(&solution.len()));
        for (moves, &placement) in (1..).zip(solution) {
            let without_half_turns = resting_places(game.board(), placement.piece.shape);
            assert!(without_half_turns.iter().any(|it| it.outcome() == placement.outcome()));
            let lock = play(&mut game, placement);
            let (done, progress) = (done(puzzle, &game, lock), puzzle.progress(&solution[..moves]));
            if moves == solution.len() {
                assert_eq!((done, progress), (puzzle.goal().amount, PuzzleProgress::Met));
            } else {
                assert!(done < puzzle.goal().amount, "{puzzle:?}");
                // A T-spin that is too small counts for nothing.
                let done = if puzzle.theme() == PuzzleTheme::TSpin { 0 } else { done };
                assert_eq!(progress, PuzzleProgress::Open { done });
            }
        }
    }
}

#[test]
fn a_hint_is_given_just_when_trying_every_move_finds_a_way() {
    let (mut with_way, mut without) = (0, 0);
    for puzzle in puzzles() {
        let start = &puzzle.solution()[..puzzle.queue().len().saturating_sub(3)];
        // The lowest moves are the likeliest to leave a way.
        let mut moves = choices(puzzle, start);
        moves.sort_by_key(|it| it.piece.y);
        for &placement in moves.iter().take(4) {
            let played = [start, &[placement]].concat();
            let hint = puzzle.solve_from(&played);
            assert_eq!(hint.is_some(), has_way(puzzle, &played), "{puzzle:?} after {played:?}");
            if let Some(rest) = hint {
                assert_eq!(puzzle.progress(&[played, rest].concat()), PuzzleProgress::Met);
                with_way += 1;
            } else {
                without += 1;
            }
        }
    }
    assert!(with_way >= 10 && without >= 10, "{with_way} and {without}");
}

#[test]
fn a_hint_along_the_solution_is_the_rest_of_it() {
    for puzzle in puzzles() {
        for moves in 0..=puzzle.solution().len() {
            let (played, rest) = puzzle.solution().split_at(moves);
            let hint = puzzle.solve_from(played).unwrap();
            assert!(hint.iter().map(|it| it.outcome()).eq(rest.iter().map(|it| it.outcome())));
        }
    }
}

#[test]
fn dropping_each_piece_lowest_spends_the_pieces_of_nearly_every_puzzle() {
    let is_failed = |puzzle: &&Puzzle| {
        let (mut board, mut played) = (puzzle.board().clone(), Vec::new());
        for &shape in puzzle.queue() {
            assert_ne!(puzzle.progress(&played), PuzzleProgress::Failed);
            let drops = Position::new(Puzzle::rules(), board.clone(), shape).drops();
            let height = |it: &Placement| it.piece.cells().iter().map(|cell| cell.1).sum::<i8>();
            let lowest = drops.into_iter().min_by_key(height).unwrap();
            board.lock(lowest.piece);
            played.push(lowest);
        }
        puzzle.progress(&played) == PuzzleProgress::Failed && puzzle.solve_from(&played).is_none()
    };
    assert!(puzzles().iter().filter(is_failed).count() * 10 >= puzzles().len() * 9);
}

#[test]
fn a_placement_that_could_not_be_made_fails() {
    for puzzle in puzzles() {
        let first = puzzle.solution()[0];
        let is_at_hand = |shape| puzzle.hold() == Some(shape) || puzzle.queue()[0] == shape;
        let other = Shape::ALL.into_iter().find(|&shape| !is_at_hand(shape)).unwrap();
        let moved = |by| Placement { piece: first.piece.shifted(by), ..first };
        let not_at_hand = resting_places(puzzle.board(), other)[0];
        for wrong in [not_at_hand, moved((0, -1)), moved((0, 18)), moved((-20, 0)), moved((0, 90))]
        {
            assert_eq!(puzzle.progress(&[wrong]), PuzzleProgress::Failed);
            assert!(puzzle.solve_from(&[wrong]).is_none());
        }
        let past_the_goal = [puzzle.solution(), &[not_at_hand]].concat();
        assert_eq!(puzzle.progress(&past_the_goal), PuzzleProgress::Met);
    }
}

#[test]
fn each_theme_has_puzzles_for_a_newcomer_and_for_an_expert() {
    for theme in PuzzleTheme::ALL {
        let easy = Puzzle::near(theme, 0, 1);
        assert!(easy.rating() < 900 && easy.queue().len() <= 2, "{easy:?}");
        let mut hard = (0..4).map(|seed| Puzzle::near(theme, u32::MAX, seed));
        assert!(hard.any(|it| it.rating() >= 1_900 && it.queue().len() >= 4), "{theme:?}");
    }
}

#[test]
fn a_day_has_the_same_puzzle_on_every_platform() {
    let summary = |day| {
        let puzzle = Puzzle::of_the_day(day);
        let queue = String::from_iter(puzzle.queue().iter().map(|shape| shape.letter()));
        let top_row = &puzzle.board().to_text()[0];
        format!("{} {} {queue} {top_row}", puzzle.theme().name(), puzzle.rating())
    };
    let expected = [
        "t-spin 1420 SST I.........",
        "all-clear 1170 SZT OO.....TTT",
        "dig 1310 ITJT ..ZZ...LLL",
        "combo 1450 ZLST .......J..",
        "attack 1470 IST J.....OOS.",
        "t-spin 1680 ZJST ........L.",
    ];
    assert_eq!([0, 20_816, 20_817, 20_818, 20_819, u32::MAX].map(summary), expected);
}
