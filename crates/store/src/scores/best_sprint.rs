//! The game that a sprint's time is set against.

use ferromino_formats::import;
use ferromino_play::{Footage, GameRecord, GameReview, Peers, Recording, SeatId, SprintTime};

use super::{Scores, games, imports};
use crate::ScoresError;

/// The reviewed game may itself be the fastest.
const CANDIDATES: usize = 2;

impl Scores {
    /// Has the review of a finished sprint compare it with the player's fastest other one, if there
    /// is one. A missing or damaged database is left as it is.
    pub fn compare_sprint(&self, review: &mut GameReview) -> Result<(), ScoresError> {
        let (Some(own), Some(peers)) = (review.sprint(), review.record().peers()) else {
            return Ok(());
        };
        for id in self.fastest(&peers)? {
            let best = self.sprint_record(&peers, id)?.and_then(|it| SprintTime::of(&it));
            if let Some(best) = best.filter(|best| best.pieces() != own.pieces()) {
                review.compare_with(best);
                break;
            }
        }
        Ok(())
    }

    fn fastest(&self, peers: &Peers) -> Result<Vec<i64>, ScoresError> {
        self.read_if_there(|db| match peers {
            Peers::Own(category) => {
                let best = games::best(db, category, CANDIDATES, &self.db.findings)?;
                Ok(best.iter().map(|game| game.id).collect())
            }
            Peers::Imported { source, player, lines } => {
                let best = imports::fastest_sprints(db, *source, player, *lines, CANDIDATES)?;
                Ok(best.iter().map(|game| game.id).collect())
            }
            _ => Ok(Vec::new()),
        })
    }

    /// `None` if this version cannot play the game again.
    fn sprint_record(&self, peers: &Peers, id: i64) -> Result<Option<GameRecord>, ScoresError> {
        if let Peers::Own(_) = peers {
            let recording = self.replay(id)?.and_then(|it| Recording::from_bytes(&it).ok());
            return Ok(recording.and_then(|it| it.record(SeatId::FIRST)));
        }
        Ok(self.imported_game(id)?.and_then(|(game, file)| {
            let round = import::read_round(&file, game.round).ok()?;
            let footage = Footage::of_round(round, game.player_index)?.into_iter().next()?;
            Some(GameRecord::of_footage(footage.into()))
        }))
    }
}
