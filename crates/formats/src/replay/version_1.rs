//! The body of a version 1 replay, in postcard. The order and types of these fields are the format,
//! so they never change; a change to the format or to the rules is a new version.

use ferromino_engine::{
    Bounded, Goal, Handling, Kicks, Randomizer, RuleSet, Rules, Size, SoftDrop,
};
use serde::{Deserialize, Serialize};

use super::{
    content::{Change, Changed, Claim, PlayerConfig, Replay, Track, Versus},
    error::ReplayError,
    input_log::InputLog,
};

// A choice is stored as its place in its list.
const RULE_SETS: [RuleSet; 5] =
    [RuleSet::Modern, RuleSet::Classic, RuleSet::Wide, RuleSet::Tower, RuleSet::Ladder];
const RANDOMIZERS: [Randomizer; 3] = [Randomizer::Bag, Randomizer::Uniform, Randomizer::Classic];
const KICKS: [Option<Kicks>; 3] = [None, Some(Kicks::Srs), Some(Kicks::SrsPlus)];

pub(super) const UNREADABLE: ReplayError = ReplayError::Damaged("its content cannot be read");
const OUT_OF_RANGE: ReplayError = ReplayError::Damaged("a value is out of range");

#[derive(Serialize, Deserialize)]
struct Body<'a> {
    until_ms: u32,
    /// Score, lines, pieces and milliseconds.
    claim: (u64, u32, u32, u32),
    mode: &'a str,
    day: Option<u16>,
    seed: u64,
    rules: StoredRules,
    track: StoredTrack<'a>,
    rival: Option<StoredRival<'a>>,
}

#[derive(Serialize, Deserialize)]
struct StoredRival<'a> {
    first_to: u16,
    level: u16,
    is_outside_bot: bool,
    #[serde(borrow)]
    track: StoredTrack<'a>,
}

#[derive(Serialize, Deserialize)]
struct StoredTrack<'a> {
    tuning: StoredConfig,
    /// Each with its time in milliseconds, and the number of inputs before it.
    changes: Vec<(u32, u32, StoredChange)>,
    inputs: &'a [u8],
}

#[derive(Serialize, Deserialize)]
enum StoredChange {
    Retune(StoredConfig),
    Help,
    Garbage(u8),
    RoundOver { won: bool },
    NextRound,
    Forfeit,
}

#[derive(Serialize, Deserialize)]
struct StoredRules {
    set: u8,
    width: u16,
    height: u16,
    start_level: u16,
    level_rises: bool,
    randomizer: u8,
    kicks: u8,
    hold: bool,
    gravity: bool,
    fall_ms: Option<u16>,
    lock_ms: u16,
    garbage_rows: u16,
    garbage_every: Option<u16>,
    goal: Option<StoredGoal>,
    forgiving: bool,
}

#[derive(Serialize, Deserialize)]
enum StoredGoal {
    Lines(u16),
    Seconds(u16),
    Dig(u16),
}

#[derive(Serialize, Deserialize)]
struct StoredConfig {
    previews: u16,
    das_ms: u16,
    arr_ms: u16,
    das_cut_ms: u16,
    /// `None` is instant.
    soft_drop: Option<u16>,
    hard_drop_guard_ms: u16,
    soft_drop_delay_ms: u16,
    initial_turn: bool,
    initial_hold: bool,
    fresh_das: bool,
}

pub(super) fn encode(replay: &Replay) -> Vec<u8> {
    let Claim { score, lines, pieces, ms } = replay.claim;
    let body = Body {
        until_ms: replay.until_ms,
        claim: (score, lines, pieces, ms),
        mode: &replay.mode,
        day: replay.day,
        seed: replay.seed,
        rules: StoredRules::of(&replay.rules),
        track: StoredTrack::of(&replay.track),
        rival: replay.rival.as_ref().map(|(versus, track)| StoredRival {
            first_to: versus.first_to.get(),
            level: versus.level.get(),
            is_outside_bot: versus.is_outside_bot,
            track: StoredTrack::of(track),
        }),
    };
    postcard::to_stdvec(&body).expect("every length is known")
}

pub(super) fn decode(bytes: &[u8]) -> Result<Replay, ReplayError> {
    let Ok((body, [])) = postcard::take_from_bytes::<Body>(bytes) else { return Err(UNREADABLE) };
    if body.until_ms > Replay::MAX_MS {
        return Err(ReplayError::TooLong);
    }
    let rival = |StoredRival { first_to, level, is_outside_bot, track }| {
        let versus =
            Versus { first_to: bounded(first_to)?, level: bounded(level)?, is_outside_bot };
        Ok((versus, track.checked(body.until_ms)?))
    };
    let (score, lines, pieces, ms) = body.claim;
    Ok(Replay {
        mode: body.mode.to_owned(),
        day: body.day,
        rules: body.rules.checked()?,
        seed: body.seed,
        track: body.track.checked(body.until_ms)?,
        rival: body.rival.map(rival).transpose()?,
        until_ms: body.until_ms,
        claim: Claim { score, lines, pieces, ms },
    })
}

fn place_of<T: PartialEq>(choice: T, list: &[T]) -> u8 {
    list.iter().position(|listed| *listed == choice).expect("a new choice needs a new version")
        as u8
}

fn choice<T: Copy>(place: u8, list: &[T]) -> Result<T, ReplayError> {
    list.get(usize::from(place)).copied().ok_or(OUT_OF_RANGE)
}

pub(super) fn bounded<const MIN: u16, const MAX: u16>(
    value: u16,
) -> Result<Bounded<MIN, MAX>, ReplayError> {
    Bounded::new(value).or(Err(OUT_OF_RANGE))
}

impl StoredRules {
    fn of(rules: &Rules) -> StoredRules {
        StoredRules {
            set: place_of(rules.set, &RULE_SETS),
            width: rules.size.width.get(),
            height: rules.size.height.get(),
            start_level: rules.start_level,
            level_rises: rules.level_rises,
            randomizer: place_of(rules.randomizer, &RANDOMIZERS),
            kicks: place_of(rules.kicks, &KICKS),
            hold: rules.hold,
            gravity: rules.gravity,
            fall_ms: rules.fall_ms.map(Bounded::get),
            lock_ms: rules.lock_ms.get(),
            garbage_rows: rules.garbage_rows.get(),
            garbage_every: rules.garbage_every.map(Bounded::get),
            goal: rules.goal.map(|goal| match goal {
                Goal::Lines(lines) => StoredGoal::Lines(lines),
                Goal::Seconds(seconds) => StoredGoal::Seconds(seconds),
                Goal::Dig(rows) => StoredGoal::Dig(rows),
            }),
            forgiving: rules.forgiving,
        }
    }

    fn checked(self) -> Result<Rules, ReplayError> {
        let rules = Rules {
            set: choice(self.set, &RULE_SETS)?,
            size: Size { width: bounded(self.width)?, height: bounded(self.height)? },
            start_level: self.start_level,
            level_rises: self.level_rises,
            randomizer: choice(self.randomizer, &RANDOMIZERS)?,
            kicks: choice(self.kicks, &KICKS)?,
            hold: self.hold,
            gravity: self.gravity,
            fall_ms: self.fall_ms.map(bounded).transpose()?,
            lock_ms: bounded(self.lock_ms)?,
            garbage_rows: bounded(self.garbage_rows)?,
            garbage_every: self.garbage_every.map(bounded).transpose()?,
            goal: self.goal.map(|goal| match goal {
                StoredGoal::Lines(lines) => Goal::Lines(lines),
                StoredGoal::Seconds(seconds) => Goal::Seconds(seconds),
                StoredGoal::Dig(rows) => Goal::Dig(rows),
            }),
            forgiving: self.forgiving,
        };
        if rules == rules.allowed() { Ok(rules) } else { Err(OUT_OF_RANGE) }
    }
}

impl StoredTrack<'_> {
    fn of(track: &Track) -> StoredTrack<'_> {
        let stored = |changed: &Changed| {
            let change = match changed.change {
                Change::Retune(config) => StoredChange::Retune(StoredConfig::of(config)),
                Change::Help => StoredChange::Help,
                Change::Garbage(rows) => StoredChange::Garbage(rows),
                Change::RoundOver { won } => StoredChange::RoundOver { won },
                Change::NextRound => StoredChange::NextRound,
                Change::Forfeit => StoredChange::Forfeit,
            };
            (changed.at_ms, changed.after_inputs, change)
        };
        let changes = track.changes.iter().map(stored).collect();
        StoredTrack {
            tuning: StoredConfig::of(track.tuning),
            changes,
            inputs: track.inputs.as_bytes(),
        }
    }

    fn checked(self, until_ms: u32) -> Result<Track, ReplayError> {
        let inputs = InputLog::from_bytes(self.inputs).ok_or(UNREADABLE)?;
        let times = self.changes.iter().map(|&(at_ms, ..)| at_ms).chain([until_ms]);
        if !times.is_sorted() || inputs.last_ms() > until_ms {
            return Err(OUT_OF_RANGE);
        }
        let checked = |(at_ms, after_inputs, stored)| {
            let change = match stored {
                StoredChange::Retune(config) => Change::Retune(config.checked()?),
                StoredChange::Help => Change::Help,
                StoredChange::Garbage(rows) => Change::Garbage(rows),
                StoredChange::RoundOver { won } => Change::RoundOver { won },
                StoredChange::NextRound => Change::NextRound,
                StoredChange::Forfeit => Change::Forfeit,
            };
            Ok(Changed { at_ms, after_inputs, change })
        };
        let changes = self.changes.into_iter().map(checked).collect::<Result<_, _>>()?;
        Ok(Track { tuning: self.tuning.checked()?, inputs, changes })
    }
}

impl StoredConfig {
    fn of(PlayerConfig { handling, previews }: PlayerConfig) -> StoredConfig {
        StoredConfig {
            previews: previews.get(),
            das_ms: handling.das_ms.get(),
            arr_ms: handling.arr_ms.get(),
            das_cut_ms: handling.das_cut_ms.get(),
            soft_drop: match handling.soft_drop {
                SoftDrop::Times(factor) => Some(factor.get()),
                SoftDrop::Instant => None,
            },
            hard_drop_guard_ms: handling.hard_drop_guard_ms.get(),
            soft_drop_delay_ms: handling.soft_drop_delay_ms.get(),
            initial_turn: handling.initial_turn,
            initial_hold: handling.initial_hold,
            fresh_das: handling.fresh_das,
        }
    }

    fn checked(&self) -> Result<PlayerConfig, ReplayError> {
        let factor = self.soft_drop.map(bounded).transpose()?;
        let handling = Handling {
            das_ms: bounded(self.das_ms)?,
            arr_ms: bounded(self.arr_ms)?,
            das_cut_ms: bounded(self.das_cut_ms)?,
            soft_drop: factor.map_or(SoftDrop::Instant, SoftDrop::Times),
            hard_drop_guard_ms: bounded(self.hard_drop_guard_ms)?,
            soft_drop_delay_ms: bounded(self.soft_drop_delay_ms)?,
            initial_turn: self.initial_turn,
            initial_hold: self.initial_hold,
            fresh_das: self.fresh_das,
        };
        Ok(PlayerConfig { handling, previews: bounded(self.previews)? })
    }
}
