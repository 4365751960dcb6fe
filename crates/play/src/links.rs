//! A game's boards as fumen links.

use ferromino_engine::{Game, Shape, Size};
use ferromino_formats::fumen::{self, FumenError, Page};

use crate::{Tuning, course::Course};

/// The piece in play and those after it that the player can see, or has typed.
pub(crate) fn known_pieces(game: &Game, tuning: Tuning) -> Vec<Shape> {
    let coming = game.given_pieces().max(tuning.previews.get().into());
    game.piece().map(|piece| piece.shape).into_iter().chain(game.upcoming().take(coming)).collect()
}

impl Course {
    /// One page: the board, with the hold and the queue as a quiz.
    pub(crate) fn position_link(&self) -> Result<String, FumenError> {
        let comment =
            Page::quiz_comment(self.game.held(), &known_pieces(&self.game, self.tuning)).into();
        self.link_to([Page { field: self.game.board().to_text(), piece: None, comment }])
    }

    /// An empty page does not say how wide its board is, so that is checked here.
    pub(crate) fn link_to(
        &self,
        pages: impl IntoIterator<Item = Page>,
    ) -> Result<String, FumenError> {
        let size = self.setup.rules.size;
        if size.width != Size::default().width {
            return Err(FumenError::DoesNotFit);
        }
        // Of a board that fits, only what garbage has pushed out of sight is lost.
        let may_crop = usize::from(size.height.get()) <= fumen::ROWS;
        fumen::encode(pages.into_iter().map(|page| if may_crop { page.cropped() } else { page }))
    }
}
