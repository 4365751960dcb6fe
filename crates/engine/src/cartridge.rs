//! Which NES game Classic is, and the timing that follows from that.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Micros;

/// A head start leaves this many lines before its transition.
const LEAD_IN: u32 = 10;

/// The television standard that a console was made for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Region {
    /// 60.0988 frames a second.
    #[default]
    Ntsc,
    /// 50.007 frames a second, with a quicker repeat and steeper speeds.
    Pal,
}

/// A rise in level that players mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Transition {
    /// From the start level.
    First,
    /// To a row a frame.
    #[serde(rename = "level_29")]
    Level29,
    /// To two rows a frame.
    #[serde(rename = "level_39")]
    Level39,
}

/// The rules of a Classic game, beyond those of its row of version 1. Any cartridge has the first
/// rise and the second roll of the real one, which that row has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cartridge {
    /// It sets the frame rate, the repeat and the speeds.
    pub region: Region,
    /// Whether pieces fall two rows a frame from level 39.
    pub has_level_39: bool,
    /// The game starts with so many lines that this is ten lines away.
    pub starts_before: Option<Transition>,
}

impl Default for Cartridge {
    fn default() -> Cartridge {
        Cartridge { region: Region::Ntsc, has_level_39: true, starts_before: None }
    }
}

impl Transition {
    /// In the order in which a game meets them.
    pub const ALL: [Transition; 3] = [Transition::First, Transition::Level29, Transition::Level39];

    /// The level that it leads to. `None` if a game from `start` does not rise to that.
    pub fn level(self, start: u16) -> Option<u32> {
        let level = [u32::from(start) + 1, 29, 39][self as usize];
        if level > start.into() { Some(level) } else { None }
    }
}

/// The timing of a Classic game, in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Console(pub(crate) Option<Cartridge>);

impl Console {
    /// A row of version 1 is for NTSC.
    pub fn region(self) -> Region {
        self.0.map_or(Region::Ntsc, |cartridge| cartridge.region)
    }

    /// When a frame comes, counted from 0.
    pub fn time_of(self, frame: u64) -> Micros {
        let (frames, time) = self.frame_rate();
        frame * time / frames
    }

    /// The last frame that has come by `time`.
    pub fn frame_at(self, time: Micros) -> u64 {
        let (frames, per) = self.frame_rate();
        ((time + 1) * frames - 1) / per
    }

    /// The time that a piece takes to fall a row, in half frames. It is even or 1.
    pub fn half_frames_a_row(self, level: u32) -> u32 {
        let frames = match (self.region(), level) {
            (_, 39..) if self.0.is_some_and(|cartridge| cartridge.has_level_39) => return 1,
            (Region::Ntsc, 0..=9) => [48, 43, 38, 33, 28, 23, 18, 13, 8, 6][level as usize],
            (Region::Ntsc, 10..=18) => 5 - (level - 10) / 3,
            (Region::Ntsc, 19..=28) => 2,
            (Region::Pal, 0..=9) => [36, 32, 29, 25, 22, 18, 15, 11, 7, 5][level as usize],
            (Region::Pal, 10..=18) => 4 - (level - 10) / 3,
            _ => 1,
        };
        2 * frames
    }

    /// The frames that a direction is held before it repeats, and those between repeats.
    pub fn repeat(self) -> (u8, u8) {
        match self.region() {
            Region::Ntsc => (16, 6),
            Region::Pal => (12, 4),
        }
    }

    /// In a game from the level `start` whose level rises.
    pub fn level_at(self, start: u16, lines: u32) -> u32 {
        u32::from(start) + (lines + 10).saturating_sub(self.first_rise(start)) / 10
    }

    /// The lines that a game from the level `start` begins with.
    pub(crate) fn head_start(self, start: u16) -> u32 {
        let Some(transition) = self.0.and_then(|cartridge| cartridge.starts_before) else {
            return 0;
        };
        let rises = transition.level(start).map_or(1, |level| level - u32::from(start));
        self.first_rise(start) + 10 * (rises - 1) - LEAD_IN
    }

    fn first_rise(self, start: u16) -> u32 {
        let tens = 10 * u32::from(start);
        let lines = (tens + 10).min(tens.saturating_sub(50).max(100));
        if self.0.is_some() { lines.min(200) } else { lines }
    }

    /// This many frames take this many microseconds.
    fn frame_rate(self) -> (u64, Micros) {
        match self.region() {
            Region::Ntsc => (600_988, 10_000_000_000),
            Region::Pal => (50_007, 1_000_000_000),
        }
    }
}

#[test]
fn a_frame_has_come_from_its_own_microsecond_on() {
    let (ntsc, pal) =
        (Console(None), Console(Some(Cartridge { region: Region::Pal, ..Cartridge::default() })));
    assert_eq!(
        [1, 97, 600_988].map(|frame| ntsc.time_of(frame)),
        [16_639, 1_614_008, 10_000_000_000]
    );
    assert_eq!(pal.time_of(1), 19_997);
    for console in [ntsc, pal] {
        for frame in (1..5000).chain([600_988]) {
            let time = console.time_of(frame);
            assert_eq!([console.frame_at(time - 1), console.frame_at(time)], [frame - 1, frame]);
        }
    }
}
