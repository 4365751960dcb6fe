//! A replay that has been opened.

use ferromino_engine::{MILLISECOND, Micros};
use ferromino_formats::{
    Claim, Replay, ReplayError,
    fumen::{self, FumenError, Page},
};

use crate::{Mode, Setup, Summary, playback::Timeline};

#[derive(Debug)]
pub struct Recording {
    pub(crate) own: Timeline,
    pub(crate) rival: Option<Timeline>,
    until_ms: u32,
    claim: Claim,
}

impl Recording {
    pub fn from_bytes(bytes: &[u8]) -> Result<Recording, ReplayError> {
        let Replay { mode, day, rules, seed, track, rival, until_ms, claim } =
            Replay::from_bytes(bytes)?;
        let mode: Mode = mode.parse().or(Err(ReplayError::Newer))?;
        if (mode == Mode::Versus) != rival.is_some() {
            return Err(ReplayError::Damaged("its mode and its boards do not agree"));
        }
        let (versus, rival) = rival.unzip();
        let setup = Setup { mode, day, rules, seed, versus };
        let timeline = |track| Timeline::new(setup, track, Micros::from(until_ms) * MILLISECOND);
        Ok(Recording { own: timeline(track), rival: rival.map(timeline), until_ms, claim })
    }

    /// The result that the file states.
    pub fn claimed(&self) -> Claim {
        self.claim
    }

    /// The result that its inputs give.
    pub fn actual(&self) -> Claim {
        self.own.end.claim()
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.own.end)
    }

    /// The time in ms at which each line was cleared, or in a dig each garbage row.
    pub fn splits(&self) -> &[u64] {
        &self.own.splits
    }

    /// The whole game as a fumen link, a page a piece.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        if self.own.locks.len() > fumen::MAX_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let page = |index| Page {
            field: self.own.before_piece(index).game.board().to_text(),
            piece: Some(self.own.locks[index].placement.piece),
            comment: "".into(),
        };
        let end = &self.own.end;
        let last = Page { field: end.game.board().to_text(), piece: None, comment: "".into() };
        end.link_to((0..self.own.locks.len()).map(page).chain([last]).take(fumen::MAX_PAGES))
    }

    /// As it was read.
    pub fn replay(&self) -> Replay {
        let rival = self.rival.as_ref().map(|rival| &rival.track);
        Replay {
            until_ms: self.until_ms,
            claim: self.claim,
            ..self.own.end.replay(&self.own.track, rival)
        }
    }
}
