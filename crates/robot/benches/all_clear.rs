//! The time that all-clear chances take, for the figures in `docs/all-clears.md`.

#![expect(clippy::print_stdout, reason = "only developers run it")]

use std::{error::Error, num::NonZero, thread, time::Instant};

use ferromino_engine::{Board, Game, Rules, Size};
use ferromino_robot::{AllClearCount, AllClearRows, HANDLING, Outlook, Position, Robot};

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
    first_pieces();
    Ok(())
}

/// Practice's hardest usual question: the empty board, with five previews.
fn first_pieces() {
    let (mut times, mut ranked) = (Vec::new(), 0);
    for seed in 1..=40 {
        let game = Game::new(Rules::default(), HANDLING, seed);
        let position = Position::of(&game, 5, 0).expect("the game is live");
        let started = Instant::now();
        let outlook = Robot::default().all_clear_outlook(&position);
        times.push(started.elapsed());
        ranked +=
            usize::from(matches!(outlook, Outlook::Possible { best, .. } if !best.is_empty()));
    }
    times.sort();
    let (median, most) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "empty boards: {ranked} of {} with a best move, median {median:.0?}, most {most:.0?}",
        times.len()
    );
}
