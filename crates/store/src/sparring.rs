//! The people in the imported matches, as opponents to prepare for.

use std::{cmp::Reverse, collections::BTreeMap};

use ferromino_engine::AttackRules;
use ferromino_play::{Mode, Offer};
use serde::Serialize;
use ts_rs::TS;

use crate::{LibraryGame, Scores, ScoresError};

const MOST_LISTED: usize = 30;
/// People change, so only a player's latest rounds count.
const LATEST_ROUNDS: usize = 30;

/// Someone from an imported match, and the robot that plays most like them.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct SparringPartner {
    /// Any text.
    player: String,
    /// Those that the figures are from.
    rounds: usize,
    pieces_per_second: f64,
    attack_a_minute: f64,
    robot: Offer,
}

impl Scores {
    /// For the 30 players who were met last, other than those with `own_names`, in a game by `rules`.
    pub fn sparring_partners(
        &self,
        own_names: &[String],
        rules: AttackRules,
    ) -> Result<Vec<SparringPartner>, ScoresError> {
        let mut games = self.imported_games(None)?;
        games.retain(|game| Mode::nearest_to(game.mode) == Mode::Versus && game.ms > 0);
        games.sort_by_key(|game| Reverse((game.played_at, game.id)));
        let mut players = BTreeMap::<_, Vec<_>>::new();
        for game in games.iter().filter(|game| !game.player.is_empty()) {
            players.entry(game.player.to_lowercase()).or_default().push(game);
        }
        for name in own_names {
            players.remove(&name.to_lowercase());
        }
        let mut players = Vec::from_iter(players.into_values());
        players.sort_by_key(|games| Reverse(games[0].played_at));
        Ok(players.iter().take(MOST_LISTED).map(|games| partner(games, rules)).collect())
    }
}

/// Of one player's games, the latest first.
fn partner(games: &[&LibraryGame], rules: AttackRules) -> SparringPartner {
    let games = &games[..games.len().min(LATEST_ROUNDS)];
    let sum = |of: fn(&LibraryGame) -> u32| games.iter().map(|it| f64::from(of(it))).sum::<f64>();
    let seconds = sum(|game| game.ms) / 1000.0;
    let pieces_per_second = sum(|game| game.pieces) / seconds;
    let attack_a_minute = 60.0 * sum(|game| game.attack) / seconds;
    SparringPartner {
        player: games[0].player.clone(),
        rounds: games.len(),
        pieces_per_second,
        attack_a_minute,
        robot: Offer::like(pieces_per_second, attack_a_minute, rules),
    }
}
