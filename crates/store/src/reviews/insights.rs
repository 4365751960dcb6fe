//! Choosing the games for Insights, and reading their digests.

use std::collections::HashMap;

use ferromino_play::{Insights, Mode, PastGame};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Reviews, Whose, is_reviewed_unasked, packing};
use crate::{Origin, ScoresError, scores::StoredGame};

/// Which of a person's games Insights is about. The default is all of them.
#[derive(Clone, Copy, Debug, Default, Deserialize, TS)]
#[non_exhaustive]
pub struct InsightsFilter {
    /// An imported game counts as the nearest of ours.
    pub mode: Option<Mode>,
    /// Where they were played.
    pub source: Option<Origin>,
    /// How many at most, from the latest back.
    pub last: Option<u32>,
}

/// Insights, with what is known of the games that they leave out. `ferromino-cli insights` prints
/// these keys, so they are public.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct InsightsReport {
    /// Of the chosen games that have been reviewed.
    #[serde(flatten)]
    pub insights: Insights,
    /// The ids of those that have not, the latest first.
    pub waiting: Vec<i64>,
    /// The modes of the person's games, whatever the filter.
    pub modes: Vec<Mode>,
    /// The same for where they were played.
    pub sources: Vec<Origin>,
    /// How many stored games are someone else's.
    pub other_games: usize,
}

impl Reviews {
    /// Over a person's games that pass the filter. Games with no move of their own do not count.
    pub fn insights(
        &self,
        whose: Whose,
        filter: InsightsFilter,
    ) -> Result<InsightsReport, ScoresError> {
        let (catalog, outlines) = (self.scores.catalog()?, self.db.outlines()?);
        let other_games = catalog.iter().filter(|game| !whose.has(game)).count();
        let mut games = whose.latest_among(catalog);
        games.retain(|game| match outlines.of(game) {
            Some(outline) => outline.moves > 0,
            None => is_reviewed_unasked(game),
        });
        let (mut modes, mut sources) = (Mode::ALL.to_vec(), Origin::ALL.to_vec());
        modes.retain(|&mode| games.iter().any(|game| game.mode == mode));
        sources.retain(|&source| games.iter().any(|game| game.origin == source));

        games.retain(|game| filter.mode.is_none_or(|mode| game.mode == mode));
        games.retain(|game| filter.source.is_none_or(|source| game.origin == source));
        games.truncate(filter.last.map_or(usize::MAX, |last| last as usize));
        let (reviewed, waiting): (Vec<_>, Vec<_>) =
            games.iter().partition(|game| outlines.of(game).is_some());
        Ok(InsightsReport {
            insights: Insights::of(self.past_games(&reviewed)?),
            waiting: waiting.iter().map(|game| game.id).collect(),
            modes,
            sources,
            other_games,
        })
    }

    /// A review whose digest cannot be read is dropped, so that it is made again.
    fn past_games(&self, games: &[&StoredGame]) -> Result<Vec<PastGame>, ScoresError> {
        let dates: HashMap<_, _> = games.iter().map(|game| (game.id, game.played_at)).collect();
        let (Some(&first), Some(&last)) = (dates.keys().min(), dates.keys().max()) else {
            return Ok(Vec::new());
        };
        let read = |id, bytes: &[u8]| Some((id, *dates.get(&id)?, packing::unpack_digest(bytes)));
        let (mut past, mut unreadable) = (Vec::new(), Vec::new());
        for (id, played_at, digest) in self.db.digests((first, last), read)? {
            match digest {
                Some(digest) => past.push(PastGame::new(id, played_at, digest)),
                None => unreadable.push(id),
            }
        }
        self.db.remove(&unreadable)?;
        Ok(past)
    }
}
