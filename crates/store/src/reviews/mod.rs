//! The coach's memory: the reviews of the stored games, and what they add up to.

mod database;
mod insights;
mod packing;
mod whose;

use std::{cmp::Reverse, collections::HashSet, path::Path};

use ferromino_play::{ClassicHands, GameReview, TapHz};
use ferromino_robot::Strictness;

use crate::{Scores, ScoresError, scores::StoredGame};
use database::{Database, Outline, Packed};
pub use insights::{InsightsFilter, InsightsReport};
pub use whose::Whose;

/// In pieces. A longer game waits for all the shorter ones.
const LONG_GAME: u32 = 2_000;
/// In pieces. A longer game takes minutes, and is reviewed only when it is opened.
const LONGEST_UNASKED: u32 = 20_000;
/// The latest games that decide which strictness suits the player.
const RECENT_GAMES: usize = 20;
/// As many as Insights is about unless it is told otherwise.
const LATEST_GAMES: usize = 100;

/// The stored reviews of the games in the same folder's [`Scores`]. Any number of programs may use
/// them at once.
///
/// A review by another version of the coach counts as none. No method changes the score database.
#[derive(Debug)]
pub struct Reviews {
    db: Database,
    scores: Scores,
}

impl Reviews {
    /// Touches no file until it is used.
    pub fn in_dir(dir: &Path) -> Reviews {
        Reviews { db: Database { path: dir.join("reviews.db") }, scores: Scores::in_dir(dir) }
    }

    /// The ids of the games that have no review, in the order in which to make them: the latest
    /// to be played here or imported first, and very long ones last.
    pub fn waiting(&self) -> Result<Vec<i64>, ScoresError> {
        let (mut games, outlines) = (self.scores.catalog()?, self.db.outlines()?);
        games.retain(|game| is_reviewed_unasked(game) && outlines.of(game).is_none());
        games.sort_by_key(|game| (game.pieces > LONG_GAME, Reverse(game.id)));
        Ok(games.iter().map(|game| game.id).collect())
    }

    /// Has the review of the game with this id hear its stored moves, which completes it. If there
    /// are none, or they cannot be read, it hears nothing.
    pub fn recall(&self, id: i64, review: &mut GameReview) {
        let Ok(Some(game)) = self.game(id) else { return };
        let Ok(Some(bytes)) = self.db.grades(&game) else { return };
        let Some(bytes) = bytes.strip_prefix(&hands_tag(review)[..]) else { return };
        for reviewed in packing::unpack_grades(bytes, review.record()).unwrap_or_default() {
            review.hear(reviewed);
        }
    }

    /// Stores the review of the game with this id, unless a move has no grade or the game is gone.
    pub fn keep(&self, id: i64, review: &GameReview) -> Result<(), ScoresError> {
        if !review.is_complete() {
            return Ok(());
        }
        let mut packed = packing::pack(review);
        packed.grades.splice(..0, hands_tag(review));
        self.put(id, Some(&packed))
    }

    /// Notes that a game cannot be reviewed, so that it waits no more for this version of the coach.
    pub fn give_up(&self, id: i64) -> Result<(), ScoresError> {
        self.put(id, None)
    }

    /// Drops the reviews of the games that are gone.
    pub fn forget_deleted(&self) -> Result<(), ScoresError> {
        // In this order, so that a game which is stored and reviewed meanwhile keeps its review.
        let mut ids = self.db.ids()?;
        let games: HashSet<_> = self.scores.catalog()?.iter().map(|game| game.id).collect();
        ids.retain(|id| !games.contains(id));
        self.db.remove(&ids)
    }

    /// Drops the reviews of the last 100 games, so that they are made again with a changed book.
    pub fn forget_latest(&self, whose: Whose) -> Result<(), ScoresError> {
        let games = whose.latest_among(self.scores.catalog()?);
        self.db.remove(&Vec::from_iter(games.iter().take(LATEST_GAMES).map(|game| game.id)))
    }

    /// Those of the last 100 games that have been reviewed, the oldest first. Each is an id, with a
    /// stamp that tells the game from any other that has had that id.
    pub fn latest(&self, whose: Whose) -> Result<Vec<(i64, i64)>, ScoresError> {
        let (games, outlines) = (whose.latest_among(self.scores.catalog()?), self.db.outlines()?);
        let has_moves = |game: &&StoredGame| outlines.of(game).is_some_and(|it| it.moves > 0);
        let latest = games.iter().take(LATEST_GAMES).rev().filter(has_moves);
        Ok(latest.map(|game| (game.id, game.stamp)).collect())
    }

    /// Each id that has an accuracy so far, with it. An import's is that of its games that are
    /// `whose`, or of its only player's.
    pub fn accuracies(&self, ids: &[i64], whose: Whose) -> Result<Vec<(i64, f64)>, ScoresError> {
        let lists = self.scores.games_under(ids)?;
        let outlines =
            self.db.outlines_of(&Vec::from_iter(lists.iter().flatten().map(|game| game.id)))?;
        let accuracy = |(&id, games): (&i64, &Vec<StoredGame>)| {
            let has_one_player = games.iter().all(|game| game.player == games[0].player);
            let counted = games.iter().filter(|game| has_one_player || whose.has(game));
            Some((id, mean_accuracy(counted.filter_map(|game| outlines.of(game)))?))
        };
        Ok(ids.iter().zip(&lists).filter_map(accuracy).collect())
    }

    /// The strictness that suits the last 20 reviewed games. With none, it is a beginner's.
    pub fn suited_strictness(&self, whose: Whose) -> Result<Strictness, ScoresError> {
        let (games, outlines) = (whose.latest_among(self.scores.catalog()?), self.db.outlines()?);
        let reviewed = games.iter().filter_map(|game| outlines.of(game));
        let recent = reviewed.filter(|outline| outline.moves > 0).take(RECENT_GAMES);
        Ok(match mean_accuracy(recent) {
            Some(accuracy) => Strictness::for_accuracy(accuracy as f32),
            None => Strictness::Beginner,
        })
    }

    fn game(&self, id: i64) -> Result<Option<StoredGame>, ScoresError> {
        Ok(self.scores.games_under(&[id])?.into_iter().flatten().find(|game| game.id == id))
    }

    fn put(&self, id: i64, review: Option<&Packed>) -> Result<(), ScoresError> {
        match self.game(id)? {
            Some(game) => self.db.put(&game, review),
            None => Ok(()),
        }
    }
}

/// Leads a Classic game's grades, which hold only for the hands that they were made for.
fn hands_tag(review: &GameReview) -> Vec<u8> {
    let numbers = |it: ClassicHands| [it.tap_hz.map_or(0, TapHz::get), it.reaction_ms.get()];
    review.classic_hands().into_iter().flat_map(numbers).flat_map(u16::to_le_bytes).collect()
}

fn is_reviewed_unasked(game: &StoredGame) -> bool {
    (1..=LONGEST_UNASKED).contains(&game.pieces)
}

/// Over all their moves.
fn mean_accuracy(outlines: impl Iterator<Item = Outline>) -> Option<f64> {
    let (mut sum, mut moves) = (0.0, 0.0);
    for outline in outlines {
        sum += outline.accuracy.unwrap_or_default() * f64::from(outline.moves);
        moves += f64::from(outline.moves);
    }
    (moves > 0.0).then(|| (10.0 * sum / moves).round() / 10.0)
}
