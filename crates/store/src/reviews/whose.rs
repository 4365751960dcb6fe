//! Which games belong to whom.

use std::cmp::Reverse;

use crate::{Origin, scores::StoredGame};

/// One person's games among all that are stored. Names match in any letter case.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Whose<'a> {
    /// Those played here, and those imported under one of these names or under none.
    Own(&'a [String]),
    /// Those imported under this name.
    Player(&'a str),
}

impl Whose<'_> {
    /// The last to be played comes first.
    pub(super) fn latest_among(self, mut games: Vec<StoredGame>) -> Vec<StoredGame> {
        games.retain(|game| self.has(game));
        games.sort_by_key(|game| Reverse((game.played_at, game.id)));
        games
    }

    pub(super) fn has(self, game: &StoredGame) -> bool {
        let is_theirs = |name: &str| name.to_lowercase() == game.player.to_lowercase();
        match self {
            Whose::Own(names) => game.player.is_empty() || names.iter().any(|name| is_theirs(name)),
            Whose::Player(name) => game.origin != Origin::Here && is_theirs(name),
        }
    }
}
