//! A match that counts for the ladder.

use ferromino_engine::{Bounded, Micros, Size};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Cause, Ladder, Match, Mode, ModeOptions, Outcome, Rounds, measured,
    training::{Done, FIRST_TO, LadderResult},
};

/// Follows one [`Match`] on a copy of the ladder.
///
/// The match is stored as lost to nil at its first piece, and corrected when it has been played
/// out. So no way of leaving it, a killed program included, does better than losing it.
#[derive(Debug)]
pub struct LadderMatch {
    ladder: Ladder,
    id: u32,
    opponent: u16,
    rating_before: u32,
    /// The result that has been given out, with the rating after it.
    told: Option<(LadderResult, u32)>,
}

/// The player's rating around a match of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Stakes {
    before: u32,
    /// If the match ended now.
    after: u32,
}

impl LadderMatch {
    /// Starts the countdown against the player's equal. Of the options it takes only the player's
    /// own and the kicks, because the robot's ratings hold for the usual board and attack.
    pub fn start(
        ladder: Ladder,
        options: &ModeOptions,
        seed: u64,
        now: Micros,
    ) -> (LadderMatch, Match) {
        let opponent = ladder.next_opponent();
        let terms = ModeOptions {
            size: Size::default(),
            versus_rounds: Bounded::of::<FIRST_TO>(),
            ..*options
        };
        let game = Match::new(terms.setup(Mode::Versus, seed, 0), terms.config(Mode::Versus), now);
        let rated = LadderMatch {
            id: rand::random(),
            opponent: measured::rating(opponent.skill).round() as u16,
            rating_before: ladder.rating(),
            ladder,
            told: None,
        };
        (rated, game.with_opponent(Some(opponent)).rated())
    }

    /// What must be stored of its match, if that has changed since the last call.
    pub fn take_outcome(&mut self, game: &Match) -> Option<Outcome> {
        let summary = game.summary();
        let Rounds { won, lost } = match summary.cause {
            Cause::Won | Cause::Lost => game.state().rounds,
            _ if summary.tally.pieces > 0 => Rounds { won: 0, lost: FIRST_TO },
            _ => return None,
        };
        let (won, lost) = (Bounded::new(won).ok()?, Bounded::new(lost).ok()?);
        let result = LadderResult { id: self.id, opponent: self.opponent, won, lost };
        if self.told.is_some_and(|(told, _)| told == result) {
            return None;
        }
        self.ladder.record(result);
        self.told = Some((result, self.ladder.rating()));
        Some(Outcome(Done::Ladder(result)))
    }

    /// As of the last [`LadderMatch::take_outcome`].
    pub fn stakes(&self) -> Stakes {
        let before = self.rating_before;
        Stakes { before, after: self.told.map_or(before, |(_, rating)| rating) }
    }

    /// The ladder with this match in it, for the next one.
    pub fn into_ladder(self) -> Ladder {
        self.ladder
    }
}
