//! Makes the files in `weights` again, from nothing. Run it from the top of the checkout:
//!
//!     cargo run --profile quick -p ferromino-robot --features training --example train

#![expect(clippy::print_stderr, reason = "only developers run it")]

use std::{fs, io};

use ferromino_robot::{
    Aim,
    training::{Lesson, linear_weights, teach},
};

const FOLDER: &str = "crates/robot/weights";

const fn lesson(
    pieces: usize,
    (depth, nodes): (usize, u64),
    memory: usize,
    repeats: f32,
    rates: (f32, f32),
) -> Lesson {
    Lesson { pieces, depth, nodes, memory, repeats, rates }
}

/// Each aim, the earlier one whose network it starts from, and its lessons.
const SYLLABUS: [(Aim, Option<Aim>, &[Lesson]); 5] = [
    (Aim::Survive, None, &[lesson(1_500_000, (1, 0), 100_000, 3.0, (3e-3, 2e-4))]),
    (Aim::Attack, None, &[lesson(3_000_000, (1, 0), 200_000, 2.0, (3e-3, 5e-4))]),
    (Aim::Points, Some(Aim::Attack), &[lesson(800_000, (1, 0), 200_000, 2.0, (1.5e-3, 3e-4))]),
    (
        Aim::Quads,
        None,
        &[
            lesson(1_500_000, (1, 0), 200_000, 2.0, (3e-3, 3e-4)),
            lesson(500_000, (2, 200), 300_000, 4.0, (8e-4, 1e-4)),
        ],
    ),
    (
        Aim::Dig,
        None,
        &[
            lesson(2_000_000, (1, 0), 200_000, 2.0, (3e-3, 5e-4)),
            lesson(200_000, (3, 600), 200_000, 8.0, (1e-3, 2e-4)),
        ],
    ),
];

fn main() -> io::Result<()> {
    let file = |aim: Aim| format!("{FOLDER}/{}.bin", aim.name());
    for (aim, start, lessons) in SYLLABUS {
        let mut weights = start.map(|start| fs::read(file(start))).transpose()?;
        for (number, &lesson) in (1..).zip(lessons) {
            let mut report = |done: f32, loss| {
                eprint!("\r{} {number}: {:3.0} %, loss {loss:.3}", aim.name(), 100.0 * done)
            };
            weights = Some(teach(aim, weights.as_deref(), lesson, &mut report));
            eprintln!();
        }
        fs::write(file(aim), weights.unwrap_or_default())?;
    }
    fs::write(
        format!("{FOLDER}/linear.txt"),
        Aim::ALL.map(|aim| linear_weights(aim) + "\n").concat(),
    )
}
