//! `ferromino-cli puzzles`.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use ferromino_engine::{Bounded, Shape, Spin};
use ferromino_robot::{Placement, Puzzle, PuzzleGoal, PuzzleGoalKind, PuzzleTheme};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::{
    answer::Answer,
    cores,
    graded_move::{lines_word, placement_json},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What the puzzles train
    #[arg(
        long,
        value_parser = PossibleValuesParser::new(PuzzleTheme::ALL.map(PuzzleTheme::name))
            .try_map(|name| serde_json::from_value::<PuzzleTheme>(json!(name))),
    )]
    theme: PuzzleTheme,
    /// How many, up to 10000
    #[arg(long, value_name = "N", default_value = "1", allow_negative_numbers = true)]
    count: Bounded<1, 10_000>,
    /// Another seed gives other puzzles
    #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
    seed: u64,
    /// Aim at this rating, from 600 to 2400, and not at all of them
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rating: Option<Bounded<600, 2_400>>,
}

impl Args {
    pub(crate) fn answer(self, as_json: bool) -> Result<Answer> {
        // Counting up from the seed would give neighbouring seeds nearly the same list.
        let mut random = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let seeds = Vec::from_iter((0..self.count.get()).map(|_| random.next_u64()));
        let puzzles = cores::map(seeds.len(), |(), index| match self.rating {
            Some(rating) => Puzzle::near(self.theme, rating.get().into(), seeds[index]),
            None => Puzzle::make(self.theme, seeds[index]),
        });
        Ok(if as_json {
            Answer::line(json!({ "puzzles": Vec::from_iter(puzzles.iter().map(described)) }))
        } else {
            Answer::line(Vec::from_iter((1..).zip(&puzzles).map(drawn)).join("\n\n"))
        })
    }
}

fn described(puzzle: &Puzzle) -> Value {
    json!({
        "theme": puzzle.theme(),
        "rating": puzzle.rating(),
        "board": puzzle.board().to_text(),
        "queue": letters(puzzle.queue()),
        "hold": puzzle.hold(),
        "goal": puzzle.goal(),
        "solution": Vec::from_iter(puzzle.solution().iter().copied().map(placement_json)),
    })
}

fn drawn((number, puzzle): (usize, &Puzzle)) -> String {
    let (hold, queue) = (letters(puzzle.hold().as_slice()), letters(puzzle.queue()));
    let mut lines = vec![
        format!("puzzle {number}, rated {}: {}", puzzle.rating(), goal_words(puzzle.goal())),
        format!("hold {hold}  queue {queue}"),
    ];
    lines.extend(puzzle.board().to_text().iter().map(|row| format!("|{row}|")));
    lines.push(format!("+{}+", "-".repeat(puzzle.board().size().width.get().into())));
    lines.extend((1..).zip(puzzle.solution()).map(move_words));
    lines.join("\n")
}

fn letters(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| shape.letter()).collect()
}

fn goal_words(PuzzleGoal { kind, amount, .. }: PuzzleGoal) -> String {
    let rows = if amount == 1 { "1 row".into() } else { format!("{amount} rows") };
    match kind {
        PuzzleGoalKind::TSpin => format!("make a T-spin {}", lines_word(amount as u8)),
        PuzzleGoalKind::AllClear => "empty the board".into(),
        PuzzleGoalKind::Garbage => format!("clear {rows} of garbage"),
        PuzzleGoalKind::Combo => format!("clear lines with {amount} pieces in a row"),
        _ => format!("attack with {rows}"),
    }
}

fn move_words((number, placement): (usize, &Placement)) -> String {
    let spin = match placement.spin {
        Spin::None => "",
        Spin::Mini => ", a mini T-spin",
        Spin::Full => ", a T-spin",
    };
    let piece = placement.piece;
    format!("{number}. {} at {:?}{spin}", piece.shape.letter(), piece.sorted_cells())
}
