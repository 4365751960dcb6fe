//! The ratings of the levels, and how well the ladder finds a player's.

use std::f64::consts::LN_10;

use ferromino_engine::AttackRules;
use ferromino_play::{Cause, Ladder, Opponent, OpponentSkill, OpponentSpeed, Tactic};
use serde_json::{Value, json};

use crate::duel::{levels, round};

const HEAD: &str = "# On Elo's scale for one round, as the bench `opponent` wrote it.\n";
const LEVEL_1: f64 = 400.0;
/// The matches in which a climber gets to its place, and those that are then counted.
const MATCHES: (usize, usize) = (10, 50);

/// Each level is reached from the one below in two half steps, because rounds that one side nearly
/// always wins say little. Prints each step with its error, and gives the file.
pub(crate) fn table() -> String {
    let mut ratings = vec![LEVEL_1];
    for level in levels().skip(1) {
        let [below, between, own] = [10, 5, 0].map(|less| of_skill(10 * level.get() - less));
        let (first, second) = (lead(between, below), lead(own, between));
        let (step, error) = (first.0 + second.0, first.1.hypot(second.1));
        println!("level {level}: {step:.0} ± {error:.0} more, {:.0} in the first half", first.0);
        ratings.push(ratings[ratings.len() - 1] + step);
    }
    format!("{HEAD}levels:{}\n", String::from_iter(ratings.iter().map(|it| format!(" {it:.0}"))))
}

/// Robots that are on no rung climb the ladder in a person's place.
pub(crate) fn report_climbs() {
    let climbers = [
        (OpponentSpeed::of::<150>(), OpponentSkill::of::<20>(), Tactic::Balanced),
        (OpponentSpeed::of::<60>(), OpponentSkill::of::<80>(), Tactic::Balanced),
        (OpponentSpeed::of::<200>(), OpponentSkill::of::<70>(), Tactic::Openers),
    ];
    for climber in climbers.map(|(speed, skill, tactic)| Opponent::new(speed, skill, tactic)) {
        let (mut results, mut seeds) = (Vec::<Value>::new(), 1_001..);
        while results.len() < MATCHES.0 + MATCHES.1 {
            let ladder: Ladder =
                serde_json::from_value(json!(results)).expect("they are as stored");
            let view = json!(ladder.view());
            let next =
                serde_json::from_value(view["next"]["opponent"].clone()).expect("it has one");
            let mut rounds = [0, 0];
            while !rounds.contains(&2) {
                rounds
                    [usize::from(!wins([climber, next], seeds.next().expect("they never end")))] +=
                    1;
            }
            let [won, lost] = rounds;
            results.push(json!({ "id": results.len(), "opponent": view["rating"], "won": won, "lost": lost }));
        }
        let counted = &results[MATCHES.0..];
        let won = counted.iter().filter(|it| it["won"] == 2).count();
        let [placed, last] = [0, MATCHES.1 - 1].map(|index| &counted[index]["opponent"]);
        println!(
            "{climber:?}: {placed} once placed, {last} in the end, won {won} of {}",
            MATCHES.1
        );
    }
}

fn of_skill(tenths: u16) -> Opponent {
    Opponent::of_skill(OpponentSkill::new(tenths).expect("it lies between the levels"))
}

/// In rating points, with the standard error. Half a round is added to each side, so it is finite.
fn lead(first: Opponent, second: Opponent) -> (f64, f64) {
    // The top skills' rounds are long, and take much thought.
    let rounds = if first.skill.get() <= 80 { 200 } else { 30 };
    let won = (1..=rounds).filter(|&seed| wins([first, second], seed)).count() as f64;
    let (won, lost) = (won + 0.5, rounds as f64 - won + 0.5);
    (400.0 * (won / lost).log10(), 400.0 / LN_10 * (1.0 / won + 1.0 / lost).sqrt())
}

fn wins(pair: [Opponent; 2], seed: u64) -> bool {
    round(pair, AttackRules::Modern, seed, u32::MAX).summary().cause == Cause::Won
}
