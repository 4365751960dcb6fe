//! What the bench `opponent` has measured, read from the files that it writes in `data`.

use ferromino_engine::AttackRules;
use ferromino_robot::{Opponent, OpponentSkill};

const ATTACK: &str = include_str!("../data/attack.txt");
const RATINGS: &str = include_str!("../data/ratings.txt");

/// Every one, from the lowest.
pub(crate) fn skills() -> impl Iterator<Item = OpponentSkill> {
    (OpponentSkill::LIMITS[0]..).map_while(|tenths| OpponentSkill::new(tenths).ok())
}

/// In rows, on 10 × 20 against its equal. Its speed makes no difference.
pub(crate) fn attack_a_piece(opponent: Opponent, rules: AttackRules) -> f64 {
    opponent.between_levels(row(ATTACK, &format!("{} {}", rules.name(), opponent.tactic.name())))
}

/// That of [`Opponent::of_skill`] under Modern's attack, on Elo's scale for one round: 400 points
/// more win ten rounds for each that they lose.
pub(crate) fn rating(skill: OpponentSkill) -> f64 {
    Opponent::of_skill(skill).between_levels(row(RATINGS, "levels"))
}

/// Of a line such as `name: 1.5 2.5`, with a number for each level.
fn row(file: &str, name: &str) -> [f64; 10] {
    let line = file.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
    let numbers = line.unwrap_or_default().split_whitespace().flat_map(str::parse);
    Vec::from_iter(numbers).try_into().expect("the bench writes every row in full")
}

#[test]
fn more_skill_has_a_higher_rating() {
    assert!(skills().map(rating).is_sorted_by(|lower, higher| lower < higher));
}
