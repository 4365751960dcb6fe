//! Naming one of a match's seats.

use ferromino_engine::Bounded;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A seat's place in its match. In JSON it is 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(from = "Bounded<0, 1>")]
#[ts(type = "0 | 1")]
pub struct SeatId(pub(crate) usize);

impl SeatId {
    /// The left one, whose clock is the match's and whose result is stored.
    pub const FIRST: SeatId = SeatId(0);
    /// The opponent's, in versus.
    pub const SECOND: SeatId = SeatId(1);
    /// Every seat that a match can have.
    pub const ALL: [SeatId; 2] = [SeatId::FIRST, SeatId::SECOND];
}

impl From<Bounded<0, 1>> for SeatId {
    fn from(place: Bounded<0, 1>) -> SeatId {
        SeatId(place.get().into())
    }
}
