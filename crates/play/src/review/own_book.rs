//! The openers that the player has added, which a review knows as book too.

use ferromino_robot::{GradedMove, Opening, Position};

use super::{GameReview, reviewed::ReviewedMove};

/// An opener's two bags.
const LONGEST: usize = 14;

impl GameReview {
    /// Knows these openers beside the standard ones, in each move that it hears from now on.
    #[must_use]
    pub fn with_openers(mut self, openers: Vec<Opening>) -> GameReview {
        self.own_openers = openers;
        self
    }

    /// The move as book, if it builds one of them.
    pub(super) fn by_own_book(&self, reviewed: ReviewedMove) -> ReviewedMove {
        let (index, played) = (reviewed.index, reviewed.graded.played);
        if self.own_openers.is_empty()
            || index >= self.authors.round_of(index).moves.start + LONGEST
        {
            return reviewed;
        }
        let state = self.record.state(index);
        let visibility = state.visibility();
        let position = Position::of(&state.game, visibility.previews, 0);
        let opening = position
            .and_then(|it| Opening::of_move(&self.own_openers, &it, visibility.aim, played));
        let Some(opening) = opening else { return reviewed };
        let mut graded = GradedMove::best(&state.game, played);
        graded.book = Some(opening.name().to_owned());
        ReviewedMove { graded, slip: None, payoff: None, ..reviewed }
    }
}
