//! An opponent as it is offered to the player.

use ferromino_engine::AttackRules;
use ferromino_robot::{Opponent, RobotLevel};
use serde::Serialize;
use ts_rs::TS;

use crate::measured;

/// An opponent, with how hard it attacks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[non_exhaustive]
pub struct Offer {
    /// Its speed, skill and tactic.
    pub opponent: Opponent,
    /// In rows, as measured on 10 × 20 against its equal.
    pub attack_a_minute: f64,
}

impl Offer {
    /// In a game by these rules.
    pub fn of(opponent: Opponent, rules: AttackRules) -> Offer {
        let a_piece = measured::attack_a_piece(opponent, rules);
        Offer { opponent, attack_a_minute: 60.0 * opponent.pieces_a_second() * a_piece }
    }

    /// From level 1 to 10.
    pub fn of_levels(rules: AttackRules) -> Vec<Offer> {
        let levels = (1..).map_while(|level| RobotLevel::new(level).ok());
        levels.map(|level| Offer::of(Opponent::of_level(level), rules)).collect()
    }

    /// A sparring partner: as fast as someone, with the skill that comes nearest to their attack.
    pub fn like(pieces_a_second: f64, attack_a_minute: f64, rules: AttackRules) -> Offer {
        let offer = |skill| Offer::of(Opponent::balanced(pieces_a_second, skill), rules);
        let miss = |offer: &Offer| (offer.attack_a_minute - attack_a_minute).abs();
        let nearest = measured::skills().map(offer).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        nearest.expect("there are skills")
    }
}
