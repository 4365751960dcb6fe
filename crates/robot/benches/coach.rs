//! What the coach's grades mean, and how fast it is. `docs/coach.md` has the aims and the figures.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use std::time::Instant;

use ferromino_engine::{Board, Game, Goal, RuleSet, Rules};
use ferromino_robot::{
    Aim, AllClear, Budget, Grade, GradedMove, HANDLING, InputPlanner, Placement, Position, Robot,
    RobotLevel, RobotSpeed, Script, Style, Visibility, all_clear,
};

const MOVES: usize = 200;

fn follow(game: &mut Game, script: &Script) -> Option<Placement> {
    let mut events = Vec::new();
    for press in &script.presses {
        events.extend(game.input(press.at, press.key, press.pressed));
    }
    events.extend(game.advance(script.ends_at));
    events.into_iter().find_map(|timed| match timed.event {
        ferromino_engine::Event::Locked(lock) => Some(lock.into()),
        _ => None,
    })
}

/// Plays games of up to 100 pieces until there are `MOVES` moves, each with the game before it.
fn moves(rules: Rules, mut player: impl FnMut(&Game) -> Script) -> Vec<(Game, Placement)> {
    let mut moves = Vec::new();
    for seed in 1.. {
        let mut game = Game::new(rules, HANDLING, seed);
        while game.ending().is_none() && game.tally().pieces < 100 {
            let (before, script) = (game.clone(), player(&game));
            moves.extend(follow(&mut game, &script).map(|placement| (before, placement)));
            if moves.len() == MOVES {
                return moves;
            }
        }
    }
    moves
}

fn holes(board: &Board) -> u32 {
    let rows = board.rows().iter().rev();
    rows.fold((0, 0), |(holes, cover), row| (holes + (cover & !row).count_ones(), cover | row)).0
}

/// A straight drop that makes a hole, where another makes none. `pick` chooses among them.
fn needless_hole(position: &Position, pick: usize) -> Option<Placement> {
    let makes_hole = |drop: &Placement| {
        let mut board = position.board.clone();
        board.lock(drop.piece);
        holes(&board) > holes(&position.board)
    };
    let (holed, clean): (Vec<_>, Vec<_>) = position.drops().into_iter().partition(makes_hole);
    if clean.is_empty() || holed.is_empty() {
        return None;
    }
    Some(holed[pick % holed.len()])
}

fn mean(graded: &[GradedMove], measure: impl Fn(&GradedMove) -> f32) -> f32 {
    graded.iter().map(measure).sum::<f32>() / graded.len() as f32
}

fn percent(graded: &[GradedMove], least: Grade) -> f32 {
    mean(graded, |appraisal| if appraisal.grade() >= least { 100.0 } else { 0.0 })
}

fn grades(name: &str, rules: Rules, visibility: Visibility) {
    let (mut robot, mut coach) = (Robot::default(), Robot::default());
    let mut review = |moves: Vec<(Game, Placement)>| -> Vec<_> {
        moves.into_iter().map(|(game, played)| coach.grade(game, visibility, played)).collect()
    };
    let style = Style::at_speed(RobotSpeed::of::<10>());
    let own_moves = moves(rules, |game| robot.play(game.clone(), visibility, style, 0, 0));
    let position = |game: &Game| visibility.position(&InputPlanner::of_person(game.clone()));
    let placed = own_moves.iter().cycle().zip(0..).filter_map(|((game, _), pick)| {
        Some((game.clone(), needless_hole(&position(game)?, 7 * pick)?))
    });
    let placed = review(placed.take(MOVES).collect());
    let started = Instant::now();
    let own = review(own_moves);
    let ms = 1000.0 * started.elapsed().as_secs_f32() / MOVES as f32;
    let blind = review(moves(rules, |game| InputPlanner::on(game.clone(), 0).drop_at(0)));
    let long = review(moves(rules, |game| {
        let (planner, position) =
            (style.hands(game.clone()), position(game).expect("the game is live"));
        let plan = robot.plan(
            &position,
            &planner.choices(&position),
            visibility.aim,
            Budget::Nodes(300_000),
        );
        plan.and_then(|plan| planner.steer(plan.placements[0])).unwrap_or(planner).drop_at(0)
    }));
    println!(
        "{name:8} robot {:.0}, blind {:.0}; holes flagged {:.1} % ({:.1} % as mistakes); long search's mistakes {:.1} %; {ms:.0} ms a move",
        mean(&own, GradedMove::accuracy),
        mean(&blind, GradedMove::accuracy),
        percent(&placed, Grade::Inaccuracy),
        percent(&placed, Grade::Mistake),
        percent(&long, Grade::Mistake),
    );
}

fn levels() {
    let (mut robot, visibility) = (Robot::default(), Visibility { aim: Aim::Attack, previews: 5 });
    for level in (1..).map_while(|level| RobotLevel::new(level).ok()) {
        let played = moves(Rules::default(), |game| {
            robot.play(game.clone(), visibility, Style::of_level(level), game.now(), 0)
        });
        let graded: Vec<_> = played
            .into_iter()
            .map(|(game, played)| robot.grade(game, visibility, played))
            .collect();
        println!("level {level}: accuracy {:.1}", mean(&graded, GradedMove::accuracy));
    }
}

/// From the first six positions of games, in which the stack is still low.
fn generator(previews: usize) {
    let (mut robot, mut times, mut answers) = (Robot::default(), Vec::new(), [0; 3]);
    for seed in 1..=20 {
        let mut game = Game::new(Rules::default(), HANDLING, seed);
        for _ in 0..6 {
            let (position, started) =
                (Position::of(&game, previews, 0).expect("the game is live"), Instant::now());
            match all_clear(&position) {
                AllClear::Found(_) => answers[0] += 1,
                AllClear::Impossible => answers[1] += 1,
                AllClear::Unsure => answers[2] += 1,
            }
            times.push(started.elapsed());
            let script = robot.play(
                game.clone(),
                Visibility { aim: Aim::Survive, previews: 0 },
                Style::at_speed(RobotSpeed::of::<100>()),
                0,
                0,
            );
            follow(&mut game, &script);
        }
    }
    times.sort();
    let (quick, [found, impossible, unsure]) =
        (times.partition_point(|time| time.as_millis() < 100), answers);
    println!(
        "all-clear with {previews} previews: {quick} of {} under 100 ms, median {:.1?}, longest {:.1?}; {found} found, {impossible} impossible, {unsure} unsure",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1],
    );
}

fn main() {
    let (modern, visibility) = (Rules::default(), |aim, previews| Visibility { aim, previews });
    grades("marathon", modern, visibility(Aim::Points, 5));
    grades("sprint", modern, visibility(Aim::Survive, 5));
    grades("dig", Rules { goal: Some(Goal::Dig(100)), ..modern }, visibility(Aim::Dig, 5));
    grades("versus", modern, visibility(Aim::Attack, 5));
    grades(
        "classic",
        Rules { start_level: 9, ..Rules::of(RuleSet::Classic) },
        visibility(Aim::Quads, 1),
    );
    grades("wide", Rules::of(RuleSet::Wide), visibility(Aim::Survive, 1));
    levels();
    generator(5);
    generator(10);
}
