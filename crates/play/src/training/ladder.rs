//! The player's rated matches against the robot. These fields are a stored format, which
//! `docs/data.md` describes.

use ferromino_engine::{AttackRules, Bounded};
use ferromino_robot::{Opponent, OpponentSkill};
use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};
use ts_rs::TS;

use crate::{Offer, measured};

pub(crate) const FIRST_TO: u16 = 2;
const FIRST_OPPONENT: OpponentSkill = OpponentSkill::of::<30>();
const LOWEST: f64 = 100.0;
/// The robot's ratings come from its games against itself, so they are never sure against people.
const OPPONENT_DEVIATION: f64 = 100.0;
/// A learner keeps changing, so their rating must keep moving.
const LEAST_DEVIATION: f64 = 100.0;
/// A rating with more deviation than this is shown as provisional.
const SETTLED: f64 = 130.0;
const MOST_POINTS: usize = 100;

/// Every match, the oldest first. The rating is worked out from them, so a result can be corrected.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ladder(Vec<LadderResult>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LadderResult {
    /// Tells the match from the others.
    pub(crate) id: u32,
    /// Its rating at the time.
    pub(crate) opponent: u16,
    pub(crate) won: Bounded<0, FIRST_TO>,
    pub(crate) lost: Bounded<0, FIRST_TO>,
}

/// Where the player stands, and who is next.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LadderView {
    rating: u32,
    is_settled: bool,
    best: Option<u32>,
    wins: usize,
    losses: usize,
    /// The rating before the last 100 matches, and after each of them.
    climb: Vec<u32>,
    next: Offer,
    first_to: u16,
}

impl LadderResult {
    fn is_won(self) -> bool {
        self.won > self.lost
    }
}

impl Ladder {
    /// What the Versus screen shows of it.
    pub fn view(&self) -> LadderView {
        let (ratings, opponent) = (self.ratings(), self.next_opponent());
        let values = Vec::from_iter(ratings.iter().map(|it| it.rating.round() as u32));
        let wins = self.0.iter().filter(|it| it.is_won()).count();
        LadderView {
            rating: self.rating(),
            is_settled: ratings[self.0.len()].deviation <= SETTLED,
            best: values[1..].iter().copied().max(),
            wins,
            losses: self.0.len() - wins,
            climb: values[self.0.len().saturating_sub(MOST_POINTS)..].to_vec(),
            next: Offer::of(opponent, AttackRules::Modern),
            first_to: FIRST_TO,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a match, or corrects its result.
    pub(crate) fn record(&mut self, result: LadderResult) {
        match self.0.iter_mut().rfind(|it| it.id == result.id) {
            Some(earlier) => *earlier = result,
            None => self.0.push(result),
        }
    }

    pub(crate) fn rating(&self) -> u32 {
        self.ratings()[self.0.len()].rating.round() as u32
    }

    /// The one that makes an even match.
    pub(crate) fn next_opponent(&self) -> Opponent {
        let own = f64::from(self.rating());
        let gap = |&skill: &OpponentSkill| (measured::rating(skill) - own).abs();
        let nearest = measured::skills().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        Opponent::of_skill(nearest.expect("there are skills"))
    }

    /// At the start, and after each match. Each round is a game to Glicko-2.
    fn ratings(&self) -> Vec<Glicko2Rating> {
        let usual_start = measured::rating(FIRST_OPPONENT);
        let start = self.0.first().map_or(usual_start, |first| first.opponent.into());
        let unsure = Glicko2Rating { rating: start, ..Glicko2Rating::default() };
        let (mut ratings, mut is_placed) = (vec![unsure], false);
        for result in &self.0 {
            let opponent = Glicko2Rating {
                rating: result.opponent.into(),
                deviation: OPPONENT_DEVIATION,
                ..unsure
            };
            let rounds = [(Outcomes::WIN, result.won), (Outcomes::LOSS, result.lost)]
                .map(|(outcome, count)| vec![(opponent, outcome); count.get().into()]);
            let before = &ratings[ratings.len() - 1];
            let after = glicko2_rating_period(before, &rounds.concat(), &Glicko2Config::new());
            // The levels span thousands of points. So the steps stay long until a match goes the
            // other way, which takes a strong player to their equal in a few matches.
            is_placed |= result.is_won() != self.0[0].is_won();
            let least = if is_placed { LEAST_DEVIATION } else { unsure.deviation };
            let (rating, deviation) = (after.rating.max(LOWEST), after.deviation.max(least));
            ratings.push(Glicko2Rating { rating, deviation, ..after });
        }
        ratings
    }
}
