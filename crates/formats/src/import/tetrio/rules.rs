//! The rules of one game, from its options and its version.

use ferromino_engine::{DelayMs, Handling, SoftDrop};

use super::{field::nearest, json, options::Options, spin::Spins};
use crate::import::{
    error::{SkipReason, brief},
    game::Attacks,
};

/// Options that change play in ways that are not followed, whenever they are set.
const UNSUPPORTED: [&str; 18] = [
    "are",
    "lineclear_are",
    "stock",
    "map",
    "usebombs",
    "garbagephase",
    "garbagequeue",
    "garbageabsolutecap",
    "garbageattackcap",
    "masterlevels",
    "can_undo",
    "infinite_movement",
    "infinitemovement",
    "infinite_hold",
    "b2bextras",
    "messiness_center",
    "messiness_nosame",
    "messiness_timeout",
];

/// Options with the only words that are followed. The first is the default.
const FIXED: [(&str, &[&str]); 6] = [
    ("survivalmode", &["none"]),
    ("bagtype", &["7-bag", "7bag"]),
    ("combotable", &["multiplier"]),
    ("garbageblocking", &["combo blocking"]),
    ("roundmode", &["down"]),
    ("garbageholesize", &["1"]),
];

/// The soft drop factor that stands for an instant one.
const INSTANT_SDF: f64 = 41.0;
/// How many slices of time a hard drop is ignored for, after a piece has locked by itself.
pub(super) const GUARD_SLICES: u8 = 7;

#[derive(Clone)]
pub(super) struct Rules {
    pub(super) version: u8,
    pub(super) seed: f64,
    pub(super) width: u8,
    /// The visible rows.
    pub(super) height: u8,
    pub(super) hidden_rows: u8,
    pub(super) previews: u8,
    /// The first piece is no S, Z or O.
    pub(super) no_szo: bool,
    pub(super) has_hold: bool,
    pub(super) has_hard_drop: bool,
    pub(super) has_half_turns: bool,
    pub(super) srs_plus: bool,
    pub(super) spins: Spins,
    /// In rows a frame.
    pub(super) gravity: Growing,
    /// Gravity of a board's height or more lands a piece before it can be moved.
    pub(super) gravity_may_be_sonic: bool,
    pub(super) lock_frames: f64,
    pub(super) lock_resets: u32,
    pub(super) locks_out: bool,
    /// A clear saves a player who would have topped out.
    pub(super) clutch: bool,
    pub(super) levels: Option<Levels>,
    pub(super) attack: AttackRules,
    pub(super) garbage: GarbageRules,
    pub(super) controls: Controls,
}

/// A number that grows steadily once a margin has passed.
#[derive(Clone, Copy)]
pub(super) struct Growing {
    pub(super) value: f64,
    a_second: f64,
    /// In frames.
    margin: f64,
}

#[derive(Clone, Copy)]
pub(super) struct Levels {
    pub(super) first: u32,
    speed: f64,
    /// The lines of every level, if they are all alike.
    fixed_lines: Option<f64>,
    gravity_base: f64,
    gravity_speed: f64,
}

#[derive(Clone, Copy)]
pub(super) struct AttackRules {
    pub(super) enabled: bool,
    pub(super) multiplier: Growing,
    pub(super) chaining: bool,
    pub(super) charging: bool,
    pub(super) charge_at: u32,
    pub(super) charge_base: f64,
    /// One more row for a difficult clear of garbage.
    pub(super) special_bonus: bool,
    pub(super) mini_quad: f64,
    pub(super) all_clears: bool,
    pub(super) all_clear_rows: f64,
    /// What an all-clear adds to the back-to-back count.
    pub(super) all_clear_gain: u32,
    /// It adds that on top of a difficult clear's own gain.
    pub(super) all_clear_dupes: bool,
    /// It earns the back-to-back bonus by that gain alone.
    pub(super) all_clear_sends: bool,
}

#[derive(Clone, Copy)]
pub(super) struct GarbageRules {
    /// Frames from a packet's arrival until it may enter.
    pub(super) travel: f64,
    /// The rows that enter after one lock.
    pub(super) cap: Growing,
    pub(super) cap_max: f64,
    /// Attacks that cross on the network cancel each other.
    pub(super) crossing_cancels: bool,
    /// Up to this many pieces, an attack may cancel twice its rows.
    pub(super) opener_pieces: u32,
    /// The chance of a new hole between packets.
    pub(super) messiness_change: f64,
    /// The chance of a new hole inside a packet.
    pub(super) messiness_inner: f64,
    pub(super) sender_chooses_hole: bool,
    /// Cancelling a whole packet draws for a new hole, as its entry would have.
    pub(super) cancelling_draws: bool,
    /// Rows rise one by one during play, and not all at the lock.
    pub(super) continuous: bool,
    /// Frames between such rows.
    pub(super) rise_delay: f64,
    /// Frames that a clear holds them back.
    pub(super) clear_delay: f64,
}

/// The player's handling, in frames.
#[derive(Clone, Copy)]
pub(super) struct Controls {
    pub(super) das: f64,
    pub(super) arr: f64,
    /// The DAS cut delay.
    pub(super) dcd: f64,
    /// The soft drop factor, or `None` for an instant one.
    pub(super) sdf: Option<f64>,
    pub(super) safe_lock: bool,
    /// Releasing one direction empties the other's charge.
    pub(super) cancel: bool,
    /// A fast enough soft drop goes before sideways movement.
    pub(super) soft_drop_may_be_sonic: bool,
    pub(super) initial_turn: bool,
    pub(super) initial_hold: bool,
}

impl Rules {
    pub(super) fn parse(options: &Options, is_quick_play: bool) -> Result<Rules, SkipReason> {
        let version = version(options)?;
        if is_quick_play || options.flag("zenith", false) {
            return Err(SkipReason::UnsupportedRules("the rules of Quick Play".into()));
        }
        for (name, words) in FIXED {
            if options.word(name).is_some_and(|word| !words.contains(&word)) {
                return Err(options.refusal(name));
            }
        }
        if let Some(name) = UNSUPPORTED.into_iter().find(|name| options.flag(name, false)) {
            return Err(options.refusal(name));
        }
        let seed = options.get("seed").and_then(json::number);
        let previews = options.amount("nextcount", 5.0)?.min(6.0) as u8;
        Ok(Rules {
            version,
            seed: seed.ok_or_else(|| json::unreadable("its seed"))?,
            width: options.within("boardwidth", 10.0, 4.0..=32.0)? as u8,
            // A piece must spawn within the 60 rows of our own tallest board.
            height: options.within("boardheight", 20.0, 1.0..=56.0)? as u8,
            hidden_rows: options.within("boardbuffer", 20.0, 4.0..=60.0)? as u8,
            previews: if options.flag("display_next", true) { previews } else { 0 },
            no_szo: options.flag("no_szo", false),
            has_hold: options.flag("display_hold", true),
            has_hard_drop: options.flag("allow_harddrop", true),
            has_half_turns: options.flag("allow180", false),
            srs_plus: options.choice("kickset", &[("SRS+", true), ("SRS", false)])?,
            spins: options.choice("spinbonuses", &Spins::BY_NAME)?,
            gravity: Growing::parse(options, ["g", "gincrease", "gmargin"], 0.02)?,
            gravity_may_be_sonic: options.flag("gravitymay20g", true),
            lock_frames: options.amount("locktime", 30.0)?,
            lock_resets: options.amount("lockresets", 15.0)? as u32,
            locks_out: !options.flag("nolockout", false),
            clutch: options.flag("clutch", true),
            levels: options.flag("levels", false).then(|| Levels::parse(options)).transpose()?,
            attack: AttackRules::parse(options)?,
            garbage: GarbageRules::parse(options, version)?,
            controls: Controls::parse(options)?,
        })
    }

    /// Every way that the rules may have been, likeliest first. Version 19 changed twice without a
    /// new number, and nothing says for sure what a mini spin of four lines sends.
    pub(super) fn readings(&self, played_at: Option<i64>) -> Vec<Rules> {
        /// 6 May 2025.
        const CANCELLING_DRAWS_SINCE: i64 = 1_746_489_600;
        /// 16 February 2025.
        const FULL_OPENER_SINCE: i64 = 1_739_664_000;
        /// The day of a change is known only roughly.
        const WEEK: i64 = 7 * 24 * 3600;

        let mut readings = vec![self.clone()];
        let mut fork = |since: i64, as_before: fn(&mut Rules)| {
            if self.version < 19 || played_at.is_some_and(|time| time > since + WEEK) {
                return;
            }
            let mut older = readings.clone();
            older.iter_mut().for_each(as_before);
            let place = if played_at.is_some_and(|time| time < since) { 0 } else { older.len() };
            readings.splice(place..place, older);
        };
        fork(CANCELLING_DRAWS_SINCE, |rules| rules.garbage.cancelling_draws = false);
        if self.garbage.opener_pieces > 0 {
            fork(FULL_OPENER_SINCE, |rules| rules.garbage.opener_pieces -= 1);
        }
        if self.spins.has_mini_quads() {
            let mut generous = readings.clone();
            generous.iter_mut().for_each(|rules| rules.attack.mini_quad = 10.0);
            readings.extend(generous);
        }
        readings
    }

    pub(super) fn nearest_attacks(&self) -> Attacks {
        match self.attack {
            AttackRules { charging: true, .. } => Attacks::Surge,
            AttackRules { chaining: true, .. } => Attacks::Chain,
            _ if self.spins.counts_every_shape() => Attacks::Surge,
            AttackRules { enabled: true, .. } => Attacks::Chain,
            _ => Attacks::Modern,
        }
    }
}

fn version(options: &Options) -> Result<u8, SkipReason> {
    let version = options.get("version").ok_or_else(|| json::unreadable("its version"))?;
    (15..=19)
        .find(|&known| json::number(version) == Some(known.into()))
        .ok_or_else(|| SkipReason::UnsupportedVersion(brief(json::word(version))))
}

impl Growing {
    /// `names` are those of the value, the increase and the margin.
    fn parse(options: &Options, names: [&str; 3], default: f64) -> Result<Growing, SkipReason> {
        Ok(Growing {
            value: options.amount(names[0], default)?,
            a_second: options.amount(names[1], 0.0)?,
            margin: options.amount(names[2], 0.0)?,
        })
    }

    /// Once for each frame.
    pub(super) fn grow(&mut self, frame: u32) {
        if f64::from(frame) > self.margin {
            self.value += self.a_second / 60.0;
        }
    }
}

impl Levels {
    fn parse(options: &Options) -> Result<Levels, SkipReason> {
        let fixed_lines = options.amount("levelstaticspeed", 10.0)?;
        Ok(Levels {
            first: options.within("startinglevel", 1.0, 1.0..=1e4)? as u32,
            speed: options.amount("levelspeed", 1.0)?,
            fixed_lines: options.flag("levelstatic", false).then_some(fixed_lines),
            gravity_base: options.amount("levelgbase", options.amount("gbase", 0.8)?)?,
            gravity_speed: options.amount("levelgspeed", options.amount("gspeed", 0.007)?)?,
        })
    }

    /// How many lines a level lasts: at least one.
    pub(super) fn lines(&self, level: u32) -> u32 {
        self.fixed_lines.unwrap_or(f64::from(level) * self.speed * 5.0).ceil().max(1.0) as u32
    }

    /// In rows a frame. It may be infinite.
    pub(super) fn gravity(&self, level: u32) -> f64 {
        let steps = f64::from(level - 1);
        1.0 / 60.0 / (self.gravity_base - steps * self.gravity_speed).max(0.0).powf(steps)
    }
}

impl AttackRules {
    fn parse(options: &Options) -> Result<AttackRules, SkipReason> {
        let multiplier = ["garbagemultiplier", "garbageincrease", "garbagemargin"];
        Ok(AttackRules {
            enabled: options.flag("hasgarbage", false),
            multiplier: Growing::parse(options, multiplier, 1.0)?,
            chaining: options.flag("b2bchaining", false),
            charging: options.flag("b2bcharging", false),
            charge_at: options.amount("b2bcharge_at", 4.0)? as u32,
            charge_base: options.amount("b2bcharge_base", 0.0)?,
            special_bonus: options.flag("garbagespecialbonus", false),
            mini_quad: 4.0,
            all_clears: options.flag("allclears", true),
            all_clear_rows: options.amount("allclear_garbage", 10.0)?,
            all_clear_gain: options.within("allclear_b2b", 0.0, 0.0..=1e4)? as u32,
            all_clear_dupes: options.flag("allclear_b2b_dupes", true),
            all_clear_sends: options.flag("allclear_b2b_sends", false),
        })
    }
}

impl GarbageRules {
    fn parse(options: &Options, version: u8) -> Result<GarbageRules, SkipReason> {
        let cap = ["garbagecap", "garbagecapincrease", "garbagecapmargin"];
        let passthrough = [("zero", true), ("limited", false), ("false", false)];
        Ok(GarbageRules {
            travel: options.amount("garbagespeed", 20.0)?,
            cap: Growing::parse(options, cap, 8.0)?,
            cap_max: options.amount("garbagecapmax", 40.0)?,
            crossing_cancels: options.choice("passthrough", &passthrough)?,
            opener_pieces: options.amount("openerphase", 0.0)? as u32,
            messiness_change: options.amount("messiness_change", 1.0)?,
            messiness_inner: options.amount("messiness_inner", 0.0)?,
            sender_chooses_hole: version < 18,
            cancelling_draws: version >= 19,
            continuous: options
                .choice("garbageentry", &[("instant", false), ("continuous", true)])?,
            rise_delay: options.amount("garbageare", 5.0)?,
            clear_delay: options.amount("garbagearebump", 12.0)?,
        })
    }
}

impl Controls {
    fn parse(options: &Options) -> Result<Controls, SkipReason> {
        let handling = options.group("handling")?;
        let speed = |name: &str, default| {
            if options.flag("room_handling", false) {
                options.amount(&format!("room_handling_{name}"), default)
            } else {
                handling.amount(name, default)
            }
        };
        Ok(Controls {
            das: speed("das", 10.0)?,
            arr: speed("arr", 2.0)?,
            dcd: handling.amount("dcd", 0.0)?,
            sdf: Some(speed("sdf", 6.0)?).filter(|&sdf| sdf != INSTANT_SDF),
            safe_lock: handling.flag("safelock", true),
            cancel: handling.flag("cancel", false),
            soft_drop_may_be_sonic: handling.flag("may20g", true),
            initial_turn: handling.word("irs") == Some("hold"),
            initial_hold: handling.word("ihs") == Some("hold"),
        })
    }

    pub(super) fn nearest_handling(&self) -> Handling {
        let ms = |frames: f64| -> DelayMs { nearest(frames * 1000.0 / 60.0) };
        // Its soft drop is at least 3 × SDF rows a second, and ours a factor on level 1's one row.
        let factor = |sdf: f64| SoftDrop::Times(nearest(3.0 * sdf));
        Handling {
            das_ms: ms(self.das),
            arr_ms: ms(self.arr),
            das_cut_ms: ms(self.dcd),
            soft_drop: self.sdf.map_or(SoftDrop::Instant, factor),
            hard_drop_guard_ms: ms(if self.safe_lock { GUARD_SLICES.into() } else { 0.0 }),
            initial_turn: self.initial_turn,
            initial_hold: self.initial_hold,
            fresh_das: self.cancel,
            ..Handling::default()
        }
    }
}

#[cfg(test)]
impl Rules {
    /// Version 19's with seed 1, and with these members among the options.
    pub(super) fn with(members: &str) -> Rules {
        let text = format!(r#"{{"version": 19, "seed": 1, "hasgarbage": true, {members}}}"#);
        let options = Options::parse(serde_json::from_str(&text).unwrap()).unwrap();
        Rules::parse(&options, false).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_date_says_which_reading_of_version_19_goes_first() {
        let readings = |date: &str| -> Vec<_> {
            let time: jiff::Timestamp = format!("{date}T12:00Z").parse().unwrap();
            let all = Rules::with(r#""openerphase": 14"#).readings(Some(time.as_second()));
            all.iter().map(|it| (it.garbage.cancelling_draws, it.garbage.opener_pieces)).collect()
        };
        assert_eq!(readings("2026-01-01"), [(true, 14)]);
        assert_eq!(readings("2025-05-07"), [(true, 14), (false, 14)]);
        assert_eq!(readings("2025-04-01"), [(false, 14), (true, 14)]);
        assert_eq!(readings("2025-01-01"), [(false, 13), (true, 13), (false, 14), (true, 14)]);
    }
}
