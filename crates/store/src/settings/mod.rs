//! What the player can set. The fields' names are the keys of `settings.json`.

mod classic;
mod custom;
mod document;
mod file;
mod keys;
mod language;
mod modes;
mod salvage;
mod senses;
mod two_players;

use std::path::{Path, PathBuf};

use ferromino_engine::{
    AttackRules, Bounded, ClassicLevel, DelayMs, FallMs, GarbageRows, Handling, Height, Kicks,
    Level, LockMs, OutOfBounds, Region, Rules, Seconds, SoftDropFactor, Transition, Width,
};
use ferromino_play::{
    Mode, OpponentSkill, OpponentSpeed, Previews, ReactionMs, RobotLevel, RobotSpeed, Strictness,
    Tactic, TapHz,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Name;
use classic::{ClassicExtra, PaceTarget, ShiftStyle};
pub use custom::Custom;
use custom::{GoalLines, Preset};
pub use file::SettingsFile;
pub use keys::{Action, Bindings, PieceBindings};
use language::Language;
use modes::{DigRows, SprintLines, VersusRounds};
pub use salvage::SettingError;
pub use senses::{Lesson, Sound, Theme};
use senses::{Look, Motion, Scale, Skin};
pub use two_players::TwoPlayers;

type Percent = Bounded<0, 100>;
type CountdownMs = Bounded<0, 3000>;

const USUAL_RESUME_MS: u16 = 1200;

/// All that the player can set. It serializes as `settings.json` has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Settings {
    /// Which finished games are stored under.
    pub name: Name,
    /// The start level.
    #[ts(type = "number")]
    pub level: Level,
    level_rises: bool,
    #[ts(type = "number")]
    width: Width,
    #[ts(type = "number")]
    height: Height,
    marathon_endless: bool,
    #[ts(type = "number")]
    sprint_lines: SprintLines,
    #[ts(type = "number")]
    dig_rows: DigRows,
    #[ts(type = "number")]
    classic_level: ClassicLevel,
    /// This and the next are `None` until the player has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    classic_region: Option<Region>,
    /// Whether pieces fall two rows a frame from there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    classic_level_39: Option<bool>,
    /// The transition that a game starts just before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    classic_start: Option<Transition>,
    /// `None` goes by `classic_measured_hz`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    classic_style: Option<ShiftStyle>,
    /// For the style `tap`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    classic_tap_hz: Option<TapHz>,
    /// Of the last long game. `None` if that was not tapped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    classic_measured_hz: Option<TapHz>,
    /// To a new preview.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    classic_reaction_ms: Option<ReactionMs>,
    /// The score that is due at 230 lines, in thousands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    classic_pace_target: Option<PaceTarget>,
    /// What is not shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    classic_hidden: Option<Vec<ClassicExtra>>,
    #[ts(type = "number")]
    versus_level: RobotLevel,
    /// The rounds that win a versus game.
    #[ts(type = "number")]
    versus_rounds: VersusRounds,
    /// The pieces a second that the robot places when it plays for the player.
    #[ts(type = "number")]
    pub robot_speed: RobotSpeed,
    /// The countdown after a pause. `None` until the player has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    resume_ms: Option<CountdownMs>,
    /// The row for games against the robot. `None` until the player has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    versus_attack: Option<AttackRules>,
    /// Of the custom opponent, in hundredths of a piece a second. This and the next two are `None`
    /// until the player has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    versus_speed: Option<OpponentSpeed>,
    /// In tenths of a level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "number")]
    versus_skill: Option<OpponentSkill>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    versus_style: Option<Tactic>,
    /// The row for new practice. `None` until the player has chosen one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    practice_attack: Option<AttackRules>,
    kicks: Kicks,
    handling: Handling,
    keys: Bindings,
    pad: Bindings,
    /// Whether a pad's Up is ignored while its Left or Right is held.
    pad_guard: bool,
    /// Left out until something in it has been changed.
    #[serde(default, skip_serializing_if = "TwoPlayers::is_default")]
    #[ts(as = "Option<TwoPlayers>", optional)]
    two_players: TwoPlayers,
    learnt: Vec<Lesson>,
    look: Look,
    /// `None` leaves it to `look.language`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    language: Option<Language>,
    /// `None` is the soft one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    skin: Option<Skin>,
    motion: Motion,
    /// The volumes.
    pub sound: Sound,
    /// The strength of the ghost piece; 0 hides it.
    #[ts(type = "number")]
    ghost: Percent,
    #[ts(type = "number")]
    previews: Previews,
    /// Whether a piece that took too many keys is pointed out during play.
    finesse_cue: bool,
    /// How much a review asks. `None` follows the player's own games.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    strictness: Option<Strictness>,
    /// Whether buttons for the play keys are on screen.
    buttons: bool,
    custom: Custom,
    presets: Vec<Preset>,
    /// The player's names in other games. `None` until they have been asked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    own_names: Option<Vec<String>>,
    /// The folder whose new replays are imported, if there is one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional, type = "string")]
    watched_folder: Option<PathBuf>,
    /// A flag's width and height for the Simple games, which otherwise have boards of their own.
    #[serde(skip)]
    simple_size: (Option<Width>, Option<Height>),
}

impl Default for Settings {
    fn default() -> Settings {
        let rules = Rules::default();
        Settings {
            name: Name::default(),
            level: Level::of::<1>(),
            level_rises: rules.level_rises,
            width: rules.size.width,
            height: rules.size.height,
            marathon_endless: false,
            sprint_lines: SprintLines::DEFAULT,
            dig_rows: DigRows::DEFAULT,
            classic_level: ClassicLevel::of::<0>(),
            classic_region: None,
            classic_level_39: None,
            classic_start: None,
            classic_style: None,
            classic_tap_hz: None,
            classic_measured_hz: None,
            classic_reaction_ms: None,
            classic_pace_target: None,
            classic_hidden: None,
            versus_level: RobotLevel::of::<1>(),
            versus_rounds: VersusRounds::DEFAULT,
            robot_speed: RobotSpeed::of::<3>(),
            resume_ms: None,
            versus_attack: None,
            versus_speed: None,
            versus_skill: None,
            versus_style: None,
            practice_attack: None,
            kicks: Kicks::default(),
            handling: Handling::default(),
            keys: Bindings::of_keyboard(),
            pad: Bindings::of_pad(),
            pad_guard: true,
            two_players: TwoPlayers::default(),
            learnt: Vec::new(),
            look: Look::default(),
            language: Some(Language::System),
            skin: None,
            motion: Motion::default(),
            sound: Sound::default(),
            ghost: Percent::of::<80>(),
            previews: Previews::of::<5>(),
            finesse_cue: false,
            strictness: None,
            buttons: false,
            custom: Custom::default(),
            presets: Vec::new(),
            own_names: None,
            watched_folder: None,
            simple_size: (None, None),
        }
    }
}

/// The least and the greatest value of each kind of setting, for the controls that change them.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Limits {
    level: [u16; 2],
    width: [u16; 2],
    height: [u16; 2],
    delay_ms: [u16; 2],
    resume_ms: [u16; 2],
    soft_drop: [u16; 2],
    percent: [u16; 2],
    scale: [u16; 2],
    previews: [u16; 2],
    classic_level: [u16; 2],
    tap_hz: [u16; 2],
    reaction_ms: [u16; 2],
    pace_target: [u16; 2],
    versus_level: [u16; 2],
    versus_speed: [u16; 2],
    versus_skill: [u16; 2],
    fall_ms: [u16; 2],
    lock_ms: [u16; 2],
    garbage_rows: [u16; 2],
    seconds: [u16; 2],
    goal_lines: [u16; 2],
    /// Every length that is allowed, as for `dig_rows`.
    sprint_lines: [u16; 3],
    dig_rows: [u16; 3],
    versus_rounds: [u16; 3],
    name_length: usize,
}

impl Settings {
    /// What each key of the keyboard does.
    pub fn keys(&self) -> &Bindings {
        &self.keys
    }

    /// What each control of a pad does.
    pub fn pad(&self) -> &Bindings {
        &self.pad
    }

    /// The player's names in other games.
    pub fn own_names(&self) -> &[String] {
        self.own_names.as_deref().unwrap_or_default()
    }

    /// The folder whose new replays are imported, if there is one.
    pub fn watched_folder(&self) -> Option<&Path> {
        self.watched_folder.as_deref()
    }

    /// The length of the countdown after a pause, in milliseconds.
    pub fn resume_ms(&self) -> u16 {
        self.resume_ms.map_or(USUAL_RESUME_MS, CountdownMs::get)
    }

    /// How much a review asks, if the player has chosen that.
    pub fn strictness(&self) -> Option<Strictness> {
        self.strictness
    }

    /// The keys that the player has used, and is no longer shown.
    pub fn learnt(&self) -> &[Lesson] {
        &self.learnt
    }

    /// Follows the flags `--width` and `--height`, in every mode that can.
    pub fn use_size(&mut self, width: Option<Width>, height: Option<Height>) {
        self.width = width.unwrap_or(self.width);
        self.height = height.unwrap_or(self.height);
        self.custom.width = width.unwrap_or(self.custom.width);
        self.custom.height = height.unwrap_or(self.custom.height);
        self.simple_size = (width, height);
    }

    /// Follows the flag `--level`, whose limits are those of the mode that was asked for.
    pub fn use_level(&mut self, mode: Option<Mode>, text: &str) -> Result<(), OutOfBounds> {
        let level = match mode {
            Some(Mode::Versus) => return text.parse().map(|level| self.versus_level = level),
            Some(Mode::Classic) => text.parse().map(ClassicLevel::get)?,
            _ => text.parse().map(Level::get)?,
        };
        self.level = Bounded::new(level).unwrap_or(self.level);
        self.classic_level = Bounded::new(level).unwrap_or(self.classic_level);
        self.custom.level = Bounded::new(level).unwrap_or(self.custom.level);
        Ok(())
    }

    /// What each control may offer.
    pub const LIMITS: Limits = Limits {
        level: Level::LIMITS,
        width: Width::LIMITS,
        height: Height::LIMITS,
        delay_ms: DelayMs::LIMITS,
        resume_ms: CountdownMs::LIMITS,
        soft_drop: SoftDropFactor::LIMITS,
        percent: Percent::LIMITS,
        scale: Scale::LIMITS,
        previews: Previews::LIMITS,
        classic_level: ClassicLevel::LIMITS,
        tap_hz: TapHz::LIMITS,
        reaction_ms: ReactionMs::LIMITS,
        pace_target: PaceTarget::LIMITS,
        versus_level: RobotLevel::LIMITS,
        versus_speed: OpponentSpeed::LIMITS,
        versus_skill: OpponentSkill::LIMITS,
        fall_ms: FallMs::LIMITS,
        lock_ms: LockMs::LIMITS,
        garbage_rows: GarbageRows::LIMITS,
        seconds: Seconds::LIMITS,
        goal_lines: GoalLines::LIMITS,
        sprint_lines: SprintLines::ALL,
        dig_rows: DigRows::ALL,
        versus_rounds: VersusRounds::ALL,
        name_length: Name::MAX_CHARS,
    };
}
