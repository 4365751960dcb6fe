//! A game's boards as fumen links.

use ferromino_engine::{Board, Game, Piece, Shape, Size};
use ferromino_formats::{
    PlayerConfig,
    fumen::{self, FumenError, Page},
};

use crate::state::GameState;

/// The piece in play and those after it that the player can see, or has typed.
pub(crate) fn known_pieces(game: &Game, config: PlayerConfig) -> Vec<Shape> {
    let coming = game.given_pieces().max(config.previews.get().into());
    game.piece().map(|piece| piece.shape).into_iter().chain(game.upcoming().take(coming)).collect()
}

pub(crate) fn page(board: &Board, piece: Option<Piece>) -> Page {
    Page { field: board.to_text(), piece, comment: "".into() }
}

/// One page: the board, with the hold and the queue as a quiz.
pub(crate) fn position_link(
    GameState { game, config, .. }: &GameState,
) -> Result<String, FumenError> {
    let comment = Page::quiz_comment(game.held(), &known_pieces(game, *config)).into();
    link(game.rules().size, [Page { comment, ..page(game.board(), None) }])
}

/// An empty page does not say how wide its board is, so that is checked here.
pub(crate) fn link(
    size: Size,
    pages: impl IntoIterator<Item = Page>,
) -> Result<String, FumenError> {
    if size.width != Size::default().width {
        return Err(FumenError::DoesNotFit);
    }
    // Of a board that fits, only what garbage has pushed out of sight is lost.
    let may_crop = usize::from(size.height.get()) <= fumen::ROWS;
    fumen::encode(pages.into_iter().map(|page| if may_crop { page.cropped() } else { page }))
}
