//! Puzzles, held against the engine and against a search without bounds.

use ferromino_engine::{Board, Event, Game, Lock, Shape, Spin};
use ferromino_robot::{
    HANDLING, InputPlanner, Movement, Placement, Puzzle, PuzzleGoalKind, PuzzleProgress,
    PuzzleTheme, placements,
};

fn puzzles(count: u64) -> impl Iterator<Item = Puzzle> {
    PuzzleTheme::ALL
        .into_iter()
        .flat_map(move |theme| (0..count).map(move |seed| Puzzle::make(theme, seed)))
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
    for puzzle in puzzles(6) {
        let (mut game, solution) = (game_of(&puzzle), puzzle.solution());
        assert_eq!(solution.len(), puzzle.queue().len());
        assert!((1..=6).contains(&solution.len()));
        for (moves, &placement) in (1..).zip(solution) {
            let without_half_turns = resting_places(game.board(), placement.piece.shape);
            assert!(without_half_turns.iter().any(|it| it.outcome() == placement.outcome()));
            let lock = play(&mut game, placement);
            let (done, progress) =
                (done(&puzzle, &game, lock), puzzle.progress(&solution[..moves]));
            if moves == solution.len() {
                assert_eq!((done, progress), (puzzle.goal().amount, PuzzleProgress::Met));
            } else {
                assert!(done < puzzle.goal().amount, "{puzzle:?}");
                assert!(matches!(progress, PuzzleProgress::Open { .. }));
            }
        }
    }
}
