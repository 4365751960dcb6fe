//! The attack a piece of each skill and tactic, under each row of rules.

use std::{fs, io, path::Path};

use ferromino_engine::AttackRules;
use ferromino_play::{Match, Opponent, RobotLevel, Tactic};

use crate::duel::{against_equal, levels, ratio};

/// Measures again the rows of `file` whose names have `wanted` in them, and prints their errors.
pub(crate) fn update(file: &Path, wanted: &str) -> io::Result<()> {
    let mut lines = Vec::from_iter(fs::read_to_string(file)?.lines().map(String::from));
    for &rules in AttackRules::ALL {
        for &tactic in Tactic::ALL {
            let name = format!("{} {}:", rules.name(), tactic.name());
            if !name.contains(wanted) {
                continue;
            }
            let row = Vec::from_iter(levels().map(|level| measure(level, tactic, rules)));
            let with_errors = row.iter().map(|(it, error)| format!(" {it:.3}±{error:.3}"));
            println!("{name}{}", String::from_iter(with_errors));
            let line =
                name.clone() + &String::from_iter(row.iter().map(|(it, _)| format!(" {it:.3}")));
            match lines.iter_mut().find(|it| it.starts_with(&name)) {
                Some(old) => *old = line,
                None => lines.push(line),
            }
            fs::write(file, lines.join("\n") + "\n")?;
        }
    }
    Ok(())
}

fn measure(level: RobotLevel, tactic: Tactic, rules: AttackRules) -> (f64, f64) {
    // The low skills vary more, and cost far less.
    let pieces = if level.get() < 9 { 2_000 } else { 300 };
    let is_level = tactic == Tactic::Balanced && rules == AttackRules::Modern;
    let mut opponent = Opponent::of_level(level);
    opponent.tactic = tactic;
    a_piece(&mut against_equal(opponent, rules, if is_level { 4 * pieces } else { pieces }))
}

/// Of both seats.
pub(crate) fn a_piece(rounds: &mut [Match]) -> (f64, f64) {
    ratio(rounds.iter_mut().map(|game| {
        let view = game.take_view();
        let (own, other) = (view.tally, view.rival.expect("it is a versus game").tally);
        (f64::from(own.attack + other.attack), f64::from(own.pieces + other.pieces))
    }))
}
