//! The time that all-clear chances take, for the figures in `docs/all-clears.md`.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use std::{error::Error, num::NonZero, thread, time::Instant};

use ferromino_engine::{Board, Game, Rules, Size};
use ferromino_robot::{AllClear, AllClearCount, AllClearRows, HANDLING, Outlook, Position, Robot};

/// The board with its rows parted by `/`, the rows to clear, the pattern, and whether with hold.
const CASES: [(&str, u16, &str, bool); 7] = [
    ("GGGG....../GGGGG...../GGGGGG..../GGGGG.....", 4, "*p6", true),
    ("G........./GGG......./GGGG....../GGGG......", 4, "*!", false),
    ("G........./GGG......./GGGG....../GGGG......", 4, "*,*!", true),
    ("", 4, "T,[IO]!,*!", true),
    ("", 4, "SZSZOLJ,*p4", true),
    ("GGGG....../GGGG....../GGGGG...../GGGGGG..../GGGGGGG.../GGGGGG....", 6, "*!", true),
    (
        "GGGGG...../GGGGGG..../GGGGGG..../GGGGGGG.../GGGGGGG.../GGGGGG..../GGGGGGG.../GGGGGGGG..",
        8,
        "*!",
        true,
    ),
];

fn main() -> Result<(), Box<dyn Error>> {
    for (rows, height, pattern, hold) in CASES {
        print!("{height} rows, {pattern:12}");
        for threads in [NonZero::<usize>::MIN, thread::available_parallelism()?] {
            let (board, started) =
                (Board::from_text(Size::default(), rows.split('/'))?, Instant::now());
            let count =
                AllClearCount::new(board, AllClearRows::new(height)?, &pattern.parse()?, hold)?;
            let chance = count.run(threads, &|_| {})?;
            print!(" | {}/{} on {threads} in {:.0?}", chance.solved, chance.of, started.elapsed());
        }
        println!();
    }
    let robot = Robot::default();
    on_empty_boards("finder", 500, 10, |it| matches!(robot.all_clear(it), AllClear::Found(_)));
    on_empty_boards(
        "best placement",
        40,
        5,
        |it| matches!(robot.all_clear_outlook(it), Outlook::Possible { best, .. } if !best.is_empty()),
    );
    Ok(())
}

fn on_empty_boards(name: &str, games: usize, previews: usize, finds: impl Fn(&Position) -> bool) {
    let (mut times, mut found) = (Vec::new(), 0);
    for seed in 1..=games {
        let game = Game::new(Rules::default(), HANDLING, seed as u64);
        let position = Position::of(&game, previews, 0).expect("the game is live");
        let started = Instant::now();
        found += usize::from(finds(&position));
        times.push(started.elapsed());
    }
    times.sort();
    let [median, most, all] = [games / 2, games * 95 / 100, games - 1].map(|index| times[index]);
    println!(
        "{name}: {found} of {games}; half in {median:.1?}, 95 % in {most:.1?}, all in {all:.1?}"
    );
}
