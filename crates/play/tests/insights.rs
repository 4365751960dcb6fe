//! Scripted players with one planted habit each: the robot's play, with that habit's move now and
//! then. The real coach judges their replays.

use std::sync::Mutex;

use ferromino_engine::{
    Board, DelayMs, Game, Handling, Key, MILLISECOND, Micros, Shape, Spin, Turn,
};
use ferromino_play::{
    Digest, GameReview, Habit, Insights, Match, Mode, ModeOptions, PastGame, PlayerConfig,
    Recording, SeatId, Trend,
};
use ferromino_robot::{Aim, HANDLING, Movement, Placement, Robot, Stroke, Visibility, routes};

/// Time enough to see where a piece will land, so that its move is no slip.
const A_LOOK: Micros = 1000 * MILLISECOND;
/// The robot mends the stack for this many moves after each planted one.
const REST: usize = 4;

/// What a placement leaves, read off the board and not from the coach.
struct Outcome {
    placement: Placement,
    lines: u8,
    new_holes: i32,
    heights: Vec<usize>,
}

/// The choice of a player with a habit: from the board, the robot's move, and each straight drop.
type Plant = for<'a> fn(&Board, &Outcome, &'a [Outcome]) -> Option<&'a Outcome>;

fn heights(board: &Board) -> Vec<usize> {
    let height =
        |x: u32| board.rows().iter().rposition(|row| row >> x & 1 == 1).map_or(0, |y| y + 1);
    (0..10).map(height).collect()
}

fn holes(board: &Board) -> i32 {
    let filled: u32 = board.rows().iter().map(|row| row.count_ones()).sum();
    heights(board).iter().sum::<usize>() as i32 - filled as i32
}

fn well(board: &Board) -> Option<i8> {
    let heights = heights(board);
    let beside = |x: usize| heights.get(x).copied().unwrap_or(usize::MAX);
    (0..10)
        .find(|&x| beside(usize::wrapping_sub(x, 1)).min(beside(x + 1)) >= heights[x] + 3)
        .map(|x| x as i8)
}

impl Outcome {
    fn of(board: &Board, placement: Placement) -> Outcome {
        let mut after = board.clone();
        let lines = after.lock(placement.piece);
        Outcome {
            placement,
            lines,
            new_holes: holes(&after) - holes(board),
            heights: heights(&after),
        }
    }

    fn covers(&self, column: i8) -> bool {
        self.placement.piece.cells().iter().any(|&(x, _)| x == column)
    }

    fn is_idle(&self) -> bool {
        self.lines == 0 && self.new_holes <= 0
    }

    fn height(&self) -> usize {
        self.heights.iter().copied().max().unwrap()
    }

    fn roughness(&self) -> usize {
        self.heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
    }
}

fn flattest<'a>(drops: impl Iterator<Item = &'a Outcome>) -> Option<&'a Outcome> {
    drops.min_by_key(|it| (it.roughness(), it.height()))
}

/// A person's keys, in a match that records them and in a game that can be looked at.
struct Player {
    recorded: Match,
    game: Game,
    now: Micros,
}

impl Player {
    fn new(mode: Mode, seed: u64) -> Player {
        let options = ModeOptions::default();
        let mut setup = options.setup(mode, seed, 0);
        setup.rules.gravity = false;
        let handling = Handling { das_ms: DelayMs::of::<2>(), ..HANDLING };
        let config = PlayerConfig { handling, ..options.config(mode) };
        let game = Game::new(setup.rules, handling, seed);
        Player { recorded: Match::without_countdown(setup, config, 0), game, now: 0 }
    }

    fn press(&mut self, stroke: Stroke) {
        let (key, held) = match stroke {
            Stroke::Tap(key) => (key, 0),
            Stroke::Hold(key) => (key, 10 * MILLISECOND),
        };
        for (pressed, wait) in [(true, held), (false, MILLISECOND)] {
            self.recorded.input(self.now, SeatId::FIRST, key, pressed);
            self.game.input(self.now, key, pressed);
            self.now += wait;
        }
    }

    /// Each way to place the piece in play.
    fn ways(&self) -> Vec<(Placement, Vec<Stroke>)> {
        let movement = Movement::of(self.game.rules(), true);
        let routes = routes(self.game.board(), self.game.piece().unwrap(), movement);
        routes.into_iter().map(|route| (route.placement, route.strokes)).collect()
    }

    /// Holds if the robot would, and gives its move.
    fn advice(&mut self, robot: &mut Robot, aim: Aim) -> Option<Placement> {
        let best = robot.advise(self.game.clone(), Visibility { aim, previews: 5 })?;
        if best.piece.shape != self.game.piece()?.shape {
            self.press(Stroke::Tap(Key::Hold));
        }
        Some(best)
    }

    fn place(&mut self, target: Placement, wait: Micros) {
        let way = self.ways().into_iter().find(|(it, _)| it.outcome() == target.outcome());
        for stroke in way.unwrap().1 {
            self.press(stroke);
        }
        self.now += wait;
        self.press(Stroke::Tap(Key::Hard));
    }

    fn digest(&self) -> Digest {
        let recording = Recording::from_bytes(&self.recorded.replay().to_bytes()).unwrap();
        assert_eq!(recording.summary().tally, self.game.tally());
        let review = GameReview::new(recording.record(SeatId::FIRST).unwrap().into()).unwrap();
        let (grader, review) = (review.grader(), Mutex::new(review));
        grader.run(|reviewed| review.lock().unwrap().hear(reviewed));
        Digest::of(&review.into_inner().unwrap())
    }
}

/// One game, and which of its moves were planted.
fn play(mode: Mode, seed: u64, pieces: usize, wait: Micros, plant: Plant) -> (Digest, Vec<usize>) {
    let (mut player, mut robot, mut planted) =
        (Player::new(mode, seed), Robot::default(), Vec::new());
    let aim = match mode {
        Mode::Dig => Aim::Dig,
        Mode::Sprint => Aim::Survive,
        _ => Aim::Points,
    };
    for index in 0..pieces {
        let Some(best) = player.advice(&mut robot, aim) else { break };
        let board = player.game.board().clone();
        let is_straight = |strokes: &[Stroke]| {
            !strokes.iter().any(|it| matches!(it, Stroke::Tap(Key::Soft) | Stroke::Hold(Key::Soft)))
        };
        let drops = player.ways().into_iter().filter(|(_, strokes)| is_straight(strokes));
        let drops = Vec::from_iter(drops.map(|(placement, _)| Outcome::of(&board, placement)));
        // The first bag may be an opener, which is not graded.
        let is_rested = index > planted.last().map_or(6, |last| last + REST);
        match plant(&board, &Outcome::of(&board, best), &drops) {
            Some(chosen) if is_rested && chosen.placement.outcome() != best.outcome() => {
                planted.push(index);
                player.place(chosen.placement, wait);
            }
            _ => player.place(best, wait),
        }
    }
    (player.digest(), planted)
}

/// Plays until the habit has had eight chances to show.
#[track_caller]
fn is_named_first(habit: Habit, mode: Mode, wait: Micros, plant: Plant) {
    let (mut games, mut planted) = (Vec::new(), Vec::new());
    while planted.len() < 8 {
        let id = games.len() as i64;
        assert!(id < 8, "the habit has no chance to show");
        let (digest, moves) = play(mode, id as u64, 50, wait, plant);
        games.push(PastGame::new(id, id, digest));
        planted.extend(moves.into_iter().map(|index| (id, index as u32)));
    }

    let habits = Insights::of(games).habits;

    assert_eq!(habits.first().map(|it| it.kind), Some(habit), "{habits:?}");
    let example = habits[0].examples[0];
    assert!(planted.contains(&(example.game, example.index)), "{example:?} of {planted:?}");
}

fn a_hole<'a>(board: &Board, best: &Outcome, drops: &'a [Outcome]) -> Option<&'a Outcome> {
    let spares_the_well = |it: &Outcome| well(board).is_none_or(|well| !it.covers(well));
    flattest(drops.iter().filter(|it| best.is_idle() && it.new_holes == 2 && spares_the_well(it)))
}

#[test]
fn covering_holes() {
    is_named_first(Habit::Holes, Mode::Marathon, A_LOOK, a_hole);
}

#[test]
fn laying_the_t_flat_beside_its_slot() {
    is_named_first(Habit::WastedT, Mode::Marathon, A_LOOK, |_, best, drops| {
        let spins = best.placement.spin == Spin::Full && best.lines >= 2;
        flattest(drops.iter().filter(|it| spins && it.is_idle()))
    });
}

#[test]
fn burning_small_clears() {
    is_named_first(Habit::SmallClears, Mode::Marathon, A_LOOK, |_, best, drops| {
        let burns = |it: &Outcome| (1..=3).contains(&it.lines) && it.new_holes <= 0;
        flattest(drops.iter().filter(|it| best.lines == 0 && burns(it)))
    });
}

#[test]
fn building_over_the_next_hole_of_a_dig() {
    is_named_first(Habit::SlowDigging, Mode::Dig, A_LOOK, |board, best, drops| {
        let top_garbage = board.rows()[board.garbage_rows().checked_sub(1)?];
        let column = top_garbage.trailing_ones() as i8;
        let is_slower =
            |it: &Outcome| best.lines > 0 || (it.covers(column) && !best.covers(column));
        flattest(drops.iter().filter(|it| it.is_idle() && is_slower(it)))
    });
}

#[test]
fn a_habit_that_is_dropped_falls_and_few_games_are_called_few() {
    let (holed, _) = play(Mode::Marathon, 0, 40, A_LOOK, a_hole);
    let (clean, _) = play(Mode::Marathon, 0, 40, A_LOOK, |_, _, _| None);
    let insights = |runs: [&Digest; 2], length: i64| {
        let game = |id| PastGame::new(id, id, runs[(id / length) as usize].clone());
        Insights::of((0..2 * length).rev().map(game).collect())
    };
    let trend = |runs, length| insights(runs, length).habits[0].trend;

    assert_eq!(trend([&holed, &clean], 4), Some(Trend::Falling));
    assert_eq!(trend([&clean, &holed], 4), Some(Trend::Rising));
    assert_eq!(trend([&holed, &holed], 4), Some(Trend::Steady));
    assert_eq!(trend([&holed, &clean], 1), None);
    assert_eq!([1, 4].map(|length| insights([&holed, &clean], length).is_enough), [false, true]);
    let many = insights([&holed, &clean], 125);
    assert_eq!((many.games, many.pieces, many.over_time.len()), (250, 10_000, 100));
    assert!(many.over_time[0].accuracy < many.over_time[99].accuracy);
}

#[test]
fn the_piece_and_the_place_that_take_extra_keys_come_first() {
    let mut player = Player::new(Mode::Zen, 1);
    for _ in 0..7 {
        let piece = player.game.piece().unwrap();
        if piece.shape == Shape::L {
            (0..4).for_each(|_| player.press(Stroke::Tap(Key::Turn(Turn::Cw))));
        }
        let dropped = Placement { piece: player.game.board().landing(piece), spin: Spin::None };
        player.place(dropped, A_LOOK);
    }

    let insights = Insights::of(vec![PastGame::new(1, 0, player.digest())]);

    let (pieces, places) = (insights.finesse.pieces, insights.finesse.places);
    assert_eq!((pieces[0].shape, pieces[0].faults, pieces[1].faults), (Shape::L, 1, 0));
    let mut cells = places[0].piece.cells;
    cells.sort_unstable();
    assert_eq!(
        (places.len(), places[0].extra_keys, cells),
        (1, 4, [(3, 0), (4, 0), (5, 0), (5, 1)])
    );
    assert_eq!(insights.pieces_per_second, 1.0);
}
