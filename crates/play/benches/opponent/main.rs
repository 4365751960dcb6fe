//! Measures the opponents. `docs/versus.md` has the methods and the figures.
//!
//!     cargo bench -p ferromino-play --bench opponent -- attack [RULES] [STYLE]   # writes data/attack.txt
//!     cargo bench -p ferromino-play --bench opponent -- ratings                  # writes data/ratings.txt
//!     cargo bench -p ferromino-play --bench opponent -- climbs
//!     cargo bench -p ferromino-play --bench opponent -- styles
//!     cargo bench -p ferromino-play --bench opponent -- levels
//!     cargo bench -p ferromino-play --bench opponent -- people /full/path/moves.jsonl
//!
//! Every game is seeded and every search counts boards, so a run repeats exactly.

#![expect(clippy::print_stdout, reason = "only developers run it")]

mod attack;
mod duel;
mod likeness;
mod ratings;
mod styles;

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let words = Vec::from_iter(env::args().skip(1).filter(|it| !it.starts_with('-')));
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    match Vec::from_iter(words.iter().map(String::as_str))[..] {
        ["attack", ref rows @ ..] => attack::update(&data.join("attack.txt"), &rows.join(" "))?,
        ["ratings"] => fs::write(data.join("ratings.txt"), ratings::table())?,
        ["climbs"] => ratings::report_climbs(),
        ["styles"] => styles::report(),
        ["levels"] => likeness::report_levels(),
        ["people", file] => likeness::report_people(&fs::read_to_string(file)?)?,
        _ => println!("expected attack, ratings, climbs, styles, levels, or people and a file"),
    }
    Ok(())
}
