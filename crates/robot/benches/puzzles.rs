//! How fast puzzles come, how near to the rating, and who solves them. `docs/puzzles.md` has the
//! figures. An argument gives the puzzles for each theme and rating.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use std::collections::HashSet;

use cpu_time::ThreadTime;
use ferromino_engine::{Board, Shape};
use ferromino_robot::{
    Aim, Budget, Placement, Position, Puzzle, PuzzleProgress, PuzzleTheme, Robot,
};

const RATINGS: [u32; 7] = [600, 900, 1_200, 1_500, 1_800, 2_100, 2_400];
/// Each runs up to the next.
const BANDS: [u32; 5] = [0, 900, 1_300, 1_700, 2_100];
/// How many lines each robot keeps in mind.
const BEAM_WIDTHS: [usize; 4] = [1, 4, 16, 64];

/// Some moves into a puzzle.
#[derive(Clone)]
struct Line {
    played: Vec<Placement>,
    board: Board,
    hold: Option<Shape>,
}

impl Line {
    fn start(puzzle: &Puzzle) -> Line {
        Line { played: Vec::new(), board: puzzle.board().clone(), hold: puzzle.hold() }
    }

    /// Without previews.
    fn position(&self, puzzle: &Puzzle) -> Position {
        let dealt = puzzle.queue()[self.played.len()];
        let position = Position::new(Puzzle::rules(), self.board.clone(), dealt);
        Position { held: self.hold, half_turns: false, ..position }
    }

    fn after(&self, puzzle: &Puzzle, placement: Placement) -> Line {
        let (mut line, dealt) = (self.clone(), puzzle.queue()[self.played.len()]);
        if placement.piece.shape != dealt {
            line.hold = Some(dealt);
        }
        line.board.lock(placement.piece);
        line.played.push(placement);
        line
    }
}

/// A beam search that is told the goal. It judges boards with the robot's networks, of which the
/// rating knows nothing.
fn solves(robot: &mut Robot, puzzle: &Puzzle, width: usize) -> bool {
    let aim = match puzzle.theme() {
        PuzzleTheme::TSpin | PuzzleTheme::Attack => Aim::Attack,
        _ => Aim::Dig,
    };
    let mut beam = vec![Line::start(puzzle)];
    while !beam.is_empty() {
        let mut children = Vec::new();
        for line in &beam {
            let position = line.position(puzzle);
            for choice in position.choices() {
                match puzzle.progress(&[&line.played[..], &[choice]].concat()) {
                    PuzzleProgress::Met => return true,
                    PuzzleProgress::Open { done } => {
                        let plan = robot.plan(&position, &[choice], aim, Budget::Nodes(0));
                        children.extend(plan.map(|it| (done as f32 + it.value, line, choice)));
                    }
                    _ => {}
                }
            }
        }
        children.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = HashSet::new();
        let lines = children.into_iter().map(|(_, line, choice)| line.after(puzzle, choice));
        let new = lines.filter(|line| seen.insert((line.board.rows().to_vec(), line.hold)));
        beam = new.take(width).collect();
    }
    false
}

fn milliseconds<T>(work: impl FnOnce() -> T) -> (T, u32) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_millis() as u32)
}

/// The median and the greatest.
fn spread(mut values: Vec<u32>) -> String {
    values.sort_unstable();
    format!("{:>4} /{:>4}", values[values.len() / 2], values[values.len() - 1])
}

/// After a first move that is not the solution's.
fn hint_time(puzzle: &Puzzle) -> u32 {
    let choices = Line::start(puzzle).position(puzzle).choices();
    let other = choices.into_iter().find(|it| it.outcome() != puzzle.solution()[0].outcome());
    milliseconds(|| puzzle.solve_from(other.as_slice())).1
}

fn make(theme: PuzzleTheme, count: u64) -> Vec<Puzzle> {
    let (mut puzzles, mut times) = (Vec::new(), Vec::new());
    print!("{:<10}", theme.name());
    for rating in RATINGS {
        let mut misses = Vec::new();
        for seed in (u64::from(rating) << 32..).take(count as usize) {
            let (puzzle, time) = milliseconds(|| Puzzle::near(theme, rating, seed));
            misses.push(puzzle.rating().abs_diff(rating));
            times.push(time);
            puzzles.push(puzzle);
        }
        print!("{:>12}", spread(misses));
    }
    println!("{:>12}{:>12}", spread(times), spread(puzzles.iter().map(hint_time).collect()));
    puzzles
}

/// For each band, the puzzles in it and the per cent that each robot solves.
fn print_shares(name: &str, results: &[(u32, [bool; BEAM_WIDTHS.len()])]) {
    print!("{name:<10}");
    for band in BANDS {
        let is_in_band = |rating| BANDS.iter().rfind(|&&least| least <= rating) == Some(&band);
        let within = Vec::from_iter(results.iter().filter(|&&(rating, _)| is_in_band(rating)));
        print!("  {:>4}:", within.len());
        for robot in 0..BEAM_WIDTHS.len() {
            let solved = within.iter().filter(|(_, solved)| solved[robot]).count();
            print!("{:>4.0}", 100.0 * solved as f64 / within.len() as f64);
        }
    }
    println!();
}

fn main() {
    let count = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(20).max(1);
    println!("Median / worst: the miss at each rating, and the CPU's ms for a puzzle and a hint");
    let ratings = String::from_iter(RATINGS.map(|rating| format!("{rating:>12}")));
    println!("{:<10}{ratings}{:>12}{:>12}", "", "puzzle", "hint");
    let by_theme = PuzzleTheme::ALL.map(|theme| make(theme, count));

    println!("\nPuzzles: % solved with beams of {BEAM_WIDTHS:?}, in the bands from {BANDS:?}");
    let (mut robot, mut all) = (Robot::default(), Vec::new());
    for (theme, puzzles) in PuzzleTheme::ALL.into_iter().zip(by_theme) {
        let result =
            |it: &Puzzle| (it.rating(), BEAM_WIDTHS.map(|width| solves(&mut robot, it, width)));
        let results = Vec::from_iter(puzzles.iter().map(result));
        print_shares(theme.name(), &results);
        all.extend(results);
    }
    print_shares("all", &all);
}
