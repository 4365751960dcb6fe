//! How fast a Classic player is, and what that comes to in frames at one level.

use ferromino_engine::{Bounded, Console, SECOND};

/// Taps a second. The console reads no more than one in two frames.
pub type TapHz = Bounded<4, 30>;
/// From a piece's spawn until the player can act on the new preview.
pub type ReactionMs = Bounded<0, 1_000>;

/// No way to a place takes more taps in a row.
const LONGEST_BURST: usize = 9;

/// The limits that a person plays Classic under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassicHands {
    /// With `None`, a direction is held, with whatever charge the piece before has left its repeat.
    pub tap_hz: Option<TapHz>,
    /// Until then the piece is steered as if the preview were hidden.
    pub reaction_ms: ReactionMs,
}

impl Default for ClassicHands {
    fn default() -> ClassicHands {
        ClassicHands::DAS
    }
}

impl ClassicHands {
    /// All that the console allows.
    pub const PERFECT: ClassicHands =
        ClassicHands::new(Some(TapHz::of::<30>()), ReactionMs::of::<0>());
    /// A player who holds the directions down, and reacts in 300 ms.
    pub const DAS: ClassicHands = ClassicHands::new(None, ReactionMs::of::<300>());

    /// With these limits.
    pub const fn new(tap_hz: Option<TapHz>, reaction_ms: ReactionMs) -> ClassicHands {
        ClassicHands { tap_hz, reaction_ms }
    }

    /// The mean from one shift to the next.
    pub(crate) fn frames_a_tap(self, console: Console) -> f32 {
        match self.tap_hz {
            Some(hz) => (SECOND as f32 / console.time_of(1) as f32 / f32::from(hz.get())).max(2.0),
            None => console.repeat().1.into(),
        }
    }

    pub(crate) fn reaction_frames(self, console: Console) -> u32 {
        console.frame_at(u64::from(self.reaction_ms.get()) * SECOND / 1_000) as u32
    }
}

/// The race between one piece and the hands. Frames count from 1, the first that a key can act on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pace {
    /// The time that a piece takes to fall a row. It is even or 1.
    pub(crate) half_frames_a_row: u32,
    /// The frame on which it first falls.
    pub(super) first_fall: u32,
    /// The frames from the first tap of a burst to each.
    pub(super) taps: [u32; LONGEST_BURST + 1],
    /// How far a piece falls from one tap to the next.
    pub(crate) rows_a_tap: f32,
}

impl Pace {
    /// Of a piece that has just spawned.
    pub(crate) fn new(frames_a_tap: f32, half_frames_a_row: u32) -> Pace {
        Pace {
            half_frames_a_row,
            first_fall: half_frames_a_row.div_ceil(2),
            taps: std::array::from_fn(|tap| (tap as f32 * frames_a_tap).round() as u32),
            rows_a_tap: 2.0 * frames_a_tap / half_frames_a_row as f32,
        }
    }

    /// The same for a direction that is pressed afresh and held.
    pub(super) fn uncharged(self, console: Console) -> Pace {
        let (delay, period) = console.repeat();
        let shift = |repeats: usize| u32::from(delay) + repeats as u32 * u32::from(period);
        Pace { taps: std::array::from_fn(|tap| tap.checked_sub(1).map_or(0, shift)), ..self }
    }

    /// The rows that it has fallen when the keys of `frame` are read.
    #[inline(always)]
    pub(crate) fn fallen(&self, frame: u32) -> u32 {
        match (frame.checked_sub(self.first_fall + 1), self.half_frames_a_row) {
            (None, _) => 0,
            (Some(since), 1) => 2 * (since + 1),
            (Some(since), halves) => 2 * since / halves + 1,
        }
    }

    /// The first frame whose keys are read after it has fallen so far.
    pub(super) fn frame_after(&self, rows: u32) -> u32 {
        match rows {
            0 => 1,
            _ => self.first_fall + 1 + (rows - 1) * self.half_frames_a_row / 2,
        }
    }
}
