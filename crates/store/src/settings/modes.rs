//! The settings that the modes take.

use ferromino_engine::{Bounded, Size};
use ferromino_play::{ModeOptions, Opponent, PlayerConfig};
use serde::{Deserialize, Serialize};

use crate::Settings;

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
    /// The choices from which each mode's game is made.
    pub fn mode_options(&self) -> ModeOptions {
        let mut options = ModeOptions::default();
        options.size = Size { width: self.width, height: self.height };
        options.simple_size = self.simple_size;
        options.level = self.level;
        options.level_rises = self.level_rises;
        options.kicks = self.kicks;
        options.marathon_endless = self.marathon_endless;
        options.sprint_lines = self.sprint_lines.0;
        options.dig_rows = self.dig_rows.0;
        options.classic_level = self.classic_level;
        options.cartridge = self.cartridge();
        options.versus_level = self.versus_level;
        options.versus_rounds =
            Bounded::new(self.versus_rounds.0).expect("every length is allowed");
        options.versus_attack = self.versus_attack.unwrap_or_default();
        options.practice_attack = self.practice_attack.unwrap_or_default();
        options.custom_attack = self.custom.attack.unwrap_or_default();
        options.custom = self.custom.to_rules();
        options.custom_previews = self.custom.previews;
        options.player = PlayerConfig { handling: self.handling, previews: self.previews };
        options
    }

    /// The one that the player has put together. What they have not chosen is their level's.
    pub fn custom_opponent(&self) -> Opponent {
        let level = Opponent::of_level(self.versus_level);
        let (speed, skill) =
            (self.versus_speed.unwrap_or(level.speed), self.versus_skill.unwrap_or(level.skill));
        Opponent::new(speed, skill, self.versus_style.unwrap_or(level.tactic))
    }
}

#[test]
fn the_default_settings_make_the_default_games() {
    assert_eq!(Settings::default().mode_options(), ModeOptions::default());
}
