//! The two people of a match, as one of its boards knows them.

use std::sync::Arc;

use ferromino_formats::Player;

use crate::SeatId;

#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    /// The left one first.
    pub(crate) players: Arc<[Player; 2]>,
    /// That of this board.
    pub(crate) seat: SeatId,
}

impl Pairing {
    /// One for each board.
    pub(crate) fn both(players: [Player; 2]) -> [Pairing; 2] {
        let players = Arc::new(players);
        SeatId::ALL.map(|seat| Pairing { players: Arc::clone(&players), seat })
    }

    /// Whoever plays this board.
    pub(crate) fn player(&self) -> &Player {
        &self.players[self.seat.0]
    }
}
