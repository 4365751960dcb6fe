//! All that could be seen of a game, moment by moment, so that showing it needs none of its rules.

use ferromino_engine::{Board, Clear, Keys, Micros, Piece, Shape, Streaks, Tally};

/// A game as a list of frames. Any moment of it is found by a binary search.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Film {
    /// In order of time, with one for each change of a key, the piece, the garbage or the stage.
    /// The first is at time 0.
    pub frames: Vec<Frame>,
    /// What the frames refer to.
    pub stages: Vec<Stage>,
    /// Every lock, in order.
    pub locks: Vec<Locked>,
    /// Every piece that was dealt, and 14 more.
    pub queue: Vec<Shape>,
    /// How many coming pieces the player saw.
    pub previews: u8,
}

/// One moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The game time.
    pub at: Micros,
    /// A place in [`Film::stages`].
    pub stage: u32,
    /// The piece in play. `None` once the game has ended.
    pub piece: Option<Piece>,
    /// The keys that are down. Where a file has only actions, each is down for one frame.
    pub keys: Keys,
    /// The rows of garbage that are waiting.
    pub waiting: u32,
}

/// What only a lock, a hold or rising garbage changes.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Stage {
    /// Without the piece in play.
    pub board: Board,
    /// The shape in hold.
    pub held: Option<Shape>,
    /// Whether the hold key would act.
    pub may_hold: bool,
    /// How many of [`Film::queue`] have been dealt, so the next preview's place in it.
    pub dealt: u32,
    /// The figures so far.
    pub tally: Tally,
    /// The combo and the back-to-back run.
    pub streaks: Streaks,
    /// 1 in a game without levels.
    pub level: u32,
}

/// One piece's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Locked {
    /// The frame in which the turn's first piece came into play, before any hold.
    pub spawn_frame: u32,
    /// The first frame after the lock, with the rows cleared and the next piece in play. The frame
    /// before it has the board that the piece locked on.
    pub frame: u32,
    /// Where it locked.
    pub piece: Piece,
    /// Its lines, its spin and its streaks, by its own game's rules.
    pub clear: Clear,
}
