//! A replay that has been opened.

use std::sync::Arc;

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_formats::{Claim, Replay, ReplayError, ReplayFile, Track, fumen::FumenError};

use crate::{
    GameRecord, Mode, SeatId, Setup, Summary, opponent_terms, pairing::Pairing, playback::Timeline,
    state::GameState,
};

/// A replay that has been played through once, so that any moment of it is quick to reach.
#[derive(Debug)]
pub struct Recording {
    pub(crate) first: Arc<Timeline>,
    pub(crate) second: Option<Arc<Timeline>>,
    until_ms: u32,
    claim: Claim,
}

impl Recording {
    /// Reads a replay file and plays it through. The time that it takes is in line with the game's length.
    pub fn from_bytes(bytes: &[u8]) -> Result<Recording, ReplayError> {
        let file = ReplayFile::from_bytes(bytes)?;
        let rulebook = file.rulebook();
        let opponent =
            file.opponent.map(|it| opponent_terms::opponent(&it).ok_or(ReplayError::Newer));
        let opponent = opponent.transpose()?;
        let Replay { mode, day, rules, seed, track, rival, until_ms, claim } = file.game;
        let mode: Mode = mode.parse().or(Err(ReplayError::Newer))?;
        if (mode == Mode::Versus) != rival.is_some() {
            return Err(ReplayError::Damaged("its mode and its boards do not agree"));
        }
        let (versus, rival) = rival.unzip();
        let setup = Setup { mode, day, rules, seed, versus };
        let end = Micros::from(until_ms) * MILLISECOND;
        let timeline = |track: Track, pairing| {
            let mut state = GameState::start(setup, rulebook, track.tuning, pairing);
            state.stats.opponent = opponent;
            Arc::new(Timeline::new(state, track, end))
        };
        let (left, right) = file.players.map(|players| Pairing::both(players).into()).unzip();
        let second = rival.map(|track| timeline(track, right));
        Ok(Recording { first: timeline(track, left), second, until_ms, claim })
    }

    /// The result that the file states.
    pub fn claimed(&self) -> Claim {
        self.claim
    }

    /// The result that its inputs give.
    pub fn actual(&self) -> Claim {
        self.first.end.claim()
    }

    /// How the game stood at the end.
    pub fn summary(&self) -> Summary {
        Summary::of(&self.first.end)
    }

    /// The time in ms at which each line was cleared, or in a dig each garbage row.
    pub fn splits(&self) -> &[u64] {
        &self.first.splits
    }

    /// The moves of one seat. `None` if the game had no such seat.
    pub fn record(&self, seat: SeatId) -> Option<GameRecord> {
        [&self.first].into_iter().chain(&self.second).nth(seat.0).map(GameRecord::of_timeline)
    }

    /// The first seat's whole game as a fumen link, a page a piece.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        GameRecord::of_timeline(&self.first).to_fumen()
    }

    /// As it was read.
    pub fn file(&self) -> ReplayFile {
        let rival = self.second.as_ref().map(|rival| &rival.track);
        let mut file = self.first.end.replay(&self.first.track, rival);
        (file.game.until_ms, file.game.claim) = (self.until_ms, self.claim);
        file
    }

    /// As it was read, if that was version 1: see [`ReplayFile::into_version_1`]. To write any
    /// game out again, use [`Recording::file`].
    pub fn replay(&self) -> Replay {
        self.file().into_version_1()
    }
}
