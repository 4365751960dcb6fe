//! A replay's `c`: what was played, when, and with which seed.

use ferromino_engine::{DelayMs, Handling, SoftDrop};
use serde::Deserialize;
use serde_json::value::RawValue;

use crate::import::{
    error::{SkipReason, brief},
    game::GameKind,
    limits::MAX_MINUTES,
};

/// How far one fall goes under soft drop, by `softDropId`.
const SOFT_DROP_ROWS: [u8; 5] = [1, 1, 2, 3, 21];
const INSTANT_SOFT_DROP: i64 = 4;

/// The modes that can be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Sprint { lines: u32 },
    Practice,
    Cheese { rows: u32 },
    Survival,
    Ultra,
    TSpinDoubles,
    AllClears,
    Live,
}

impl Mode {
    /// `m` has the mode in its high 16 bits and the goal in its low ones.
    fn of(m: i64) -> Result<Mode, SkipReason> {
        let unsupported = |what: &str| Err(SkipReason::UnsupportedRules(what.into()));
        Ok(match (m >> 16, m as u16 as usize) {
            (0 | 1, goal @ 1..=4) => Mode::Sprint { lines: [40, 20, 100, 1000][goal - 1] },
            (2, _) => Mode::Practice,
            (3, goal @ 1..=3) => Mode::Cheese { rows: [10, 18, 100][goal - 1] },
            (4, _) => Mode::Survival,
            (5, _) => Mode::Ultra,
            (7, _) => Mode::TSpinDoubles,
            (8, _) => Mode::AllClears,
            (100, _) => Mode::Live,
            (6, _) => return unsupported("a map"),
            (9, _) => return unsupported("a user mode"),
            (mode, goal) => return unsupported(&format!("mode {mode} and goal {goal}")),
        })
    }

    pub(super) fn kind(self) -> GameKind {
        match self {
            Mode::Sprint { .. } => GameKind::Sprint,
            Mode::Cheese { .. } => GameKind::Cheese,
            Mode::Ultra => GameKind::Ultra,
            Mode::AllClears => GameKind::AllClears,
            Mode::Live => GameKind::Versus,
            Mode::Practice | Mode::Survival | Mode::TSpinDoubles => GameKind::Custom,
        }
    }
}

/// A game by rules that can be followed, and no longer than the limit.
pub(super) struct Config {
    pub(super) version: f64,
    pub(super) seed: String,
    pub(super) mode: Mode,
    /// Since 1970.
    pub(super) started_ms: i64,
    /// The game's length.
    pub(super) ms: u32,
    /// The most rows of one fall under soft drop.
    pub(super) soft_drop_rows: u8,
    pub(super) handling: Option<Handling>,
}

/// JavaScript has only floats, so 4 and 4.0 are the same to Jstris.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
struct Whole(i64);

impl TryFrom<f64> for Whole {
    type Error = &'static str;

    fn try_from(number: f64) -> Result<Whole, Self::Error> {
        if number.fract() == 0.0 { Ok(Whole(number as i64)) } else { Err("not a whole number") }
    }
}

#[derive(Deserialize)]
struct Version {
    v: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Members<'a> {
    seed: String,
    game_start: Whole,
    game_end: Whole,
    m: Whole,
    soft_drop_id: Whole,
    r: Option<Whole>,
    rnd: Option<Whole>,
    bbs: Option<Whole>,
    // The play does not depend on these, so no value of theirs refuses a game.
    #[serde(borrow)]
    das: Option<&'a RawValue>,
    #[serde(borrow)]
    arr: Option<&'a RawValue>,
}

impl Config {
    pub(super) fn read(json: &RawValue) -> Result<Config, SkipReason> {
        let Version { v: version } = parse(json)?;
        if !(3.0..4.0).contains(&version) {
            return Err(SkipReason::UnsupportedVersion(brief(version)));
        }
        let members: Members = parse(json)?;
        members.check_rules()?;
        let damaged = |what: &str| SkipReason::Damaged(what.into());
        let ms = members.game_end.0.saturating_sub(members.game_start.0);
        if ms > i64::from(MAX_MINUTES) * 60_000 {
            return Err(SkipReason::TOO_LONG);
        }
        Ok(Config {
            version,
            mode: Mode::of(members.m.0)?,
            started_ms: members.game_start.0,
            ms: u32::try_from(ms).map_err(|_| damaged("it ends before it starts"))?,
            soft_drop_rows: usize::try_from(members.soft_drop_id.0)
                .ok()
                .and_then(|id| SOFT_DROP_ROWS.get(id).copied())
                .ok_or_else(|| damaged("softDropId is not from 0 to 4"))?,
            handling: members.handling(),
            seed: members.seed,
        })
    }

    /// In seconds since 1970, if the start is a date at all.
    pub(super) fn played_at(&self) -> Option<i64> {
        let seconds = jiff::Timestamp::from_millisecond(self.started_ms).ok()?.as_second();
        (seconds > 0).then_some(seconds)
    }
}

impl Members<'_> {
    fn check_rules(&self) -> Result<(), SkipReason> {
        let what = match [self.r, self.rnd, self.bbs].map(|id| id.map_or(0, |id| id.0)) {
            [0, 0, 0] => return Ok(()),
            [1, ..] => "big pieces".into(),
            [2, ..] => "pentominoes".into(),
            [3, ..] => "no bag, preview or hold".into(),
            [0, 0, set] => format!("piece set {set}"),
            [0, randomizer, _] => format!("randomizer {randomizer}"),
            [rules, ..] => format!("rule set {rules}"),
        };
        Err(SkipReason::UnsupportedRules(what))
    }

    fn handling(&self) -> Option<Handling> {
        let delay = |ms: &RawValue| serde_json::from_str::<DelayMs>(ms.get()).ok();
        let ours = Handling::default();
        Some(Handling {
            das_ms: delay(self.das?)?,
            // Replays that move straight to the wall leave it out.
            arr_ms: self.arr.map_or(Some(DelayMs::of::<0>()), delay)?,
            // The file gives no speed for the slower ones.
            soft_drop: match self.soft_drop_id.0 {
                INSTANT_SOFT_DROP => SoftDrop::Instant,
                _ => ours.soft_drop,
            },
            ..ours
        })
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a RawValue) -> Result<T, SkipReason> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        SkipReason::Damaged(match error.path().iter().next() {
            Some(key) => brief(format!("{key} has the wrong kind of value")),
            None => brief(error),
        })
    })
}
