//! Makes the files in `weights` again, from nothing. Run it from the top of the checkout:
//!
//!     cargo run --profile quick -p ferromino-robot --features training --example train
//!
//! Names after `--`, such as `league` or `linear`, make only those files.

#![expect(clippy::print_stderr, reason = "only developers run it")]

use std::{env, fs, io};

use ferromino_robot::{
    Aim,
    training::{
        Lesson, Specialty, coarsened, linear_weights, teach, teach_classic, teach_specialist,
    },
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

/// Each specialty, the aim whose network it starts from, and its lessons.
const SPECIALTIES: [(Specialty, Aim, &[Lesson]); 6] = [
    (
        Specialty::League,
        Aim::Attack,
        &[
            lesson(6_000_000, (1, 0), 200_000, 2.0, (2e-3, 3e-4)),
            lesson(800_000, (3, 600), 400_000, 6.0, (8e-4, 1e-4)),
        ],
    ),
    (Specialty::Fours, Aim::Attack, &[lesson(1_500_000, (1, 0), 200_000, 2.0, (2e-3, 3e-4))]),
    (
        Specialty::Combos,
        Aim::Attack,
        &[
            lesson(1_000_000, (1, 0), 200_000, 2.0, (3e-3, 1e-3)),
            lesson(500_000, (5, 500), 200_000, 5.0, (2e-3, 5e-4)),
            lesson(1_000_000, (6, 900), 400_000, 5.0, (1e-3, 1.5e-4)),
        ],
    ),
    (
        Specialty::Narrow,
        Aim::Attack,
        &[
            lesson(1_500_000, (1, 0), 200_000, 2.0, (3e-3, 1e-3)),
            lesson(800_000, (5, 400), 200_000, 4.0, (2e-3, 3e-4)),
        ],
    ),
    (Specialty::Wide, Aim::Attack, &[lesson(1_500_000, (1, 0), 200_000, 2.0, (3e-3, 4e-4))]),
    (Specialty::AnyDig, Aim::Dig, &[lesson(1_200_000, (1, 0), 200_000, 2.0, (2e-3, 3e-4))]),
];

/// These are rounded after their last lesson, which keeps the installers small. The coach's grades
/// were fitted to the others as they are.
const COARSE: [&str; 4] = ["combos", "narrow", "wide", "any_dig"];

const CLASSIC: &[Lesson] = &[
    lesson(500_000, (0, 0), 200_000, 2.0, (3e-3, 1e-3)),
    lesson(2_000_000, (0, 0), 200_000, 2.0, (3e-3, 1e-3)),
    lesson(5_000_000, (0, 0), 200_000, 2.0, (2e-3, 5e-4)),
    lesson(20_000_000, (0, 0), 400_000, 2.0, (1.5e-3, 2e-4)),
];

type Report<'a> = &'a mut dyn FnMut(f32, f32);

/// Whether the file is among the arguments, or there are none.
fn is_wanted(name: &str) -> bool {
    env::args().len() == 1 || env::args().any(|argument| argument == name)
}

fn make(
    name: &str,
    start: Option<Aim>,
    lessons: &[Lesson],
    teach: impl Fn(Option<&[u8]>, Lesson, Report) -> Vec<u8>,
) -> io::Result<()> {
    if !is_wanted(name) {
        return Ok(());
    }
    let file = |name: &str| format!("{FOLDER}/{name}.bin");
    let mut weights = start.map(|start| fs::read(file(start.name()))).transpose()?;
    for (number, &lesson) in (1..).zip(lessons) {
        let mut report =
            |done: f32, loss| eprint!("\r{name} {number}: {:3.0} %, loss {loss:.3}", 100.0 * done);
        weights = Some(teach(weights.as_deref(), lesson, &mut report));
        eprintln!();
    }
    let weights = weights.unwrap_or_default();
    fs::write(file(name), if COARSE.contains(&name) { coarsened(&weights) } else { weights })
}

fn main() -> io::Result<()> {
    for (aim, start, lessons) in SYLLABUS {
        make(aim.name(), start, lessons, |weights, lesson, report| {
            teach(aim, weights, lesson, report)
        })?;
    }
    for (specialty, start, lessons) in SPECIALTIES {
        make(specialty.name(), Some(start), lessons, |weights, lesson, report| {
            teach_specialist(specialty, weights, lesson, report)
        })?;
    }
    make("classic", None, CLASSIC, teach_classic)?;
    if is_wanted("linear") {
        let lines = Aim::ALL.map(|aim| linear_weights(aim) + "\n");
        fs::write(format!("{FOLDER}/linear.txt"), lines.concat())?;
    }
    Ok(())
}
