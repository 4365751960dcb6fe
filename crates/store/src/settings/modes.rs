//! The game that the settings make of each mode.

use ferromino_engine::{Bounded, Goal, RuleSet, Rules, Size};
use ferromino_play::{Mode, Previews, Setup, Tuning, Versus};
use serde::{Deserialize, Serialize};

use crate::Settings;

const MARATHON_LINES: u16 = 150;
const ULTRA_SECONDS: u16 = 120;
const DAILY_LINES: u16 = 40;

/// One of the three lengths that a race or a match can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "f64")]
pub(super) struct Length<const SHORT: u16, const USUAL: u16, const LONG: u16>(u16);

pub(super) type SprintLines = Length<20, 40, 100>;
pub(super) type DigRows = Length<10, 18, 100>;
pub(super) type VersusRounds = Length<1, 3, 5>;

impl<const SHORT: u16, const USUAL: u16, const LONG: u16> Length<SHORT, USUAL, LONG> {
    pub(super) const ALL: [u16; 3] = [SHORT, USUAL, LONG];
    pub(super) const DEFAULT: Self = Self(USUAL);
}

impl<const SHORT: u16, const USUAL: u16, const LONG: u16> TryFrom<f64>
    for Length<SHORT, USUAL, LONG>
{
    type Error = String;

    fn try_from(value: f64) -> Result<Self, String> {
        let length = Self::ALL.into_iter().find(|&length| f64::from(length) == value);
        length
            .map(Self)
            .ok_or(format!("invalid value: {value}, expected {SHORT}, {USUAL} or {LONG}"))
    }
}

impl Settings {
    /// The next game of a mode. `today`, in days since 1970, is the daily challenge's seed.
    pub fn setup(&self, mode: Mode, seed: u64, today: u16) -> Setup {
        let day = (mode == Mode::Daily).then_some(today);
        let versus = (mode == Mode::Versus).then(|| Versus {
            first_to: Bounded::new(self.versus_rounds.0).expect("every length is allowed"),
            level: self.versus_level,
            is_outside_bot: false,
        });
        Setup {
            mode,
            day,
            rules: self.rules(mode).allowed(),
            seed: day.map_or(seed, u64::from),
            versus,
        }
    }

    /// Practice on the usual board, which is the one that a fumen link has.
    pub fn setup_for_link(&self, seed: u64) -> Setup {
        let usual = self.setup(Mode::Practice, seed, 0);
        Setup { rules: Rules { size: Size::default(), ..usual.rules }, ..usual }
    }

    /// The next game against an outside bot. The protocol knows one board and one kick table.
    pub fn setup_for_outside_bot(&self, seed: u64) -> Setup {
        let usual = self.setup(Mode::Versus, seed, 0);
        let versus = usual.versus.map(|versus| Versus { is_outside_bot: true, ..versus });
        Setup { rules: Rules { level_rises: false, ..Rules::default() }, versus, ..usual }
    }

    pub fn tuning(&self, mode: Mode) -> Tuning {
        let previews = match mode {
            Mode::Custom => self.custom.previews,
            Mode::Classic | Mode::Wide | Mode::Tower | Mode::Ladder => Previews::of::<1>(),
            _ => self.previews,
        };
        Tuning { handling: self.handling, previews }
    }

    fn rules(&self, mode: Mode) -> Rules {
        let steady = Rules { level_rises: false, kicks: Some(self.kicks), ..Rules::default() };
        let size = Size { width: self.width, height: self.height };
        let chosen = Rules { size, start_level: self.level.get(), ..steady };
        match mode {
            Mode::Marathon => {
                let goal = (!self.marathon_endless).then_some(Goal::Lines(MARATHON_LINES));
                Rules { goal, level_rises: self.level_rises, ..chosen }
            }
            Mode::Sprint => Rules { goal: Some(Goal::Lines(self.sprint_lines.0)), ..chosen },
            Mode::Ultra => Rules { goal: Some(Goal::Seconds(ULTRA_SECONDS)), ..chosen },
            Mode::Dig => Rules { goal: Some(Goal::Dig(self.dig_rows.0)), ..chosen },
            Mode::Daily => Rules { goal: Some(Goal::Lines(DAILY_LINES)), ..steady },
            Mode::Zen => Rules { forgiving: true, ..chosen },
            Mode::Classic => {
                Rules { start_level: self.classic_level.get(), ..Rules::of(RuleSet::Classic) }
            }
            Mode::Wide => self.simple(RuleSet::Wide),
            Mode::Tower => self.simple(RuleSet::Tower),
            Mode::Ladder => self.simple(RuleSet::Ladder),
            Mode::Custom => self.custom.to_rules(),
            Mode::Practice => Rules { gravity: false, ..chosen },
            Mode::Versus => Rules { size, ..steady },
        }
    }

    fn simple(&self, set: RuleSet) -> Rules {
        let (usual, (width, height)) = (Rules::of(set), self.simple_size);
        let size = Size {
            width: width.unwrap_or(usual.size.width),
            height: height.unwrap_or(usual.size.height),
        };
        Rules { size, ..usual }
    }
}
